// Hangs each breakage on the finding that brought it about, so that the change is still told once.
import type { Analysis } from '../compare/analysis.ts';
import type { Damage } from '../compare/breakage.ts';
import type { Cause } from '../compare/explain/cause.ts';
import { selectorOf } from '../compare/selector.ts';
import type { Tree } from '../compare/tree.ts';
import type { Breakage } from '../model/report.ts';
import { elementName } from './element-name.ts';
import { findingId, type Occurrence } from './occurrence.ts';

function breakageOf(tree: Tree, { kind, node, culprit }: Damage): Breakage {
  const [victim, other] = [elementName(tree, node), elementName(tree, culprit ?? node)];
  const messages = {
    clipped: `${victim} is now cut off`,
    overlapped: `${victim} now overlaps ${other}`,
    covered: `${victim} is now covered by ${other}`,
    'sideways-scroll': `the page now scrolls sideways, to ${tree.snapshot.size.width} px`,
    'broken-image': `${victim} is broken`,
  };
  return { kind, message: messages[kind] };
}

/** How many steps through the tree lie between a cause and the damage; an ancestor counts as close. */
function distance(tree: Tree, cause: Cause, { kind, node, culprit }: Damage): number {
  const own = cause.kind !== 'stranger' ? cause.nodes.test : cause.side === 'test' ? cause.roots[0] : cause.pushesFrom;
  if (own === undefined || cause.kind === 'fact') return Number.POSITIVE_INFINITY;
  const steps = (target: number) => {
    if (tree.contains(own, target)) return tree.lineage(target).indexOf(own) / 100;
    if (kind === 'broken-image' || cause.pushesFrom === undefined) return Number.POSITIVE_INFINITY;
    return tree.lineage(target).indexOf(tree.commonAncestor(own, target));
  };
  return Math.min(steps(node), steps(culprit ?? node));
}

export function withBreakage(
  { trees: { test: tree }, damage, layout }: Analysis,
  occurrences: Occurrence[],
): Occurrence[] {
  const all = [...occurrences];
  for (const each of damage) {
    const breakage = breakageOf(tree, each);
    const distances = occurrences.map(({ causes = [] }) =>
      causes.reduce((least, cause) => Math.min(least, distance(tree, cause, each)), Number.POSITIVE_INFINITY),
    );
    const nearest = distances.reduce((least, own) => Math.min(least, own), Number.POSITIVE_INFINITY);
    const owner = Number.isFinite(nearest) ? occurrences[distances.indexOf(nearest)] : undefined;
    if (owner) owner.finding.breakage = [...(owner.finding.breakage ?? []), breakage];
    else if (each.kind === 'covered' || occurrences.length) {
      const { box } = tree.at(each.node);
      const finding = {
        id: findingId('breakage', breakage.message),
        kind: 'breakage' as const,
        summary: breakage.message,
        breakage: [breakage],
      };
      all.push({
        finding: { ...finding, selector: selectorOf(tree, each.node) },
        boxes: { production: layout.matching.project('test', each.node), test: box },
      });
    }
  }
  return all;
}

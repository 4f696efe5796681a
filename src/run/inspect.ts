// Turns causes into findings, asking the browser for the rule behind each difference of style.
import type { Capture } from '../capture/capture.ts';
import type { Analysis } from '../compare/analysis.ts';
import { blame } from '../compare/explain/blame.ts';
import type { Cause, PropertyChange, StyleCause } from '../compare/explain/cause.ts';
import { isKnockOn } from '../compare/explain/knock-ons.ts';
import { selectorOf } from '../compare/selector.ts';
import type { Tree } from '../compare/tree.ts';
import { elementName } from '../findings/element-name.ts';
import { withBreakage } from '../findings/of-breakage.ts';
import { sightingOf } from '../findings/of-cause.ts';
import {
  computedStyleFinding,
  familyOf,
  leadingSide,
  type StyleEvidence,
  styleFinding,
  styleKey,
} from '../findings/of-style.ts';
import { shorten } from '../findings/of-text.ts';
import type { Sighting } from '../findings/sighting.ts';
import { area } from '../model/geometry.ts';
import { type Both, both, otherSide } from '../model/sides.ts';
import { groupOf, isInherited } from '../model/styles.ts';
import { onBothSides } from './load-pair.ts';

/** Each look-up takes the browser a few milliseconds, and one rule can reach thousands of elements. */
const MAX_LOOKUPS = 150;
const MAX_FRUITLESS_LOOKUPS = 25;

interface Suspicion {
  causes: StyleCause[];
  blames: StyleEvidence['blames'];
}

const changeKey = ({ name, production, test }: PropertyChange) => `${name} ${production} ${test}`;

function kindOf(tree: Tree, { nodes, inheritedFrom, pseudo, properties }: StyleCause, depth?: number): string {
  const lineage = tree.lineage(inheritedFrom ?? nodes.test).slice(0, depth);
  return JSON.stringify([lineage.map((node) => [tree.at(node).tag, tree.at(node).classes]), pseudo, properties]);
}

/** Elements of one kind that differ alike share a look-up. Kinds that bring a new difference come first. */
function inLookupOrder({ trees }: Analysis, causes: StyleCause[]): StyleCause[][] {
  const kinds = new Map<string, StyleCause[]>();
  for (const cause of causes) {
    const key = kindOf(trees.test, cause, 3);
    kinds.get(key)?.push(cause) ?? kinds.set(key, [cause]);
  }
  const times = new Map<string, number>();
  const familiarity = (key: string) => times.set(key, (times.get(key) ?? 0) + 1).get(key) ?? 0;
  return [...kinds.values()]
    .map((kind) => ({
      kind,
      rank: Math.min(...(kind[0]?.properties ?? []).map((change) => familiarity(changeKey(change)))),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ kind }) => kind);
}

/** Leaves out the layout properties that, put back to production's value, move nothing. They only stand near a change. */
async function withoutIdle(test: Capture, { trees, causes }: Analysis, { nodes, pseudo, properties }: StyleCause) {
  const holdsMore = trees.test.children(nodes.test).some((child) => !trees.test.at(child).source);
  const isAlone = causes.length === 1 && properties.length === 1;
  const doubtful =
    pseudo || isAlone || !holdsMore
      ? []
      : properties.filter(({ name }) => /^(layout|vertical|horizontal)$/.test(groupOf(name) ?? ''));
  if (!doubtful.length) return properties;
  const moves = await test.movesAnything(
    nodes.test,
    doubtful.map(({ name, production }) => [name, production]),
  );
  return properties.filter((change) => moves[doubtful.indexOf(change)] !== false);
}

async function lookUp(pair: Both<Capture>, analysis: Analysis, causes: StyleCause[], skipIdle: boolean) {
  const suspicions = new Map<string, Suspicion>();
  const unblamed: StyleCause[] = [];
  let fruitless = 0;
  for (const [n, kind] of inLookupOrder(analysis, causes).entries()) {
    if (n >= MAX_LOOKUPS || fruitless >= MAX_FRUITLESS_LOOKUPS) break;
    const [first] = kind as [StyleCause];
    const { nodes, pseudo } = first;
    const properties = skipIdle ? await withoutIdle(pair.test, analysis, first) : first.properties;
    if (!properties.length) continue;
    const { production, test } = await onBothSides((side) => pair[side].rulesFor({ node: nodes[side], pseudo }));
    const known = suspicions.size;
    const blames = properties.flatMap((change) => {
      const found = production && test && blame({ production, test }, change.name);
      return found ? [{ blame: found, change }] : [];
    });
    for (const each of blames) {
      const key = styleKey(each.blame, each.change);
      const suspicion = suspicions.get(key) ?? { causes: [], blames: [] };
      suspicions.set(key, suspicion);
      if (!suspicion.causes.includes(first)) suspicion.causes.push(...kind);
      if (suspicion.causes[0] === first || each.blame.wholeRule) suspicion.blames.push(each);
    }
    if (!blames.length) unblamed.push(...kind);
    fruitless = production && test && suspicions.size === known ? fruitless + 1 : 0;
  }
  return { suspicions, unblamed };
}

/** One that can be seen whole in a crop, if there is any. */
const clearest = (causes: StyleCause[]) =>
  (causes.find(({ boxes }) => area(boxes.test) > 0 && boxes.test.height < 400) ?? causes[0]) as StyleCause;

async function ruleSighting(
  pair: Both<Capture>,
  { trees }: Analysis,
  id: string,
  { causes, blames }: Suspicion,
): Promise<Sighting> {
  const [{ blame: first }] = blames as [Suspicion['blames'][number]];
  const side = leadingSide(first);
  const winner = first.winners[side];
  const [{ nodes, pseudo }] = causes as [StyleCause];
  // An inherited value is the doing of the ancestor that declares it.
  const owners = both((each) => {
    const lineage = trees[each].lineage(nodes[each]);
    return lineage[Math.min(lineage.length - 1, Math.max(0, (winner?.level ?? 0) - (pseudo ? 1 : 0)))] ?? 0;
  });
  const classes = both((each) =>
    trees[each].lineage(nodes[each]).flatMap((node) => trees[each].at(node).classes ?? []),
  );
  const ownClasses = both((each) => classes[each].filter((name) => !classes[otherSide(each)].includes(name)));
  const source = winner && (await pair[side].sourceOf(winner.rule, winner.declaration));
  const finding = styleFinding(id, { blames, element: elementName(trees[side], owners[side]), source, ownClasses });
  const [hidden] = causes.flatMap(({ hides }) => hides ?? []).map(({ change }) => change);
  if (hidden)
    finding.summary += `; ${hidden.after ? 'shows' : 'hides'} "${shorten(hidden.after ?? hidden.before ?? '', 50)}"`;
  return {
    finding: { ...finding, selector: selectorOf(trees[side], owners[side]) },
    boxes: clearest(causes).boxes,
    isRuleEdit:
      !first.wholeRule && winner?.rule.origin === 'page' && first.sides.length > 1 && finding.kind === 'style',
    causes,
  };
}

/** Without a rule to name, each family of properties is told at the first element that shows it. */
function computedSightings({ trees }: Analysis, causes: StyleCause[]): Sighting[] {
  return causes.flatMap((cause) => {
    const { nodes, pseudo, properties, boxes } = cause;
    const colour = properties.find(({ name }) => name === 'color');
    const own = properties.filter((change) => change === colour || change.test !== colour?.test);
    const families = new Set(own.map(({ name }) => (isInherited(name) ? name : familyOf(name))));
    return [...families].map((family) => {
      const changes = own.filter(({ name }) => name === family || (!isInherited(name) && familyOf(name) === family));
      const finding = computedStyleFinding(changes, elementName(trees.test, nodes.test) + pseudo);
      return { finding: { ...finding, selector: selectorOf(trees.test, nodes.test) }, boxes, causes: [cause] };
    });
  });
}

const isStyle = (cause: Cause): cause is StyleCause => cause.kind === 'style';

export async function inspect(pair: Both<Capture>, analysis: Analysis, skipIdle = true): Promise<Sighting[]> {
  const { suspicions, unblamed } = await lookUp(pair, analysis, analysis.causes.filter(isStyle), skipIdle);
  const sightings = analysis.causes.flatMap((cause) => (isStyle(cause) ? [] : sightingOf(analysis, cause)));
  const declared = [...suspicions].filter(([, suspicion]) => !isKnockOn(analysis, suspicion.causes, suspicion.blames));
  // With no other cause in sight, the first knock-on effect stands for them all.
  const told = declared.length || sightings.length ? declared : [...suspicions].slice(0, 1);
  for (const [id, suspicion] of told) sightings.push(await ruleSighting(pair, analysis, id, suspicion));
  // Where rules were found, a value that no declaration changed follows from them.
  if (!suspicions.size) sightings.push(...computedSightings(analysis, unblamed.slice(0, MAX_LOOKUPS)));
  // Values that are idle one by one may work together, and a page that differs must have a finding.
  if (skipIdle && analysis.causes.length && !sightings.length) return inspect(pair, analysis, false);
  return withBreakage(analysis, sightings);
}

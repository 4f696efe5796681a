// Turns causes into findings.
import type { Capture } from '../../capture/capture.ts';
import type { Analysis } from '../../compare/analysis.ts';
import type { Cause, StyleCause } from '../../compare/explain/cause.ts';
import { isKnockOn } from '../../compare/explain/knock-ons.ts';
import { selectorOf } from '../../compare/selector.ts';
import { elementName } from '../../findings/element-name.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { withBreakage } from '../../findings/of-breakage.ts';
import { occurrenceOf } from '../../findings/of-cause.ts';
import { computedStyleFinding, familyOf, leadingSide, styleFinding } from '../../findings/of-style.ts';
import { shorten } from '../../findings/of-text.ts';
import { area } from '../../model/geometry.ts';
import { type Both, both, otherSide } from '../../model/sides.ts';
import { isInherited } from '../../model/styles.ts';
import { lookUpRules, type Suspicion } from './rule-lookup.ts';

const MAX_WITHOUT_RULE = 150;

/** One that can be seen whole in a crop, if there is any. */
const clearest = (causes: StyleCause[]) =>
  (causes.find(({ boxes }) => area(boxes.test) > 0 && boxes.test.height < 400) ?? causes[0]) as StyleCause;

function ruleOccurrence({ trees }: Analysis, id: string, { causes, blames }: Suspicion): Occurrence {
  const [{ blame: first, source }] = blames as [Suspicion['blames'][number]];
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
function computedOccurrences({ trees }: Analysis, causes: StyleCause[]): Occurrence[] {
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

export async function inspect(pair: Both<Capture>, analysis: Analysis, skipIdle = true): Promise<Occurrence[]> {
  const { suspicions, unblamed } = await lookUpRules(pair, analysis, analysis.causes.filter(isStyle), skipIdle);
  const occurrences = analysis.causes.flatMap((cause) => (isStyle(cause) ? [] : occurrenceOf(analysis, cause)));
  const declared = [...suspicions].filter(([, suspicion]) => !isKnockOn(analysis, suspicion.causes, suspicion.blames));
  // With no other cause in sight, the first knock-on effect stands for them all.
  const told = declared.length || occurrences.length ? declared : [...suspicions].slice(0, 1);
  for (const [id, suspicion] of told) occurrences.push(ruleOccurrence(analysis, id, suspicion));
  // Where rules were found, a value that no declaration changed follows from them.
  if (!suspicions.size) occurrences.push(...computedOccurrences(analysis, unblamed.slice(0, MAX_WITHOUT_RULE)));
  // Values that are idle one by one may work together, and a page that differs must have a finding.
  if (skipIdle && analysis.causes.length && !occurrences.length) return inspect(pair, analysis, false);
  return withBreakage(analysis, occurrences);
}

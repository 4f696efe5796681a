// A CSS declaration that changed. The parts of the search are in ../styles/.
import type { Match } from '../../compare/diff.ts';
import { selectorOf } from '../../compare/selector.ts';
import { spanOn } from '../../compare/text/diff.ts';
import { say } from '../../messages/message.ts';
import { area } from '../../model/geometry.ts';
import { groupBy } from '../../model/group-by.ts';
import { both, bothAsync, otherSide } from '../../model/sides.ts';
import { isInherited } from '../../model/styles.ts';
import { elementName } from '../element-name.ts';
import type { Occurrence } from '../occurrence.ts';
import { causesOf, claim, type Kind, type Scene } from '../scene.ts';
import { shorten } from '../shorten.ts';
import { findStyleCauses, type PropertyChange, type StyleCause } from '../styles/causes.ts';
import { classesOf } from '../styles/class-names.ts';
import { confirmDoubtful } from '../styles/doubtful.ts';
import { isKnockOn } from '../styles/knock-ons.ts';
import { lookUpRules, type Suspicion } from '../styles/rule-lookup.ts';
import { familyOf, leadingSide } from '../styles/style-key.ts';
import { matters } from '../styles/trial.ts';
import { computedStyleFinding, styleFinding } from '../styles/wording.ts';
import type { ElementCause } from './element.ts';
import type { TextCause } from './text.ts';

const HIDES_TEXT =
  /^(visibility|opacity|font-size|text-indent|(max-)?(height|width)|overflow-[xy]|top|left|transform|translate)$/;
const MAX_WITHOUT_RULE = 150;

/** One that can be seen whole in a crop, if there is any. */
const clearest = (causes: StyleCause[]) =>
  (causes.find(({ boxes }) => area(boxes.test) > 0 && boxes.test.height < 400) ?? causes[0]) as StyleCause;

function ruleOccurrence({ trees }: Match, id: string, { causes, blames, isTested }: Suspicion): Occurrence {
  const [{ blame: first, source }] = blames as [Suspicion['blames'][number]];
  const side = leadingSide(first);
  const winner = first.winners[side];
  const [{ nodes, pseudo }] = causes as [StyleCause];
  // An inherited value is the doing of the ancestor that declares it.
  const owners = both((each) => {
    const lineage = trees[each].lineage(nodes[each]);
    return lineage[Math.min(lineage.length - 1, Math.max(0, (winner?.level ?? 0) - (pseudo ? 1 : 0)))] ?? 0;
  });
  const classes = classesOf(trees, nodes, owners.test);
  const finding = styleFinding(id, {
    blames,
    element: elementName(trees[side], owners[side]),
    source,
    classes,
    isTested,
  });
  const [hidden] = causes.flatMap(({ hides }) => hides ?? []);
  if (hidden) {
    const text = shorten(hidden.after ?? hidden.before ?? '', 50);
    finding.summary = say(hidden.after ? 'style.shows' : 'style.hides', { change: finding.summary, text });
  }
  return {
    finding: { ...finding, selector: selectorOf(trees[side], owners[side]) },
    boxes: clearest(causes).boxes,
    causes,
  };
}

/** Without a rule to name, each family of properties is told at the first element where it changes something. */
async function computedOccurrences(scene: Scene, causes: StyleCause[]): Promise<Occurrence[]> {
  const tree = scene.comparison.trees.test;
  const proven = new Set<string>();
  const occurrences: Occurrence[] = [];
  for (const cause of causes) {
    const { nodes, pseudo, properties, boxes } = cause;
    const colour = properties.find(({ name }) => name === 'color');
    const own = properties.filter((change) => change === colour || change.test !== colour?.test);
    const name = elementName(tree, nodes.test);
    const element = pseudo ? say('element.pseudo', { element: name, pseudo }) : name;
    for (const changes of groupBy(own, ({ name }) => (isInherited(name) ? name : familyOf(name))).values()) {
      const finding = computedStyleFinding(changes, element);
      if (!proven.has(finding.id) && !(await matters(scene, cause, changes))) continue;
      proven.add(finding.id);
      occurrences.push({ finding: { ...finding, selector: selectorOf(tree, nodes.test) }, boxes, causes: [cause] });
    }
  }
  return occurrences;
}

/** Text that a style hides, reveals or puts in capitals is that style's doing. Tells whether one took it over. */
function takeOverText(
  { trees, content }: Match,
  { placed, differences = [] }: TextCause,
  styles: StyleCause[],
): boolean {
  const { before = '', after = '' } = placed.change;
  // A short line that loses or gains most of its words is told as changed.
  const isCut = placed.change.kind === 'changed' && (before.includes(after) || after.includes(before));
  const kind = isCut ? (before.includes(after) ? 'removed' : 'added') : placed.change.kind;
  const kept = isCut ? (kind === 'removed' ? after : before) : undefined;
  const side = kind === 'removed' ? 'production' : 'test';
  const other = trees[otherSide(side)];
  const recased = kind === 'changed' && before.toLowerCase() === after.toLowerCase();
  const hides = ({ name, production, test }: PropertyChange) => {
    if (recased) return name === 'text-transform';
    const canHide = name === 'display' ? [production, test].includes('none') : HIDES_TEXT.test(name);
    return canHide && kind !== 'changed' && kind !== 'moved';
  };
  const isBare = ({ nodes, properties }: StyleCause) =>
    recased ||
    !other.subtree(nodes[otherSide(side)]).some((node) => other.isText(node)) ||
    properties.some(({ name }) => /height|overflow/.test(name));
  const able = styles.filter((cause) => cause.properties.some(hides) && isBare(cause));
  const owners = content.texts[side]
    .runsIn(spanOn(side, placed))
    .filter(({ node }) => !kept?.includes(trees[side].at(node).text ?? ''))
    .map(({ node }) => able.find(({ nodes }) => trees[side].contains(nodes[side], node)));
  const [owner] = owners;
  if (!owner || owners.includes(undefined)) return false;
  owner.differences = [...(owner.differences ?? []), ...differences];
  const rest =
    kept &&
    (kind === 'removed' ? { before: before.replace(kept, '').trim() } : { after: after.replace(kept, '').trim() });
  if (!recased) owner.hides ??= rest ? { kind, ...rest } : placed.change;
  return true;
}

const hidesElement = ({ trees }: Match, { side, roots: [root = 0] }: ElementCause, styles: StyleCause[]) =>
  styles.some(
    ({ nodes, properties }) =>
      trees[side].contains(nodes[side], root) && properties.some(({ name }) => /^(display|opacity)$/.test(name)),
  );

async function tell(scene: Scene): Promise<Occurrence[]> {
  const causes = causesOf<StyleCause>(scene, 'style');
  const hasOthers = causes.length < scene.causes.length;
  const { suspicions, bystanders, unblamed } = await lookUpRules(scene, causes);
  const occurrencesOf = (all: Map<string, Suspicion>) => {
    const declared = [...all].filter(([, suspicion]) => !isKnockOn(scene, suspicion.causes, suspicion.blames));
    // With no other cause in sight, the first knock-on effect stands for them all.
    const told = declared.length || hasOthers ? declared : [...all].slice(0, 1);
    return told.map(([id, suspicion]) => ruleOccurrence(scene.comparison, id, suspicion));
  };
  // Where rules were found, a value that no declaration changed follows from them.
  const tested = suspicions.size
    ? occurrencesOf(suspicions)
    : await computedOccurrences(scene, unblamed.slice(0, MAX_WITHOUT_RULE));
  // Values that are idle one by one may work together.
  return tested.length || hasOthers ? tested : occurrencesOf(bystanders);
}

export const style: Kind = {
  ranks: { style: 120 },

  async find(scene) {
    const { comparison, marked, pair } = scene;
    if (!marked) return [];
    const styles = await bothAsync(async (side) => {
      const nodes = [...new Set(marked.suspects.standIns[side].values())];
      const found = await pair[side].inspector.stylesOf(comparison.trees[side].keysOf(nodes));
      return new Map(nodes.map((node, i) => [node, found[i] ?? {}]));
    });
    const found = findStyleCauses(marked, styles);
    const causes = [...found.causes, ...(await confirmDoubtful(scene, found.doubtful))].sort(
      (a, b) => a.nodes.test - b.nodes.test,
    );
    claim(marked, [...causes.flatMap(({ claims }) => claims), ...marked.shadows]);
    const takenOver = new Set<unknown>([
      ...causesOf<TextCause>(scene, 'text').filter((cause) => takeOverText(comparison, cause, causes)),
      ...causesOf<ElementCause>(scene, 'element').filter((cause) => hidesElement(comparison, cause, causes)),
    ]);
    scene.causes = scene.causes.filter((cause) => !takenOver.has(cause));
    return causes;
  },

  tell,
};

// Compares two open pages, asking the browser only for what the comparison so far calls for.
import type { Capture } from '../../capture/capture.ts';
import type { Analysis } from '../../compare/analysis.ts';
import { controlsAtRisk, findDamage } from '../../compare/breakage.ts';
import { compareContent } from '../../compare/content.ts';
import type { Cause } from '../../compare/explain/cause.ts';
import { explain, type Testimony } from '../../compare/explain/explain.ts';
import { findSuspects, type Suspects } from '../../compare/explain/suspects.ts';
import { textCause } from '../../compare/explain/text-causes.ts';
import { compareFacts } from '../../compare/facts.ts';
import { Layout } from '../../compare/layout/layout.ts';
import { matchNodes } from '../../compare/layout/match-nodes.ts';
import { decode, sameScreenshot } from '../../compare/pixels/picture.ts';
import { nudgedGlyphs, runsThatMayBeNudged } from '../../compare/pixels/slivers.ts';
import { Tree } from '../../compare/tree.ts';
import { compareVisual, type VisualComparison, type VisualInput } from '../../compare/visual.ts';
import { boxOf, union } from '../../model/geometry.ts';
import type { Check } from '../../model/report.ts';
import { type Both, both, bothAsync } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import { onBothSides } from './load-pair.ts';

export interface Checks {
  only?: Check;
  align: boolean;
}

export const checksLooks = ({ only }: Checks) => !only || only === 'visual';

async function comparePictures(
  pair: Both<Capture>,
  input: Omit<VisualInput, 'shots' | 'pictures' | 'nudged'>,
): Promise<VisualComparison | undefined> {
  const shots = await onBothSides((side) => pair[side].screenshot());
  if (sameScreenshot(shots.production, shots.test)) return undefined;
  const size = union(boxOf(shots.production), boxOf(shots.test));
  const pictures = await bothAsync((side) => decode(shots[side], size));
  const { matching } = input.layout;
  const runs = runsThatMayBeNudged(matching);
  const glyphs = await onBothSides((side) => pair[side].glyphsFor(runs[side]));
  const rise = (node: number) =>
    matching.trees.test.at(node).box.y -
    matching.project('test', matching.trees.test.block(node), matching.trees.test.at(node).box).y;
  return compareVisual({ ...input, shots, pictures, nudged: nudgedGlyphs(glyphs.production, glyphs.test, rise) });
}

async function hear(pair: Both<Capture>, trees: Both<Tree>, { elements, standIns }: Suspects): Promise<Testimony> {
  const answers = await onBothSides(async (side) => {
    const capture = pair[side];
    const withResource = elements.map((nodes) => nodes[side]).filter((node) => trees[side].at(node).resource);
    return {
      styles: await capture.stylesFor([...new Set(standIns[side].values())]),
      digests: await capture.digestsFor(withResource),
      fonts: await Promise.all(
        capture.loaded('font').map(async (url) => ({ url, digest: await capture.digestOf(url) })),
      ),
    };
  });
  return {
    styles: both((side) => answers[side].styles),
    digests: both((side) => answers[side].digests),
    fonts: both((side) => answers[side].fonts),
  };
}

export async function analyse(pair: Both<Capture>, target: Target, checks: Checks): Promise<Analysis> {
  const trees = await onBothSides(async (side) => new Tree(await pair[side].snapshot()));
  const content = compareContent(trees);
  const matching = matchNodes(trees, content);
  const layout = new Layout(matching);
  const texts = content.changes.map((placed) => textCause(matching, content, placed));
  const facts = compareFacts(matching, [target.production, target.test]).map(
    (fact): Cause => ({ kind: 'fact', nodes: fact.nodes, fact, boxes: matching.boxesOf(fact.nodes), claims: [] }),
  );
  const visual = checksLooks(checks)
    ? await comparePictures(pair, { layout, content, align: checks.align })
    : undefined;
  if (!visual) return { trees, content, layout, causes: [...texts, ...facts], damage: [] };

  const suspects = findSuspects(layout, visual);
  const testimony = await hear(pair, trees, suspects);
  const causes = [...explain({ layout, content, visual, suspects, testimony }, texts), ...facts];
  return { trees, content, layout, visual, causes, damage: findDamage(matching, visual, target.viewport.width) };
}

/** Adds the controls that a click no longer reaches. */
export async function withCoveredControls(pair: Both<Capture>, analysis: Analysis): Promise<Analysis> {
  const controls = controlsAtRisk(analysis.layout.matching, analysis.visual);
  const covers = await onBothSides((side) => pair[side].coversOf(controls.map((nodes) => nodes[side])));
  const control = controls.find(({ production, test }) => covers.test.has(test) && !covers.production.has(production));
  if (!control) return analysis;
  return {
    ...analysis,
    damage: [...analysis.damage, { kind: 'covered', node: control.test, culprit: covers.test.get(control.test) }],
  };
}

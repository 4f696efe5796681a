// Lists how two recordings differ. It knows nothing of noise, of what counts, or of causes.

import { isSameMessage } from '../messages/message.ts';
import { boxOf, inflate, union } from '../model/geometry.ts';
import type { Inspector } from '../model/open-page.ts';
import type { LoadSummary, Recording } from '../model/recording.ts';
import { type Both, both, bothAsync, otherSide, SIDES } from '../model/sides.ts';
import type { Picture, Screenshot } from '../model/snapshot.ts';
import { type ContentComparison, compareContent } from './content.ts';
import { controlsAtRisk } from './damage.ts';
import type { Difference } from './difference.ts';
import { compareFacts } from './facts.ts';
import { Layout } from './layout/layout.ts';
import { matchNodes } from './layout/match-nodes.ts';
import type { Matching } from './layout/matching.ts';
import { faintRegions } from './pixels/faint.ts';
import { decode, sameScreenshot } from './pixels/picture.ts';
import { nudgedGlyphs, runsThatMayBeNudged } from './pixels/slivers.ts';
import { leadsApart, pathOf } from './redirect.ts';
import { Tree } from './tree.ts';
import { compareTypefaces } from './typefaces.ts';
import { compareVisual, type VisualComparison } from './visual.ts';

/** Which text and which elements of one recording are which of the other. */
export interface Match {
  recordings: Both<Recording>;
  trees: Both<Tree>;
  content: ContentComparison;
  layout: Layout;
}

export interface Comparison extends Match {
  /** Padded to one size. Unset if they are the same byte for byte, or were not taken. */
  pictures?: Both<Picture>;
  /** Unset if no pixel is marked. */
  visual?: VisualComparison;
  differences: Difference[];
}

export interface DiffOptions {
  /** The addresses at which the sides were asked for. */
  listed: Both<string>;
  align: boolean;
}

export function matchRecordings(recordings: Both<Recording>): Match {
  const trees = both((side) => new Tree(recordings[side].snapshot));
  const content = compareContent(trees);
  return { recordings, trees, content, layout: new Layout(matchNodes(trees, content)) };
}

export async function differingPictures({ production, test }: Both<Recording>) {
  if (!production.screenshot || !test.screenshot || sameScreenshot(production.screenshot, test.screenshot))
    return undefined;
  const shots: Both<Screenshot> = { production: production.screenshot, test: test.screenshot };
  const size = union(boxOf(shots.production), boxOf(shots.test));
  return { shots, pictures: await bothAsync((side) => decode(shots[side], size)) };
}

async function sliversIn(matching: Matching, inspectors: Both<Inspector>) {
  const { trees } = matching;
  const runs = runsThatMayBeNudged(matching);
  const glyphs = await bothAsync(async (side) => {
    const found = await inspectors[side].glyphsOf(trees[side].keysOf(runs[side]));
    return runs[side].flatMap((node, i) => found[i]?.map((glyph) => ({ ...glyph, node })) ?? []);
  });
  const rise = (node: number) =>
    trees.test.at(node).box.y - matching.project('test', trees.test.block(node), trees.test.at(node).box).y;
  return nudgedGlyphs(glyphs.production, glyphs.test, rise);
}

async function coveredControls(
  { layout: { matching }, trees }: Match,
  inspectors: Both<Inspector>,
  visual?: VisualComparison,
) {
  const controls = controlsAtRisk(matching, visual);
  const covers = await bothAsync((side) =>
    inspectors[side].coversOf(trees[side].keysOf(controls.map((nodes) => nodes[side]))),
  );
  return controls.flatMap(({ test: control }, i): Difference[] => {
    const cover = trees.test.indexOf(covers.test[i] ?? -1);
    return cover !== undefined && covers.production[i] === null ? [{ kind: 'covered', control, cover }] : [];
  });
}

function inPixels(visual: VisualComparison | undefined, { trees }: Match): Difference[] {
  const sizes = both((side) => trees[side].snapshot.size);
  if (!visual) {
    const isResized = sizes.production.width !== sizes.test.width || sizes.production.height !== sizes.test.height;
    return isResized ? [{ kind: 'size', sizes }] : [];
  }
  const { regions, diffRatio: share, movedBy } = visual.result;
  // Pictures that differ must leave a difference, even where it has no place in the test side's.
  const marked = regions.length ? regions : [{ kind: 'changed' as const, ...boxOf(sizes.test) }];
  return [
    ...marked.map((region): Difference => ({ kind: 'region', region, share })),
    ...(movedBy ? [{ kind: 'shift' as const, by: movedBy }] : []),
  ];
}

function inContent({ trees, content, layout }: Match, listed: Both<string>): Difference[] {
  const redirect = {
    asked: both((side) => pathOf(listed[side])),
    landed: both((side) => pathOf(trees[side].snapshot.url)),
  };
  const ignored = new Set(SIDES.flatMap((side) => trees[side].nodes.flatMap((node) => node.ignored ?? [])));
  const tools = new Set(SIDES.flatMap((side) => trees[side].nodes.flatMap((node) => node.devTools ?? [])));
  return [
    ...(leadsApart(redirect) ? [{ kind: 'redirect' as const, redirect }] : []),
    ...content.changes.map((placed): Difference => ({ kind: 'text', placed })),
    ...compareFacts(layout.matching, Object.values(listed)).map((fact): Difference => ({ kind: 'fact', fact })),
    ...[...ignored].map((selector): Difference => ({ kind: 'ignored', selector })),
    ...[...tools].map((name): Difference => ({ kind: 'dev-tool', name })),
  ];
}

/** The inspectors measure what is too costly to record everywhere: single glyphs, and what a click would hit. */
export async function diff(
  recordings: Both<Recording>,
  inspectors: Both<Inspector>,
  options: DiffOptions,
): Promise<Comparison> {
  const match = matchRecordings(recordings);
  const differences = inContent(match, options.listed);
  if (!recordings.test.screenshot) return { ...match, differences: [...differences, { kind: 'unpictured' }] };

  const differing = await differingPictures(recordings);
  const slivers = differing ? await sliversIn(match.layout.matching, inspectors) : [];
  // Glyphs overhang their boxes a little, italics most.
  const nudged = slivers.map((glyph) => inflate(glyph, 2, 0));
  const visual = differing && compareVisual({ ...match, ...differing, nudged, align: options.align });
  const faint = differing ? faintRegions(differing.pictures, match.layout, visual?.result.regions ?? [], nudged) : [];
  const blocks = new Map(slivers.map(({ node }) => [match.trees.test.block(node), node]));
  return {
    ...match,
    pictures: differing?.pictures,
    visual,
    differences: [
      ...differences,
      ...inPixels(visual, match),
      ...[...blocks.values()].map((run): Difference => ({ kind: 'sliver', run })),
      ...faint.map((region): Difference => ({ kind: 'faint', region })),
      ...compareTypefaces(match.layout.matching).map((change): Difference => ({ kind: 'typeface', ...change })),
      ...(await coveredControls(match, inspectors, visual)),
    ],
  };
}

export const missedSteps = (summaries: Both<LoadSummary>): Difference[] =>
  SIDES.flatMap((side) =>
    summaries[side].missedSteps
      .filter((step) => !summaries[otherSide(side)].missedSteps.some((other) => isSameMessage(other, step)))
      .map((step) => ({ kind: 'step', side, step })),
  );

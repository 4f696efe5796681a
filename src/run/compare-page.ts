// Compares one page from loading it to its result.
import { randomInt } from 'node:crypto';
import type { Capture } from '../capture/capture.ts';
import { compareContent, holderOf, isNumberChange } from '../compare/content.ts';
import { anyMarked, countMarked, fill, markDifferences, paintMarks, regionsOf } from '../compare/pixels/marks.ts';
import { crop, decode, encode, sameScreenshot } from '../compare/pixels/png.ts';
import { nudgedGlyphs } from '../compare/pixels/slivers.ts';
import { selectorOf } from '../compare/selector.ts';
import { Tree } from '../compare/tree.ts';
import { textFinding } from '../findings/of-text.ts';
import { findingId, type Sighting } from '../findings/sighting.ts';
import {
  area,
  type Box,
  boxOf,
  contains,
  inflate,
  intersection,
  overlaps,
  roundOut,
  union,
} from '../model/geometry.ts';
import type { Check, Finding, Note, PageResult, VisualResult } from '../model/report.ts';
import { type Both, both, bothAsync } from '../model/sides.ts';
import type { Picture } from '../model/snapshot.ts';
import type { Target } from '../model/target.ts';
import { closePair, loadPair, onBothSides, type Studio } from './load-pair.ts';
import type { OutputFolder } from './output.ts';

export interface Workshop extends Studio {
  output: OutputFolder;
  only?: Check;
}

export interface PageOutcome {
  result: Omit<PageResult, 'production' | 'test' | 'viewport' | 'state'>;
  findings: Finding[];
}

const MAX_CROPS = 20;

function mergeNotes({ production, test }: Both<Capture>): Note[] | undefined {
  const shared = (note: Note, others: Note[]) => others.some(({ message }) => message === note.message);
  const notes = [
    ...production.notes.map((note): Note => (shared(note, test.notes) ? { ...note, side: 'both' } : note)),
    ...test.notes.filter((note) => !shared(note, production.notes)),
  ];
  return notes.length ? notes : undefined;
}

async function comparePixels(pair: Both<Capture>, trees: Both<Tree>) {
  const shots = await onBothSides((side) => pair[side].screenshot());
  const sizes = both((side) => trees[side].snapshot.size);
  const visual: VisualResult = { diffPixels: 0, diffRatio: 0, sizes, regions: [] };
  if (sameScreenshot(shots.production, shots.test)) return { visual };

  const size = union(boxOf(sizes.production), boxOf(sizes.test));
  const pictures = both((side) => decode(shots[side], size));
  const marks = markDifferences(pictures.production, pictures.test);
  const marked = (tree: Tree) =>
    [...tree.nodes.keys()].filter((i) => tree.isText(i) && anyMarked(marks, inflate(tree.at(i).box, 2)));
  const glyphs = await bothAsync((side) => pair[side].glyphsFor(marked(trees[side]).slice(0, 500)));
  for (const box of nudgedGlyphs(glyphs.production, glyphs.test)) fill(marks, box, 0);
  visual.diffPixels = countMarked(marks);
  visual.diffRatio = visual.diffPixels / area(size);
  visual.regions = regionsOf(marks).map((box) => ({ kind: 'changed', ...box }));
  return { visual, pictures, marks };
}

function pixelSighting(tree: Tree, regions: Box[], picture: Picture): Sighting {
  const [first] = regions as [Box];
  const under = Math.max(
    0,
    tree.nodes.findLastIndex(({ box }) => contains(roundOut(box), first)),
  );
  const selector = selectorOf(tree, under);
  const id = findingId('visual', encode(crop(picture, first)).toString('base64'));
  return {
    finding: { id, kind: 'visual', summary: `${selector} looks different`, selector },
    boxes: both(() => first),
  };
}

export async function comparePage(workshop: Workshop, target: Target, index: number): Promise<PageOutcome> {
  const { only, output } = workshop;
  const pair = await loadPair(workshop, target, { startedAt: Date.now(), seed: randomInt(2 ** 31) });
  try {
    const trees = await onBothSides(async (side) => new Tree(await pair[side].snapshot()));
    const content = only === 'visual' ? undefined : compareContent(trees);
    const changes = content?.changes.filter((change) => only !== 'numbers' || isNumberChange(change)) ?? [];
    const sightings = changes.map(({ change, a, b }): Sighting => {
      const box = (side: 'production' | 'test') =>
        content
          ? trees[side].at(holderOf(trees[side], content.texts[side], side === 'test' ? b : a)).box
          : boxOf(trees[side].snapshot.size);
      return { finding: textFinding(change), boxes: both(box) };
    });

    const { visual, pictures, marks } =
      !only || only === 'visual' ? await comparePixels(pair, trees) : { visual: undefined };
    const apart =
      visual?.regions.filter((region) => !sightings.some(({ boxes }) => boxes && overlaps(boxes.test, region))) ?? [];
    const looksChanged = !!visual && visual.diffRatio > target.maxDiffRatio;
    if (pictures && looksChanged && !sightings.length) sightings.push(pixelSighting(trees.test, apart, pictures.test));

    if (visual && pictures && marks && sightings.length) {
      const save = (name: string, picture: Picture) => output.writeImage(`${index + 1}-${name}`, encode(picture));
      const own = both((side) => save(side, crop(pictures[side], boxOf(visual.sizes[side]))));
      visual.images = { ...own, diff: save('diff', paintMarks(pictures.test, marks)) };
    }
    const findings = sightings.map(({ finding, boxes }, i): Finding => {
      const cropOf = (picture: Picture, box: Box) =>
        encode(
          crop(
            picture,
            intersection(roundOut(inflate({ ...box, height: Math.min(box.height, 400) }, 24)), boxOf(picture)),
          ),
        );
      const crops =
        pictures && boxes && i < MAX_CROPS
          ? both((side) => output.writeImage(`${index + 1}-${finding.id}-${side}`, cropOf(pictures[side], boxes[side])))
          : undefined;
      return { ...finding, pages: [index], example: { page: index, crops } };
    });
    return {
      result: {
        status: findings.length ? 'changed' : 'same',
        content: content && { changes: changes.map(({ change }) => change), numbers: content.numbers },
        visual,
        notes: mergeNotes(pair),
      },
      findings,
    };
  } finally {
    await closePair(pair);
  }
}

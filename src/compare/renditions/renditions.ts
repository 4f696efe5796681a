// Finds the images that are another encoding, or another size, of production's picture.
import type { Edit } from '../../model/edit.ts';
import { area, type Size } from '../../model/geometry.ts';
import { type DecodedImage, type ShownImage, wholePixels } from '../../model/images.ts';
import type { Inspector } from '../../model/open-page.ts';
import { type Both, both, bothAsync, SIDES } from '../../model/sides.ts';
import type { NodeKey, PageNode } from '../../model/snapshot.ts';
import type { Comparison } from '../diff.ts';
import { differs } from '../layout/layout.ts';
import { anyMarked } from '../pixels/marks.ts';
import { areAlike } from './likeness.ts';

const MAX_IMAGES = 200;
/** A resized file has whole pixels, so its shape is a little off. */
const DRAWN_APART_PX = 1.5;

export interface Rendition {
  /** On the test side. */
  key: NodeKey;
  /** They show production's file on both sides, so that all else about the element can be compared exactly. */
  edits: Both<Edit>;
}

function mayShowOtherFiles(own: Both<PageNode>): boolean {
  if (SIDES.some((side) => own[side].hidden || own[side].resource?.broken)) return false;
  const { resource, backdrop } = own.test;
  const isOtherFile = resource?.kind === 'image' && resource.digest !== own.production.resource?.digest;
  return isOtherFile || resource?.kind === 'video' || !!backdrop;
}

/** The smaller is what scaling the larger gives, to the nearest pixel or the one below. */
export function haveOneShape(a: Size, b: Size): boolean {
  const [small, large] = area(a) < area(b) ? [a, b] : [b, a];
  const isScaled = (by: keyof Size, other: keyof Size) =>
    Math.abs((large[other] * small[by]) / large[by] - small[other]) < 1;
  if (small.width === large.width || small.height === large.height) return area(small) === area(large);
  return isScaled('width', 'height') || isScaled('height', 'width');
}

function showOnePicture(images: Both<DecodedImage>): boolean {
  const { production, test } = images;
  const size = wholePixels(production.drawn);
  return (
    haveOneShape(production.size, test.size) &&
    !differs(production.drawn.width, test.drawn.width, DRAWN_APART_PX) &&
    !differs(production.drawn.height, test.drawn.height, DRAWN_APART_PX) &&
    areAlike(both((side) => ({ ...size, data: Buffer.from(images[side].pixels, 'base64') })))
  );
}

async function renditionOf(keys: Both<NodeKey>, { slot, digest }: ShownImage, inspectors: Both<Inspector>) {
  const production = await inspectors.production.decodedImage(keys.production, slot);
  const test = production && (await inspectors.test.decodedImage(keys.test, slot, wholePixels(production.drawn)));
  if (!production || !test || !showOnePicture({ production, test })) return [];
  const edits = both((side): Edit => {
    // Each side keeps the width that its own file asks for.
    const density = production.size.width / { production, test }[side].naturalWidth;
    return { kind: 'image', node: keys[side], slot, file: production.file, digest, density };
  });
  return [{ key: keys.test, edits }];
}

export async function findRenditions({ trees, layout, visual }: Comparison, inspectors: Both<Inspector>) {
  const suspects = layout.matching.pairs
    .map((pair) => both((side) => trees[side].at(pair[side])))
    .filter((own) => mayShowOtherFiles(own) && visual && anyMarked(visual.marks, own.test.box))
    .map((own) => both((side) => own[side].key));
  const shown = await bothAsync((side) => inspectors[side].imagesOf(suspects.map((keys) => keys[side])));
  const others = suspects.flatMap((keys, i) => {
    const isReplaced = (image: ShownImage) =>
      shown.test[i]?.some(
        ({ slot, layers, digest }) => slot === image.slot && layers === image.layers && digest !== image.digest,
      );
    return (shown.production[i] ?? []).filter(isReplaced).map((image) => ({ keys, image }));
  });
  const found: Rendition[] = [];
  for (const { keys, image } of others.slice(0, MAX_IMAGES))
    found.push(...(await renditionOf(keys, image, inspectors)));
  // A replaced background is no longer read, which would leave a change to another of its layers unnamed.
  const countIn = (keys: NodeKey[], key: NodeKey) => keys.filter((each) => each === key).length;
  const [asked, alike] = [others.map(({ keys }) => keys.test), found.map(({ key }) => key)];
  return found.filter(({ key }) => countIn(asked, key) === countIn(alike, key));
}

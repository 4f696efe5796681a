// A cause is tested: production's values are put back on the test page, and a box or a pixel must change.
import { area, type Box, boxOf, intersection, overlaps, roundOut } from '../../model/geometry.ts';
import type { Side } from '../../model/sides.ts';
import type { TrialValues } from '../../model/styles.ts';
import type { Scene } from '../scene.ts';
import type { PropertyChange, StyleCause } from './causes.ts';

/** A larger picture would cost more and tell the same. */
const LARGEST = { width: 1280, height: 600 };

/** A recorded image is named by its content, so it cannot be given to a page. */
const hasImage = (value: string) => value.includes('url(');

/** Where the element reaches, and within that where the pixels differ. */
function placeToWatch({ comparison: { trees }, marked }: Scene, { claims, boxes }: StyleCause, side: Side): Box {
  const [reach = boxes.test] = claims;
  const differing =
    marked?.result.regions.filter((region) => overlaps(region, reach)).map((region) => intersection(region, reach)) ??
    [];
  const isLarge = reach.width > LARGEST.width || reach.height > LARGEST.height;
  const part = (isLarge && differing.sort((a, b) => area(b) - area(a))[0]) || reach;
  const page = boxOf(trees[side].snapshot.size);
  const box = intersection(roundOut(side === 'test' ? part : boxes.production), page);
  return {
    ...box,
    width: Math.max(1, Math.min(box.width, LARGEST.width)),
    height: Math.max(1, Math.min(box.height, LARGEST.height)),
  };
}

/** Whether these values of the element change anything. Nothing if they could not be tried. */
export function matters(scene: Scene, cause: StyleCause, changes: PropertyChange[]): Promise<boolean | undefined> {
  // What only production shows is taken away there instead.
  const isLost = ({ name, production, test }: PropertyChange) =>
    (hasImage(production) && !hasImage(test)) || (name === 'content' && test === 'none');
  const side = changes.some(isLost) ? 'production' : 'test';
  const values: TrialValues = changes.map((change) => {
    const value = side === 'test' ? change.production : change.test;
    return [change.name, hasImage(value) ? 'none' : value];
  });
  const { key } = scene.comparison.trees[side].at(cause.nodes[side]);
  return scene.pair[side].inspector.changesAnything(key, cause.pseudo, values, placeToWatch(scene, cause, side));
}

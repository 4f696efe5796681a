// A cause is tested: production's values are put back on the test page, and a box or a pixel must change.
import { createHash } from 'node:crypto';
import { bottomShift, differs, topShift } from '../../compare/layout/layout.ts';
import { pixelDigest } from '../../compare/pixels/picture.ts';
import { area, type Box, boxOf, intersection, overlaps, roundOut, union } from '../../model/geometry.ts';
import type { Trial } from '../../model/open-page.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import { groupOf, isLayout, PROPERTIES, type Pseudo } from '../../model/styles.ts';
import { causesOf, type Scene } from '../scene.ts';
import type { PropertyChange, StyleCause } from './causes.ts';
import { canShow } from './relevance.ts';

/** A larger picture would cost more and tell the same. */
const LARGEST = { width: 1280, height: 600 };

/** A recorded image is named by its content, so it cannot be given to a page. */
const hasImage = (value: string) => value.includes('url(');

const fits = ({ width, height }: Box) => width <= LARGEST.width && height <= LARGEST.height;

/** All that differs within a large reach, or else its largest part on the element itself: the rest may be a neighbour's. */
function differingPart(regions: Box[], reach: Box, own: Box): Box {
  const parts = regions.filter((region) => overlaps(region, reach)).map((region) => intersection(region, reach));
  const all = parts.length ? parts.reduce(union) : reach;
  if (fits(all)) return all;
  const onElement = (part: Box) => (overlaps(part, own) ? area(intersection(part, own)) : 0);
  return parts.sort((a, b) => onElement(b) - onElement(a) || area(b) - area(a))[0] ?? reach;
}

/** Where the element reaches, and within that where the pixels differ. */
function placeToWatch({ comparison: { trees }, marked }: Scene, { claims, boxes }: StyleCause, side: Side): Box {
  const [reach = boxes.test] = claims;
  const part = fits(reach) ? reach : differingPart(marked?.result.regions ?? [], reach, boxes.test);
  const page = boxOf(trees[side].snapshot.size);
  const box = intersection(roundOut(side === 'test' ? part : boxes.production), page);
  return {
    ...box,
    width: Math.max(1, Math.min(box.width, LARGEST.width)),
    height: Math.max(1, Math.min(box.height, LARGEST.height)),
  };
}

const putBack = (key: NodeKey, pseudo: Pseudo, changes: PropertyChange[], side: Side): Trial => ({
  element: key,
  pseudo,
  values: changes.map(({ name, [otherSide(side)]: value }) => [name, hasImage(value) ? 'none' : value]),
});

/** A border's colour shows only with its width, `flex-grow` only in a flex parent, and two rows share a border. */
function othersAround(scene: Scene, cause: StyleCause, tried: PropertyChange[]): Trial[] {
  const tree = scene.comparison.trees.test;
  const { parent } = tree.at(cause.nodes.test);
  const siblings = parent < 0 ? [] : tree.children(parent);
  const previous = siblings[siblings.indexOf(cause.nodes.test) - 1];
  const isWanted = ({ nodes, pseudo }: StyleCause, { name }: PropertyChange) => {
    if (nodes.test === cause.nodes.test) return pseudo === cause.pseudo && !tried.some((each) => each.name === name);
    return !pseudo && groupOf(name) === (nodes.test === parent ? 'layout' : 'border');
  };
  return causesOf<StyleCause>(scene, 'style')
    .filter(({ nodes }) => [parent, previous, cause.nodes.test].includes(nodes.test))
    .map((other) => {
      const changes = other.properties.filter((change) => !hasImage(change.production) && isWanted(other, change));
      return putBack(tree.at(other.nodes.test).key, other.pseudo, changes, 'test');
    })
    .filter(({ values }) => values.length);
}

const layoutChangesOf = ({ styles }: StyleCause): PropertyChange[] =>
  PROPERTIES.filter((name) => isLayout(name) && canShow(name, styles)).map((name) => ({
    name,
    ...both((side) => styles[side][name] ?? ''),
  }));

/** The element draws nothing, and its blocks lie in it as they did: a wrapper does for them what these values did. */
function isTakenOver(
  { comparison: { layout } }: Scene,
  { nodes, pseudo }: StyleCause,
  changes: PropertyChange[],
): boolean {
  if (pseudo || !layout.has(nodes.test) || layout.showsItsBox(nodes.test)) return false;
  if (!changes.every(({ name }) => /^(padding-|margin-(left|right)|(min-|max-)?width)/.test(name))) return false;
  const { matching } = layout;
  const hasWrapper = SIDES.some((side) =>
    matching.trees[side].children(nodes[side]).some((child) => !matching.isMatched(side, child)),
  );
  const kids = layout
    .kidsOf(nodes.test)
    .filter((kid) => !layout.tree.at(kid).floating)
    .map((kid) => layout.boxes(kid));
  const [own, first, last] = [layout.boxes(nodes.test), kids[0], kids.at(-1)];
  if (!hasWrapper || !first || !last) return false;
  const keptPlace = ({ production, test }: Both<Box>) =>
    !differs(production.x, test.x) && !differs(production.width, test.width);
  return (
    kids.every(keptPlace) && !differs(topShift(first), topShift(own)) && !differs(bottomShift(last), bottomShift(own))
  );
}

/** Where a trial is watched, and what is put back along with it if it does nothing alone. */
interface Setting {
  places: Both<Box>;
  others: Trial[];
}

/** All that a trial is known to depend on: the element's styles and size, those around it, and the pixels watched. */
function circumstancesOf(scene: Scene, cause: StyleCause, changes: PropertyChange[], { places, others }: Setting) {
  const { marked, windowWidth, comparison } = scene;
  if (!marked) return undefined;
  const { tag, classes } = comparison.trees.test.at(cause.nodes.test);
  const around = others.map(({ pseudo, values }) => [pseudo, values]);
  const looks = both((side) => [
    cause.boxes[side].width,
    cause.boxes[side].height,
    pixelDigest(marked.pictures[side], places[side]),
  ]);
  return createHash('sha256')
    .update(JSON.stringify([windowWidth, tag, classes, cause.pseudo, cause.styles, changes, around, looks]))
    .digest('base64');
}

/** Whether these values of the element change anything, alone or with the others. Nothing if they could not be tried. */
export async function matters(
  scene: Scene,
  cause: StyleCause,
  changes: PropertyChange[],
): Promise<boolean | undefined> {
  if (isTakenOver(scene, cause, changes)) return false;
  const setting = {
    places: both((side) => placeToWatch(scene, cause, side)),
    others: othersAround(scene, cause, changes),
  };
  // Each explored condition, and each page with the same header, would try the same bystanders again.
  const circumstances = circumstancesOf(scene, cause, changes, setting);
  const attempt = () => tryOut(scene, cause, changes, setting);
  return circumstances ? scene.memo.get(circumstances, attempt, (acts) => acts === false) : attempt();
}

async function tryOut(scene: Scene, cause: StyleCause, changes: PropertyChange[], setting: Setting) {
  // What only production shows is taken away there instead.
  const isLost = ({ name, production, test }: PropertyChange) =>
    (hasImage(production) && !hasImage(test)) || (name === 'content' && test === 'none');
  const side = changes.some(isLost) ? 'production' : 'test';
  const trial = putBack(scene.comparison.trees[side].at(cause.nodes[side]).key, cause.pseudo, changes, side);
  const [{ inspector }, box] = [scene.pair[side], setting.places[side]];
  const alone = await inspector.changesAnything(trial, box, []);
  if (side === 'production' || alone === undefined) return alone;
  const others = alone ? [] : setting.others;
  const acts = others.length ? await inspector.changesAnything(trial, box, others) : alone;
  if (!acts || !changes.every(({ name }) => isLayout(name))) return acts;
  // Values that cancel out, as when a wrapper has taken over the layout, each move something and yet change nothing.
  const all = layoutChangesOf(cause);
  if (all.length <= changes.length) return true;
  const ofNeighbours = others.filter(({ element }) => element !== trial.element);
  return (
    (await inspector.changesAnything(putBack(trial.element, cause.pseudo, all, side), box, ofNeighbours)) !== false
  );
}

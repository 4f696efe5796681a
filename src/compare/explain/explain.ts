// Accounts for every mark: by text, then by added and removed elements, images, styles and fonts.
import { area, type Box, HALO_PX, inflate, overlaps, union } from '../../model/geometry.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Styles } from '../../model/styles.ts';
import type { ContentComparison } from '../content.ts';
import { differs, type Layout } from '../layout/layout.ts';
import { isDrawn } from '../layout/unmatched.ts';
import { anyMarked, copyOf, fill } from '../pixels/marks.ts';
import type { VisualComparison } from '../visual.ts';
import type { Cause, FontCause, FontFile, ResourceCause, StrangerCause, StyleCause, TextCause } from './cause.ts';
import { clearEffects } from './effects.ts';
import { findLeftovers, pixelDigest } from './leftovers.ts';
import { extentOf, type Scene } from './relevance.ts';
import { findStyleCauses } from './style-causes.ts';
import type { Suspects } from './suspects.ts';
import { respellings, spanOn, textCause } from './text-causes.ts';

/** What the browser told about the suspects. */
export interface Testimony {
  styles: Both<Map<number, Styles>>;
  digests: Both<Map<number, string>>;
  fonts: Both<FontFile[]>;
}

export interface Case {
  layout: Layout;
  content: ContentComparison;
  visual: VisualComparison;
  suspects: Suspects;
  testimony: Testimony;
}

function strangerCause({ layout, visual }: Case, side: Side, roots: number[]): StrangerCause {
  const { matching } = layout;
  const tree = matching.trees[side];
  const [first = 0] = roots;
  const all = roots.flatMap((root) => tree.subtree(root)).map((node) => tree.at(node).box);
  const own = all.some(area) ? all.filter(area).reduce(union) : tree.at(first).box;
  const boxes = { [side]: own, [otherSide(side)]: matching.project(side, first, own) } as Both<Box>;
  const holder = tree
    .lineage(first)
    .map((node) => matching.pairOf(side, node))
    .find(Boolean);
  const digest = pixelDigest(visual.pictures[side], own);
  return {
    kind: 'stranger',
    side,
    roots,
    boxes,
    claims: [inflate(boxes.test, HALO_PX)],
    pushesFrom: side === 'test' ? first : holder?.test,
    digest,
  };
}

/** An added block is told by its text where it has any, and by itself where it has none. */
function strangerCauses(given: Case, texts: TextCause[], scene: Scene): StrangerCause[] {
  const { layout, content, visual } = given;
  return SIDES.flatMap((side) =>
    layout.unmatched[side].flatMap((roots) => {
      const tree = layout.matching.trees[side];
      const cause = strangerCause(given, side, roots);
      const holds = ({ node }: { node: number }) => roots.some((root) => tree.contains(root, node));
      const told = texts.find(({ placed }) => content.texts[side].runsIn(spanOn(side, placed)).some(holds));
      if (told) {
        told.claims.push(...cause.claims);
        if (told.placed.change.kind !== 'changed') told.boxes = cause.boxes;
        return [];
      }
      const makesRoom = scene.gaps.some(({ boxes }) =>
        overlaps(inflate(boxes[side], 1), inflate(cause.boxes[side], 1)),
      );
      const takesRoom = roots.some((root) => tree.at(root).box.height > 0);
      const isMarked = visual.result.regions.some((region) => overlaps(region, inflate(cause.boxes.test, 1)));
      const breaksLine =
        roots.some((root) => tree.at(root).tag === 'br') &&
        anyMarked(scene.unclaimed, inflate(cause.boxes.test, HALO_PX));
      return breaksLine ||
        (isMarked && roots.some((root) => isDrawn(layout.matching, side, root))) ||
        (makesRoom && takesRoom)
        ? [cause]
        : [];
    }),
  );
}

/** Wrappers around unchanged content that one side alone has, and that draw something. */
function wrapperCauses(given: Case, scene: Scene): StrangerCause[] {
  const { matching } = given.layout;
  return SIDES.flatMap((side) =>
    matching.trees[side].nodes.flatMap(({ painted, padded, box, hidden }, node) => {
      if (!(painted || padded) || hidden || matching.isMatched(side, node)) return [];
      const place = side === 'test' ? box : matching.project(side, node);
      return anyMarked(scene.unclaimed, place) ? [strangerCause(given, side, [node])] : [];
    }),
  );
}

function resourceCauses(
  { layout, suspects, testimony, visual }: Case,
  scene: Scene,
  byPixels: boolean,
): ResourceCause[] {
  return suspects.elements.flatMap((nodes): ResourceCause[] => {
    const own = both((side) => layout.matching.trees[side].at(nodes[side]));
    const known = both((side) => testimony.digests[side].get(nodes[side]) ?? '');
    if (
      !own.test.resource ||
      own.test.hidden ||
      own.production.hidden ||
      byPixels === !!(known.production && known.test)
    )
      return [];
    const extent = extentOf(layout, nodes);
    const boxes = layout.matching.boxesOf(nodes);
    const resized =
      differs(boxes.production.width, boxes.test.width) || differs(boxes.production.height, boxes.test.height);
    const isMarked = anyMarked(byPixels ? scene.unclaimed : scene.differing, extent);
    const digests = byPixels && isMarked ? both((side) => pixelDigest(visual.pictures[side], boxes[side])) : known;
    if (digests.production === digests.test || !(isMarked || resized)) return [];
    return [
      {
        kind: 'resource',
        nodes,
        digests,
        boxes,
        claims: [inflate(extent, 2)],
        pushesFrom: resized ? nodes.test : undefined,
      },
    ];
  });
}

function fontCauses({ layout, suspects, testimony: { fonts } }: Case, scene: Scene): FontCause[] {
  const files = both((side) =>
    fonts[side].filter(({ digest }) => !fonts[otherSide(side)].some((other) => other.digest === digest)),
  );
  const all = [...files.production, ...files.test];
  if (!all.length || all.some(({ digest }) => !digest)) return [];
  // An icon font draws in elements that have no text of their own.
  const icons = suspects.elements.filter(({ test }) => !layout.kidsOf(test).length && !layout.tree.at(test).resource);
  const drawn = [...suspects.runs, ...icons].filter((pair) =>
    anyMarked(scene.unclaimed, layout.matching.boxesOf(pair).test),
  );
  const [first] = drawn;
  if (!first) return [];
  const nodes = both((side) => layout.matching.trees[side].element(first[side]));
  const claims = drawn.map((pair) => inflate(extentOf(layout, pair), 4));
  return [{ kind: 'font', nodes, files, boxes: layout.matching.boxesOf(first), claims, pushesFrom: 0 }];
}

const HIDES_TEXT = /^(display|visibility|opacity|font-size|text-indent|(max-)?(height|width)|overflow-[xy])$/;

/** Text that a style hides, reveals or puts in capitals is that style's doing. */
function absorbText({ layout, content }: Case, texts: TextCause[], styles: StyleCause[]): TextCause[] {
  return texts.filter(({ placed, claims }) => {
    const { kind, before = '', after = '' } = placed.change;
    const side = kind === 'removed' ? 'production' : 'test';
    const runs = content.texts[side].runsIn(spanOn(side, placed));
    const recased = kind === 'changed' && before.toLowerCase() === after.toLowerCase();
    const hides = ({ name }: { name: string }) =>
      recased ? name === 'text-transform' : kind !== 'changed' && kind !== 'moved' && HIDES_TEXT.test(name);
    const isBare = (cause: StyleCause) => {
      const other = layout.matching.trees[otherSide(side)];
      return (
        recased ||
        !other.subtree(cause.nodes[otherSide(side)]).some((node) => other.isText(node)) ||
        cause.properties.some(({ name }) => /height|overflow/.test(name))
      );
    };
    const able = styles.filter((cause) => cause.properties.some(hides) && isBare(cause));
    const owners = runs.map(({ node }) =>
      able.find(({ nodes }) => layout.matching.trees[side].contains(nodes[side], node)),
    );
    const [owner] = owners;
    if (!owner || owners.includes(undefined)) return true;
    owner.claims.push(...claims);
    if (!recased) owner.hides = [...(owner.hides ?? []), placed];
    return false;
  });
}

export function explain(given: Case, textCauses: TextCause[]): Cause[] {
  const { layout, content, visual, suspects, testimony } = given;
  const scene: Scene = { layout, gaps: visual.gaps, differing: visual.differing, unclaimed: copyOf(visual.differing) };
  const claim = <Found extends Cause>(causes: Found[]) => {
    for (const box of causes.flatMap(({ claims }) => claims)) fill(scene.unclaimed, box, 0);
    return causes;
  };

  const respelled = respellings(content).map((placed) => textCause(layout.matching, content, placed));
  const texts = claim([...textCauses, ...respelled.filter(({ boxes }) => anyMarked(visual.differing, boxes.test))]);
  const unmatched = strangerCauses(given, texts, scene);
  // A stranger's shadow may reach far, but styles nearby are still to be judged by their marks.
  for (const { boxes } of [...texts, ...unmatched]) fill(scene.unclaimed, boxes.test, 0);
  const images = claim(resourceCauses(given, scene, false));
  const styles = claim(findStyleCauses(scene, suspects, testimony.styles));
  claim([...texts, ...unmatched]);
  const isStyled = ({ side, roots: [root = 0] }: StrangerCause) =>
    styles.some(
      ({ nodes, properties }) =>
        layout.matching.trees[side].contains(nodes[side], root) &&
        properties.some(({ name }) => /^(display|opacity)$/.test(name)),
    );
  const causes: Cause[] = [
    ...absorbText(given, texts, styles),
    ...unmatched.filter((cause) => !isStyled(cause)),
    ...images,
    ...styles,
  ];
  causes.push(...claim(fontCauses(given, scene)));

  // Only now is it known which pixels of a canvas were merely pushed about.
  clearEffects(layout, causes, scene.unclaimed);
  const late = [...claim(resourceCauses(given, scene, true)), ...claim(wrapperCauses(given, scene))];
  clearEffects(layout, late, scene.unclaimed);
  causes.push(...late);
  return [...causes, ...findLeftovers(layout, visual, causes, scene.unclaimed)];
}

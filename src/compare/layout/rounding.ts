// A minifier cuts digits off lengths. Each box is then a sixty-fourth of a pixel off, which adds up down the page.
import { area, type Box, bottom } from '../../model/geometry.ts';
import type { Both } from '../../model/sides.ts';
import type { Snapshot } from '../../model/snapshot.ts';
import type { Pseudo, Style, Styles } from '../../model/styles.ts';
import { bottomShift, differs, type Layout, topShift } from './layout.ts';

/** Half of the unit in which boxes are laid out. */
const LEAST_PX = 1 / 128;
const STEP_PX = 0.07;
/** How far content may drift for each pixel of its height: a sixteenth of a pixel in a line of 20. */
const DRIFT = 1 / 320;
const SIDEWAYS_PX = 0.5;
/** Glyphs sit a whole number of pixels below the top of their line, so the least bit can move them by one. */
const SNAP_PX = 1 + STEP_PX;
/** How far apart two roundings of one value may be: as a share of it, and in its unit. */
const APART = { share: 0.002, px: 0.05, '%': 0.005, other: 0.002 };
const NUMBER = /(-?\d*\.?\d+(?:e[-+]?\d+)?)(px|%)?/g;

const isStep = (by: number, most = STEP_PX) => Math.abs(by) > LEAST_PX && Math.abs(by) <= most;

/** The blocks whose size, or place after the block before, is a sliver off. */
export function blocksOffByASliver(layout: Layout): number[] {
  const { tree } = layout;
  const blocks = layout.nodes.filter((node) => !tree.isText(node) && !tree.at(node).inline);
  return blocks.filter((node, i) => {
    if (node === 0) return false;
    const boxes = layout.boxes(node);
    const { production, test } = boxes;
    const before = layout.boxes(blocks[i - 1] ?? 0);
    const holdsLines = tree.children(node).some((child) => tree.isText(child) || tree.at(child).inline);
    return (
      isStep(test.x - production.x) ||
      isStep(test.width - production.width) ||
      isStep(test.height - production.height, STEP_PX + (holdsLines ? DRIFT * test.height : 0)) ||
      isStep(Math.min(...[topShift(before), bottomShift(before)].map((dy) => Math.abs(topShift(boxes) - dy))))
    );
  });
}

export function areRoundedAlike(one: string, other: string): boolean {
  if (one.replace(NUMBER, '0$2') !== other.replace(NUMBER, '0$2')) return false;
  const others = [...other.matchAll(NUMBER)];
  return [...one.matchAll(NUMBER)].every(([, digits, unit], i) => {
    const [a, b] = [Number(digits), Number(others[i]?.[1])];
    return Math.abs(a - b) <= Math.min(APART.share * Math.abs(a), APART[(unit ?? 'other') as keyof typeof APART]);
  });
}

/** Production's value of each length that the sides have in common, but for rounding. */
export function sharedLengths({ production, test }: Both<Styles>): Styles {
  const shared = (pseudo: Pseudo, style: Style) =>
    Object.entries(style).filter(([name, value]) => {
      const other = test[pseudo]?.[name] ?? '';
      // Browsers tell six digits, so equal values may still differ. A pseudo-element's are told as laid out,
      // and a font size may stand for a keyword that its children heed.
      return value === other ? !pseudo && name !== 'font-size' : areRoundedAlike(value, other);
    });
  const entries = Object.entries(production).map(
    ([pseudo, style]) => [pseudo, shared(pseudo as Pseudo, style)] as const,
  );
  return Object.fromEntries(
    entries.flatMap(([pseudo, own]) => (own.length ? [[pseudo, Object.fromEntries(own)]] : [])),
  );
}

const hasDrifted = (a: Box, b: Box) =>
  !differs(a.x, b.x, SIDEWAYS_PX) &&
  !differs(a.width, b.width, SIDEWAYS_PX) &&
  !differs(a.height, b.height, 2 * STEP_PX + DRIFT * a.height) &&
  !differs(a.y, b.y, SNAP_PX + DRIFT * bottom(a));

/** Of one open page. It is false where a last digit decides whether a word or a column still fits on its line. */
export function onlyDrifted(before: Snapshot, after: Snapshot): boolean {
  return (
    before.nodes.length === after.nodes.length &&
    before.nodes.every(({ key, box }, i) => {
      const now = after.nodes[i];
      return now?.key === key && (hasDrifted(box, now.box) || !(area(box) || area(now.box)));
    })
  );
}

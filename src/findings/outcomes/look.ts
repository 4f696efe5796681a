// How new words look. They have no twin, so no finding would tell that they have since become tiny or unreadable.
// The font's family is left out, as its resolved name differs between machines.
import type { Comparison } from '../../compare/diff.ts';
import type { PlacedChange } from '../../compare/text/changes.ts';
import { spanOn } from '../../compare/text/diff.ts';
import type { Tree } from '../../compare/tree.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { bothAsync, type Side } from '../../model/sides.ts';
import type { Style, Styles } from '../../model/styles.ts';
import type { Occurrence } from '../occurrence.ts';
import { rgbAsHex } from '../styles/values.ts';
import { newWordsOf } from './content.ts';

export type Looks = Map<Occurrence, string[]>;

/** Changed words that look like those that they replace. So a restyling of both sides leaves them accepted. */
const AS_BEFORE = 'unchanged';
const UNREAD = 'unread';

/** Each with the value that goes without saying. The words inherit the first, and show the second of any ancestor. */
const INHERITED = { 'font-weight': '400', 'font-style': 'normal', 'text-transform': 'none', 'text-shadow': 'none' };
const FROM_ABOVE = { opacity: '1', filter: 'none', 'text-decoration-line': 'none' };

const unusual = (style: Style, usual: Style) =>
  Object.keys(usual).flatMap((name) => (style[name] && style[name] !== usual[name] ? `${name} ${style[name]}` : []));

/** From the nearest down to the first that hides the rest. */
function backgroundsOf(lineage: Style[]): string[] {
  const layers = lineage
    .flatMap((style) => [style['background-image'], style['background-color']])
    .flatMap((layer) => (layer && layer !== 'none' && layer !== 'rgba(0, 0, 0, 0)' ? layer : []));
  const opaque = layers.findIndex((layer) => layer.startsWith('rgb('));
  return opaque < 0 ? layers : layers.slice(0, opaque + 1);
}

function lookOf(tree: Tree, run: number, styles: Map<number, Styles | undefined>): string {
  const { source, parent } = tree.at(run);
  const pseudo = source ? styles.get(parent)?.[source === 'field' ? '::placeholder' : source] : undefined;
  const elements = tree.lineage(parent);
  const lineage = [pseudo, ...elements.map((node) => styles.get(node)?.[''])].filter((style) => style !== undefined);
  const [own] = lineage;
  if (!own) return UNREAD;
  const isDrawn = /^(text|tspan|textpath)$/i.test(tree.at(parent).tag);
  const colour = (isDrawn ? own.fill : own['-webkit-text-fill-color']) || own.color;
  const size = `${Number(Number.parseFloat(own['font-size'] ?? '').toFixed(1))}px`;
  const parts = [
    [`${size} ${colour}`, ...backgroundsOf(lineage)].join(' on '),
    ...unusual(own, INHERITED),
    ...lineage.flatMap((style) => unusual(style, FROM_ABOVE)),
  ];
  return rgbAsHex(parts.join(' ')).replace(/url\([^)]*\)/g, 'url()');
}

/** It asks the open pages. A run that takes no pictures does not look. */
export async function looksOf(comparison: Comparison, occurrences: Occurrence[], pair: OpenPair): Promise<Looks> {
  const { recordings, trees, content } = comparison;
  if (!recordings.test.screenshot) return new Map();
  const words = new Map(occurrences.map((occurrence) => [occurrence, newWordsOf(occurrence)]));
  const runsOf = (side: Side, placed: PlacedChange) =>
    side === 'test' || placed.change.kind === 'changed'
      ? content.texts[side].runsIn(spanOn(side, placed)).map(({ node }) => node)
      : [];
  const styles = await bothAsync(async (side) => {
    const runs = [...words.values()].flat().flatMap((placed) => runsOf(side, placed));
    const nodes = [...new Set(runs.flatMap((run) => trees[side].lineage(trees[side].element(run))))];
    const found = nodes.length ? await pair[side].inspector.stylesOf(trees[side].keysOf(nodes)).catch(() => []) : [];
    return new Map(nodes.map((node, i) => [node, found[i]]));
  });
  const looksOn = (side: Side, placed: PlacedChange) => [
    ...new Set(runsOf(side, placed).map((run) => lookOf(trees[side], run, styles[side]))),
  ];
  const told = (placed: PlacedChange) => {
    const now = looksOn('test', placed);
    return !now.includes(UNREAD) && now.join() === looksOn('production', placed).join() ? [AS_BEFORE] : now;
  };
  return new Map([...words].map(([occurrence, own]) => [occurrence, own.flatMap(told)]));
}

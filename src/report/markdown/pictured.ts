// A finding with its crops, which a table's cell is too narrow for.
import type { Size } from '../../model/geometry.ts';
import { type Both, SIDES } from '../../model/sides.ts';
import { outsideTable } from './text.ts';
import type { MarkdownWords } from './words.ts';

export interface Pictures {
  size: Size;
  urls: Both<string>;
}

/** With their frames, two halves or one whole fit a comment on a desktop screen. */
const WIDTH = { half: 350, whole: 720 };

/** `cells` are those of the finding's row. */
export function picturedFinding(cells: string[], pictures: Pictures | undefined, words: MarkdownWords): string {
  const [kind, change = '', where = ''] = cells.map(outsideTable);
  const text = `**${kind}** · ${where.replaceAll('<br>', ' · ')}<br>${change}`;
  return pictures ? `${text}\n\n${frames(pictures, words)}` : text;
}

/** GitHub strips styles, but keeps `align`: floating tables stand side by side, and on a phone one above the other. */
function frames({ size, urls }: Pictures, words: MarkdownWords): string {
  const isStrip = size.width > 1.6 * WIDTH.half && size.width > 3 * size.height;
  const width = Math.min(size.width, isStrip ? WIDTH.whole : WIDTH.half);
  const tables = SIDES.map((side) => {
    const image = `<img src="${urls[side]}" width="${width}" alt="${words.cropAlt[side]}">`;
    return `<table align="left"><tr><td><sup>${words.side[side]}</sup><br>${image}</td></tr></table>`;
  });
  return `${tables.join('\n')}\n<br clear="all">`;
}

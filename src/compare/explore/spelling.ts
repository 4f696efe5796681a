// Spells CSS values alike where minifiers differ. What it misses costs a closer look, never a false alarm.
import { formatHex8 } from 'culori';

const QUOTED = /url\([^)]*\)|"[^"]*"|'[^']*'/;
const PARTS = new RegExp(`(${QUOTED.source})`);
const COLOUR = /#[\da-f]{3,8}\b|\b(?:rgba?|hsla?)\([^()]*\)|(?<![\w#.-])[a-z]{3,}(?![\w(-])/g;
const WEIGHTS: Record<string, string> = { normal: '400', bold: '700' };

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(COLOUR, (colour) => (/^[a-f]+$/.test(colour) ? undefined : formatHex8(colour)) ?? colour)
    .replace(/\s+/g, ' ')
    .replace(/ ?([,/*()]) ?/g, '$1')
    .replace(/(?<![\w.#])0(?=\.\d)/g, '')
    .replace(/(?<![\w.#])0(px|r?em)\b/g, '0');

export function spelled(property: string, value: string): string {
  const text = value
    .trim()
    .split(PARTS)
    .map((part, i) => (i % 2 ? part.replace(/["']/g, '') : plain(part)))
    .join('');
  return (property === 'font-weight' && WEIGHTS[text]) || text;
}

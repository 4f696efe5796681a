// Reads media and container queries as the browser spells them.
import type { Media } from './exploring.ts';

const FEATURE = /\((?!\s*not\b)(?:[^()]|(?<=\w)\([^()]*\))+\)/g;
/** Font units go by the browser's default font, the last two roughly. */
const PIXELS: Record<string, number> = {
  px: 1,
  em: 16,
  rem: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  pt: 4 / 3,
  pc: 16,
  ch: 8,
  ex: 7.2,
};
const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '=': '=' };

/** Each test in brackets, such as `(max-width: 600px)`. */
export const featuresIn = (query: string): string[] => query.match(FEATURE) ?? [];

export interface Bound {
  operator: string;
  px: number;
}

function pixelsOf(length: string): number {
  const terms = length.replace(/calc|[()]/g, '').replace(/([+-]) /g, '$1');
  return terms
    .trim()
    .split(' ')
    .map((term) => /^([+-]?[\d.]+)([a-z]+)?$/.exec(term) ?? [])
    .reduce((sum, [, size, unit = 'px']) => sum + Number(size) * (PIXELS[unit] ?? Number.NaN), 0);
}

/** What the feature asks of the width, in a window of this height. Nothing if it is about something else. */
export function boundsOf(feature: string, height = Number.NaN): Bound[] | undefined {
  const asRange = feature
    .slice(1, -1)
    .replace(/^orientation: (landscape|portrait)$/, (_, way) => `aspect-ratio ${way === 'portrait' ? '<=' : '>'} 1`)
    .replace(/^(?:(min|max)-)?([\w-]+):/, (_, end, name) => `${name} ${end === 'min' ? '>=' : end ? '<=' : '='}`);
  const parts = asRange.split(/\s*([<>]=?|=)\s*/);
  const at = parts.findIndex((part) => /^((device-)?(width|aspect-ratio)|inline-size)$/.test(part));
  if (at < 0 || parts.length < 3) return undefined;
  const widthAt = (value = '') => {
    const [across = 0, down = 1] = value.split('/').map(Number);
    return parts[at]?.endsWith('ratio') ? (height * across) / down : pixelsOf(value);
  };
  const bounds = [
    ...(at ? [{ operator: MIRRORED[parts[at - 1] ?? ''] ?? '', px: widthAt(parts[at - 2]) }] : []),
    ...(parts[at + 1] ? [{ operator: parts[at + 1] ?? '', px: widthAt(parts[at + 2]) }] : []),
  ];
  return bounds.some(({ px }) => Number.isNaN(px)) ? undefined : bounds;
}

const meets = (width: number, { operator, px }: Bound) =>
  (width < px && operator.includes('<')) ||
  (width > px && operator.includes('>')) ||
  (width === px && operator.includes('='));

/** The whole widths at which the bound starts or stops to hold. */
export function turningPointsOf({ operator, px }: Bound): number[] {
  const [first, past] = [Math.ceil(px), Math.floor(px) + 1];
  return operator === '=' ? [first, past] : [operator === '<' || operator === '>=' ? first : past];
}

/** Whether the query holds under `media`. What that leaves open is as `atRest` has it. */
export function holds(query: string, media: Media, height: number, atRest: Record<string, boolean>): boolean {
  const { width, colorScheme, print, reducedMotion } = media;
  const featureHolds = (feature: string) => {
    const bounds = width && boundsOf(feature, height);
    if (bounds) return bounds.every((bound) => meets(width, bound));
    if (colorScheme && feature.includes('prefers-color-scheme:')) return feature.includes(colorScheme);
    if (reducedMotion && feature.includes('prefers-reduced-motion')) return !feature.includes('no-preference');
    return atRest[feature];
  };
  const typeHolds = (type: string) => type === 'all' || type === (print ? 'print' : 'screen');
  let logic = query
    .replace(FEATURE, (feature) => (featureHolds(feature) ? '1' : '0'))
    .replace(/\bonly /g, '')
    .replace(/\b(?!(?:and|or|not)\b)[a-z][\w-]*/g, (type) => (typeHolds(type) ? '1' : '0'));
  for (let before = ''; before !== logic; ) {
    before = logic;
    logic = logic
      .replace(/\(([01])\)/g, '$1')
      .replace(/([01]) (and|or) ([01])/, (_, a, word, b) => String(word === 'and' ? a & b : a | b))
      .replace(/not ([01])(?! and)/, (_, a) => String(1 - a));
  }
  return logic.includes('1');
}

// Other values for a CSS declaration. Each function returns undefined if the value has nothing that it can change.
const NAMED = { white: '#ffffff', black: '#000000', gray: '#808080', red: '#ff0000', blue: '#0000ff' };
const COLOUR = /#(?:[\da-f]{6}|[\da-f]{3})\b|\b(?:white|black|gray|red|blue)\b/i;
const NUMBER = /(?<![\w#.(,-])(-?\d*\.?\d+)(px|r?em|pt|%|)(?=\s|$)/g;

const KEYWORDS = {
  display: { flex: 'block', block: 'inline-block', 'inline-block': 'block', inline: 'block' },
  float: { left: 'right', right: 'left' },
  'text-align': { left: 'center', center: 'left', right: 'left', justify: 'left' },
  'align-items': { center: 'flex-start' },
  'justify-content': { center: 'flex-start', 'space-between': 'center' },
  'flex-direction': { column: 'row', row: 'column' },
  'vertical-align': { middle: 'top', top: 'bottom' },
  'font-weight': { bold: 'normal', normal: 'bold', 400: '700', 700: '400', 800: '400' },
  'font-style': { italic: 'normal', normal: 'italic' },
  'text-transform': { uppercase: 'none' },
  'text-decoration': { none: 'underline', underline: 'none' },
};

function replaceColour(value, replace) {
  const found = COLOUR.exec(value)?.[0].toLowerCase();
  if (!found) return undefined;
  const digits = (NAMED[found] ?? found).slice(1);
  const pairs = digits.length === 3 ? [...digits].map((digit) => digit + digit) : digits.match(/../g);
  return value.replace(COLOUR, replace(pairs.map((pair) => Number.parseInt(pair, 16))));
}

/** Moves each channel of the first colour `step` of 255 toward the middle. */
export function shiftColour(value, step) {
  const shift = (channel) => (channel < 128 ? channel + step : channel - step).toString(16).padStart(2, '0');
  return replaceColour(value, (channels) => `#${channels.map(shift).join('')}`);
}

export function respellColour(value) {
  return replaceColour(value, (channels) => `rgb(${channels.join(', ')})`);
}

/** Adds about `pixels` to one of the value's lengths. */
export function growLength({ property, value }, pixels, random) {
  const match = random.pick([...value.matchAll(NUMBER)]);
  if (!match || property === 'font-weight') return undefined;
  const unit = match[2] || (property === 'line-height' ? '' : 'px');
  const perPixel = { px: 1, pt: 0.75, '%': property.startsWith('font') || property === 'line-height' ? 6 : -1 };
  const grown = Number((Number(match[1]) + pixels * (perPixel[unit] ?? 1 / 16)).toFixed(4));
  return value.slice(0, match.index) + grown + unit + value.slice(match.index + match[0].length);
}

export function swapKeyword({ property, value }) {
  if (property === 'font-family') return value.includes('mono') ? 'serif' : 'monospace';
  return KEYWORDS[property]?.[value];
}

// Another value for a declaration, as a later slip might leave it.

const HEX = /#[\da-f]{6}\b|#[\da-f]{3}\b/i;
const NUMBER = /(?<![\w#.-])-?\d*\.?\d+(?=[a-z%]*(?:[\s,)/]|$))/gi;
const LENGTH = /^(margin|padding|gap|(min-|max-)?(width|height))|(radius|width|font-size)$/;
const KEYWORDS = {
  display: ['none', 'block', 'inline-block', 'flex'],
  'align-items': ['flex-end', 'center', 'flex-start'],
  'justify-content': ['flex-end', 'center', 'flex-start'],
  'text-align': ['right', 'center', 'left'],
  'font-family': ['serif', 'monospace'],
  'font-weight': ['400', '700'],
};

export const colour = (random) => `#${random.below(0x1000000).toString(16).padStart(6, '0')}`;

/** Undefined if there is no way to change this one. */
export function otherValue(name, value, random) {
  if (value.includes('url(')) return undefined;
  if (KEYWORDS[name]) return random.pick(KEYWORDS[name].filter((keyword) => keyword !== value));
  if (HEX.test(value)) return value.replace(HEX, colour(random));
  const number = random.pick([...value.matchAll(NUMBER)].filter(([text]) => Number(text)));
  if (number) {
    const scaled = Number((Number(number[0]) * random.pick([0.6, 0.8, 1.25, 1.6])).toFixed(3));
    return value.slice(0, number.index) + scaled + value.slice(number.index + number[0].length);
  }
  if (/(color|background|bg)$/.test(name)) return colour(random);
  return LENGTH.test(name) ? `${2 + random.below(20)}px` : undefined;
}

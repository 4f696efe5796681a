// Whether a finding names the cause of an edit. It reads the finding's strings, whatever their fields are called.

/** Fields that say where or what sort, and the unchanged words around a change. */
const NOT_THE_CAUSE = new Set(['id', 'kind', 'example', 'context']);

function stringsIn(value) {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => (NOT_THE_CAUSE.has(key) ? [] : stringsIn(inner)));
}

/** Evens out the spellings that a stylesheet and the browser may give one selector. */
const plain = (text) =>
  text
    .toLowerCase()
    .replaceAll('::', ':')
    .replace(/["']/g, '')
    .replace(/\s*([>+~,])\s*/g, '$1')
    .replace(/\s+/g, ' ');

const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

function holds(strings, text, { before = '', after = '' }) {
  const pattern = new RegExp(before + literal(plain(text)) + after);
  return strings.some((string) => pattern.test(string));
}

const WHOLE_NAME = { before: '(?<![\\w-])', after: '(?![\\w-])' };
const WHOLE_NUMBER = { before: '(?<!\\d)', after: '(?!\\d)' };

function holdsSelector(strings, selector) {
  // `a` or `body` may be a word of any sentence, so a bare tag counts only as a field's whole value or list item.
  if (/^\w+$/.test(selector)) return strings.some((string) => string.split(',').includes(plain(selector)));
  return holds(strings, selector, WHOLE_NAME);
}

// Said in words: the `:hover` of a selector does not count.
const inWords = (words) => new RegExp(`(?<![\\w:.#-])(${words})(?![\\w-])`, 'i');
const FOCUS = inWords('focus|focused|focus-visible|focus-within');
const CONDITIONS = {
  hover: inWords('hover|hovered'),
  focus: FOCUS,
  'focus-visible': FOCUS,
  'focus-within': FOCUS,
  active: inWords('active|press|pressed'),
  checked: inWords('checked'),
  disabled: inWords('disabled'),
  invalid: inWords('invalid'),
  width: inWords('(below|above|under|over|from|between|at|up to) [\\d,.]{3,}( ?(to|and|–) ?[\\d,.]+)? px'),
  print: inWords('print|printed'),
  dark: inWords('dark'),
  motion: inWords('reduced motion'),
  cursor: inWords('cursor'),
};

export const namesCondition = ({ summary }, conditions = Object.keys(CONDITIONS)) =>
  conditions.some((condition) => CONDITIONS[condition].test(summary));

/** "Below 768 px" and "up to 767 px" tell the same breakpoint. */
const namesBreakpoint = ({ summary }, breakpoints) =>
  (summary.match(/\d[\d,]*/g) ?? []).some((found) =>
    breakpoints.some((breakpoint) => Math.abs(Number(found.replaceAll(',', '')) - breakpoint) <= 1),
  );

/** `cause` is { text }, { image }, { className }, { mentions } or { selectors, property?, conditions?, breakpoints? }. */
export function namesCause(finding, cause) {
  const { text, image, className, mentions, selectors, property, conditions, breakpoints } = cause;
  const strings = stringsIn(finding).map(plain);
  // An unexplained region names the element under it, whose classes or text may match by chance.
  if (finding.kind === 'visual') return false;
  if (conditions && !namesCondition(finding, conditions)) return false;
  if (breakpoints && namesBreakpoint(finding, breakpoints)) return true;
  if (mentions) return mentions.some((word) => holds([plain(finding.summary)], word, WHOLE_NAME));
  if (text) return holds(strings, text, /^\d+$/.test(text) ? WHOLE_NUMBER : {});
  if (image) return finding.kind === 'image' || holds(strings, image, {});
  if (className) return holds(strings, `.${className}`, { after: WHOLE_NAME.after }) || strings.includes(className);
  // A longhand names its shorthand: `padding-left` for an edit to `padding`.
  const namesProperty = !property || holds(strings, property, { before: WHOLE_NAME.before, after: '\\b' });
  return namesProperty && selectors.some((selector) => holdsSelector(strings, selector));
}

// A column of numbers that all changed by one offset, or by one factor.
import { say } from '../../messages/message.ts';
import type { Pattern } from './edit.ts';
import { exampleOf, inEveryLine } from './lines.ts';

/** Groups of three digits may be set apart by the mark that is not the decimal one. */
const SPELLINGS = [
  { number: /(?:(?<![\p{L}\d])[-−][¥$€£]?)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?/gu, point: '.' },
  { number: /(?:(?<![\p{L}\d])[-−][¥$€£]?)?(?:\d{1,3}(?:[. ]\d{3})+(?!\d)|\d+),\d{1,2}(?!\d)/gu, point: ',' },
];
/** Below this many units of its last digit, rounding would let nearly any number pass for a multiple. */
const MIN_TO_ROUND = 100;
const MAX_DIGITS = 12;

interface Amount {
  value: number;
  decimals: number;
}

interface Step {
  before: Amount;
  after: Amount;
}

function amountOf(text: string, point: string): Amount {
  const [whole = '', fraction = ''] = text.split(point).map((part) => part.replace(/\D/g, ''));
  const size = whole.length + fraction.length > MAX_DIGITS ? Number.NaN : Number(`${whole}.${fraction}`);
  return { value: /^[-−]/.test(text) ? -size : size, decimals: fraction.length };
}

/** The numbers that changed, if nothing else in the line did. */
function stepsIn(before: string, after: string): Step[] {
  const blanked = (line: string, number: RegExp) => line.replace(number, (text) => `${text.match(/[¥$€£]/) ?? ''}#`);
  const spelling = SPELLINGS.toReversed().find(({ number }) => blanked(before, number) === blanked(after, number));
  if (!spelling) return [];
  const { number, point } = spelling;
  const now = after.match(number) ?? [];
  return (before.match(number) ?? []).flatMap((was, i) =>
    was === now[i] ? [] : { before: amountOf(was, point), after: amountOf(now[i] ?? '', point) },
  );
}

const offsetOf = ({ before, after }: Step) =>
  Number((after.value - before.value).toFixed(Math.min(MAX_DIGITS, Math.max(before.decimals, after.decimals))));

function isMultiple({ before, after }: Step, factor: number, round: (value: number) => number): boolean {
  const inUnits = (value: number) => Number((value * 10 ** after.decimals).toFixed(4));
  const [expected, actual] = [inUnits(before.value * factor), inUnits(after.value)];
  return (Math.abs(actual) < MIN_TO_ROUND ? expected : round(expected)) === actual;
}

/** The last step of the selector. Only a cell's position tells its column; any other is that of its row. */
function columnOf(selector = ''): string {
  const last = selector.split(/[ >]+/).at(-1) ?? '';
  return /^t[dh]\b/.test(last) ? last : last.replace(/:nth-[\w-]+\(\d+\)|\d+/g, '');
}

export const numberShift = inEveryLine((line, { kind, selector }) => {
  if (kind !== 'number') return [];
  const steps = stepsIn(line.before.normalize('NFKC'), line.after.normalize('NFKC'));
  const [first] = steps;
  if (!first) return [];
  const pattern = (id: 'edit.higher' | 'edit.lower' | 'edit.factor', by: number, rounding?: string): Pattern => ({
    key: JSON.stringify([id, by, rounding, columnOf(selector)]),
    tell: (count) => ({ summary: say(id, { count, by: Math.abs(by), example: exampleOf(line) }) }),
  });
  const offset = offsetOf(first);
  const isOffset = offset && steps.every((step) => offsetOf(step) === offset);
  const ratio = first.after.value / first.before.value;
  const factors = new Set([1, 2, 3, 4].map((digits) => Number(ratio.toPrecision(digits))));
  // A site rounds one way throughout, so a number that is one off does not pass for rounded.
  const multiples = [...factors]
    .filter((factor) => factor > 0 && factor !== 1 && Number.isFinite(factor))
    .flatMap((factor) =>
      (['round', 'floor', 'ceil'] as const)
        .filter((rounding) => steps.every((step) => isMultiple(step, factor, Math[rounding])))
        .map((rounding) => pattern('edit.factor', factor, rounding)),
    );
  return [...(isOffset ? [pattern(offset > 0 ? 'edit.higher' : 'edit.lower', offset)] : []), ...multiples];
});

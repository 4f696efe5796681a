// Entries and baselines of release 016c9ff have no outcome. They lapse only where what they do hold proves another one.
import type { Finding, PageResult } from '../../model/report.ts';
import { type Lapse, lapseBetween } from './lapse.ts';

const NUMBER = /(?<![\w#.-])-?(?:\d*\.)?\d+/g;
const HEX = /^#([\da-f]{3}|[\da-f]{6})$/i;

const longHex = (colour: string) => (colour.length > 4 ? colour : colour.replace(/\w/g, '$&$&')).toLowerCase();

/** True only for two values of one form, as a build may respell a value or rename what it refers to. */
function surelyDiffer(a: string, b: string): boolean {
  if (HEX.test(a) && HEX.test(b)) return longHex(a) !== longHex(b);
  const [form, numbers] = [
    (value: string) => value.replace(NUMBER, '0').replaceAll(' ', ''),
    (value: string) => value.match(NUMBER)?.map(Number).join(),
  ];
  return !/url\(|…/.test(a + b) && form(a) === form(b) && numbers(a) !== numbers(b);
}

/** The value that starts the text. A comma or a bracket may be its own, so it ends only outside brackets. */
const VALUE = /^(?:[^(),;]|(?<! )\((?:[^()]|\([^()]*\))*\))+?(?=, [a-z-]+ [^→]+ → | \(|; | and \d+ more|$)/;

/** That release wrote a style's summary as `.note padding 12px → 16px (@media …, site.css:1)`. */
export function lapseFromSummary(summary: string, { style }: Finding): Lapse | undefined {
  if (!style || (style.rule && !summary.includes(`${style.rule} `))) return undefined;
  if (style.condition ? !summary.includes(`@media ${style.condition}`) : summary.includes('@media ')) return undefined;
  const changed = style.properties.flatMap(({ name, before, after }) => {
    const was = summary.split(` ${name} ${before} → `)[1]?.match(VALUE)?.[0];
    return was && surelyDiffer(was, after) ? { name, was, now: after } : [];
  });
  const values = (time: 'was' | 'now') => Object.fromEntries(changed.map((each) => [each.name, each[time]]));
  return lapseBetween(values('was'), values('now'));
}

/** A baseline's page lists each change of text, which tells how often it had this one. */
export function lapseFromChanges(was: PageResult, now: PageResult, { before, after }: Finding): Lapse | undefined {
  const [then = 0, count = 0] = [was, now].map(
    ({ content }) => content?.changes.filter((change) => change.before === before && change.after === after).length,
  );
  return then && count > then ? lapseBetween({ elements: `${then}` }, { elements: `${count}` }) : undefined;
}

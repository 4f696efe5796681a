// Whether a value is what was expected.
import type { Match } from '../model/journey-steps.ts';

/** A value that does not exist matches nothing but `present: false`, not even `not` or `lacks`. */
export function fits(value: string | undefined, match: Match, equals = (text: string) => text === value): boolean {
  const { is, not, contains, lacks, matches, present = true } = match;
  if (value === undefined || !present) return value === undefined && !present;
  return (
    (is === undefined || equals(is)) &&
    (not === undefined || !equals(not)) &&
    (contains === undefined || value.includes(contains)) &&
    (lacks === undefined || !value.includes(lacks)) &&
    (matches === undefined || new RegExp(matches).test(value))
  );
}

/** Such a match is already true of a page that has yet to do anything. */
export const isNegative = ({ not, lacks, present, is }: Match) =>
  not !== undefined || lacks !== undefined || present === false || is === '';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

export const atPath = (json: unknown, path: string[]): unknown =>
  path.reduce((value, key) => (isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined), json);

export const asText = (json: unknown): string | undefined => (typeof json === 'string' ? json : JSON.stringify(json));

/** Each wanted item needs an item of its own. */
function includesItems(items: unknown[], wanted: unknown[]): boolean {
  const takenBy = new Map<number, unknown>();
  const place = (one: unknown, tried: Set<number>): boolean =>
    items.some((item, index) => {
      if (tried.has(index) || !includes(item, one)) return false;
      tried.add(index);
      return (!takenBy.has(index) || place(takenBy.get(index), tried)) && !!takenBy.set(index, one);
    });
  return wanted.every((one) => place(one, new Set()));
}

/** The config's scalars are text, so `1` and `true` stand for the number and the boolean too. */
export function includes(json: unknown, subset: unknown): boolean {
  if (typeof subset === 'string') return !isObject(json) && json !== undefined && String(json) === subset;
  if (!isObject(subset)) return json === subset;
  if (!isObject(json) || Array.isArray(json) !== Array.isArray(subset)) return false;
  if (!Object.keys(subset).length) return !Object.keys(json).length;
  if (Array.isArray(json) && Array.isArray(subset)) return includesItems(json, subset);
  return Object.entries(subset).every(([key, part]) => includes(atPath(json, [key]), part));
}

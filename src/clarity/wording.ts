// Tells how the right answer's wording changed, in phrases that a reader would recognise.
import type { ClarityResult } from '../model/clarity.ts';
import { cut } from './text.ts';

const MOST_PHRASES = 10;
const SEPARATORS = /^[\s:：|｜/／・·,、–—-]+|[\s:：|｜/／・·,、–—-]+$/g;

const words = new Intl.Segmenter('ja', { granularity: 'word' });

/** Where `part` stands in `whole` as whole words, or -1. */
function placeOf(part: string, whole: string): number {
  if (!whole.includes(part)) return -1;
  const edges = new Set([...[...words.segment(whole)].map(({ index }) => index), whole.length]);
  return [...edges].find((at) => whole.startsWith(part, at) && edges.has(at + part.length)) ?? -1;
}

/** What is left of a phrase without the others that stand in it. */
function without(phrase: string, others: string[]): string[] {
  for (const other of others) {
    const at = placeOf(other, phrase);
    if (at < 0) continue;
    const rest = [phrase.slice(0, at), phrase.slice(at + other.length)].map((part) => part.replace(SEPARATORS, ''));
    return rest.filter(Boolean).flatMap((part) => without(part, others));
  }
  return [phrase];
}

function onlyIn(own: string[], others: string[]): string[] {
  const longestFirst = others.toSorted((a, b) => b.length - a.length);
  const rest = own
    .filter((phrase) => others.every((other) => placeOf(phrase, other) < 0))
    .flatMap((phrase) => without(phrase, longestFirst));
  return [...new Set(rest.map((phrase) => cut(phrase)))].slice(0, MOST_PHRASES);
}

export function wordingChange(before: string[], after: string[]): ClarityResult['wording'] {
  const [lost, gained] = [onlyIn(before, after), onlyIn(after, before)];
  return lost.length || gained.length ? { lost, gained } : undefined;
}

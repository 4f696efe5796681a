import { involvesNumber } from '../compare/text/numbers.ts';
import type { TextChange } from '../model/report.ts';
import { findingId, type Occurrence } from './occurrence.ts';

const MAX_QUOTE = 120;

export function shorten(text: string, length = MAX_QUOTE): string {
  const characters = [...text.slice(0, 2 * length + 2)];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

/** Context that holds noise is left out of the id, which must be the same on the next run. */
export function textFinding(
  { kind, before, after, selector, context }: TextChange,
  isAmidNoise = false,
): Occurrence['finding'] {
  const [was, is] = [shorten(before ?? ''), shorten(after ?? '')];
  const summaries = {
    changed: `production: ${was} → test: ${is}`,
    added: `"${is}"`,
    removed: `"${was}"`,
    moved: `"${is}"`,
  };
  return {
    id: findingId('text', kind, before, after, ...(isAmidNoise ? [] : [context?.leading, context?.trailing])),
    kind: kind !== 'changed' ? kind : involvesNumber(before, after) ? 'number' : 'text',
    summary: summaries[kind],
    selector,
    before,
    after,
    context,
  };
}

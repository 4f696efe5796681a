// Puts remembered values into a step.
import { withValues } from '../model/journey-steps.ts';

const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

export function filledIn<T>(part: T, values: ReadonlyMap<string, string>, spell = (text: string) => text): T {
  if (typeof part === 'string') return withValues(part, (name) => spell(values.get(name) ?? '')) as T;
  if (Array.isArray(part)) return part.map((item) => filledIn(item, values)) as T;
  if (typeof part !== 'object' || !part) return part;
  const entries = Object.entries(part).map(([key, item]) => [
    filledIn(key, values),
    filledIn(item, values, key === 'matches' ? literal : undefined),
  ]);
  return Object.fromEntries(entries);
}

// When two loads can be told to be the same without their pictures.
import type { LoadSummary } from '../model/recording.ts';

/** All that they were made from is equal, apart from what their stylesheets say. */
export function differAtMostInStylesheets({ fingerprint: a }: LoadSummary, { fingerprint: b }: LoadSummary): boolean {
  return !!a && !!b && a.state === b.state && a.responses === b.responses;
}

export function areSurelySame(one: LoadSummary, other: LoadSummary): boolean {
  const rest = ({ fingerprint }: LoadSummary) => JSON.stringify([fingerprint?.stylesheets, fingerprint?.size]);
  return differAtMostInStylesheets(one, other) && rest(one) === rest(other);
}

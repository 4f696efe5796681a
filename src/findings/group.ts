import { groupBy } from '../model/group-by.ts';
import type { Finding } from '../model/report.ts';
import { byHarm, movesMuch } from './harm.ts';

/** One at rest needs no condition to be told. One that shows breakage tells more than one that does not, and one with crops more than one without. */
const clarity = ({ where, breakage, example }: Finding) =>
  (where ? 0 : 16) +
  (breakage ? 8 : 0) +
  (example?.crops ? 4 : 0) +
  (movesMuch(example) ? 2 : 0) +
  (example?.share ?? 0);

export const clearest = (findings: Finding[]) =>
  findings.reduce((best, each) => (clarity(each) > clarity(best) ? each : best));

/** Joins findings that share an id. The result does not depend on which page finished first. */
export function groupFindings(findings: Finding[]): Finding[] {
  const inPageOrder = findings.toSorted((a, b) => (a.pages[0] ?? 0) - (b.pages[0] ?? 0));
  const byId = groupBy(inPageOrder, ({ id }) => id);
  return [...byId.values()]
    .map((occurrences) => ({
      ...clearest(occurrences),
      pages: [...new Set(occurrences.flatMap(({ pages }) => pages))].sort((a, b) => a - b),
    }))
    .sort(byHarm);
}

// Every word that the terminal and the HTML report say themselves.
import type { Check, FindingKind, Status } from '../model/report.ts';

export const figure = (value: number) => value.toLocaleString('en-US');
export const plural = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

const outOf = (count: number, total: number) =>
  total === 1 ? '1 page' : `${figure(count)} of ${plural(total, 'page')}`;

export const words = {
  status: { same: 'Same', changed: 'Changed', error: 'Could not compare' } satisfies Record<Status, string>,
  shortStatus: { same: 'same', changed: 'changed', error: 'error' } satisfies Record<Status, string>,
  kind: {
    number: 'Number',
    text: 'Text',
    added: 'Added',
    removed: 'Removed',
    moved: 'Moved',
    visual: 'Visual',
  } satisfies Record<FindingKind, string>,
  only: {
    content: 'Only text and numbers were checked.',
    numbers: 'Only numbers were checked.',
    visual: 'Only pixels were checked.',
  } satisfies Record<Check, string>,

  nothingCompared: 'No pages were compared',
  noChanges: (pages: number) => `No changes on ${plural(pages, 'page')}`,
  changesOn: (changes: number, changed: number, total: number) =>
    `${changes ? plural(changes, 'change') : 'Changes'} on ${outOf(changed, total)}`,
  failedOf: (failed: number, total: number) => `${outOf(failed, total)} could not be compared`,
  andFailed: (changes: string, failed: number) => `${changes}; ${figure(failed)} could not be compared`,

  pages: (count: number) => plural(count, 'page'),
  andMore: (count: number) => `and ${figure(count)} more`,
  moreInReport: (count: number) => `and ${figure(count)} more in the report`,
  samePages: (count: number) => `${plural(count, 'page')} ${count === 1 ? 'is' : 'are'} the same.`,
  noiseSetAside: (count: number) => `${plural(count, 'varying element')} ${count === 1 ? 'was' : 'were'} set aside`,
  changes: 'Changes',
  notes: 'Notes',
  report: 'Report',
  accepted: 'accepted',
};

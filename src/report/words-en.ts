import type { Lang } from '../model/lang.ts';
import type { Check, FindingKind, SetAsideReason, Status } from '../model/report.ts';
import { figure, percent, plural } from './figures.ts';
import { english as parts } from './parts/words-en.ts';

const outOf = (count: number, total: number) =>
  total === 1 ? '1 page' : `${figure(count)} of ${plural(total, 'page')}`;

export const english = {
  ...parts,
  lang: 'en' as Lang,
  side: { production: 'Production', test: 'Test', both: 'Both sides' },
  status: { same: 'Same', changed: 'Changed', error: 'Could not compare' } satisfies Record<Status, string>,
  verdict: { same: 'Same', changed: 'Changed', error: 'Incomplete' } satisfies Record<Status, string>,
  shortStatus: { same: 'same', changed: 'changed', error: 'error' } satisfies Record<Status, string>,
  kind: {
    number: 'Number',
    text: 'Text',
    added: 'Added',
    removed: 'Removed',
    moved: 'Moved',
    style: 'Style',
    image: 'Image',
    font: 'Font',
    canvas: 'Canvas',
    link: 'Link',
    form: 'Form',
    title: 'Title',
    redirect: 'Redirect',
    step: 'Step',
    file: 'PDF',
    markup: 'Markup',
    breakage: 'Broken',
    visual: 'Visual',
  } satisfies Record<FindingKind, string>,
  only: {
    content: 'Only text and numbers were checked.',
    numbers: 'Only numbers were checked.',
    visual: 'Only pixels were checked.',
  } satisfies Record<Check, string>,

  shard: (index: number, count: number, total: number) =>
    `This is shard ${index}/${count} of a list of ${plural(total, 'page')}. Merge the shards for the whole result.`,
  carried: (pages: number, since: string) =>
    `${plural(pages, 'page')} ${pages === 1 ? 'was' : 'were'} not compared again, having been the same in an earlier run (${since}).`,
  markupHeading: 'Markup changes that do not fail the run',
  markupAdvice:
    'No pixel shows these, but search engines, screen readers and servers meet them. `markup: fail` makes them count.',
  notAgain: 'not compared again',

  nothingCompared: 'No pages were compared',
  noChanges: (pages: number, butKnown = false) => `No ${butKnown ? 'new ' : ''}changes on ${plural(pages, 'page')}`,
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

  standing: { accepted: 'Accepted', alreadyDifferent: 'Already different' },
  alreadyLead: 'The baseline had these too, so they do not fail.',
  showChanges: (count: number) => `Show ${plural(count, 'change')}`,
  reason: 'Reason',
  element: 'Element',
  rule: 'Rule',
  source: 'Source',
  onProduction: '(on production)',
  broken: 'Broken',
  restMoved: (by: number) => `the rest moved ${by > 0 ? 'down' : 'up'} ${figure(Math.abs(by))} px, unchanged`,
  brokeSince: (pages: number) => `accepted before it broke something on ${plural(pages, 'page')}`,
  lapsed: 'No longer accepted',
  affects: 'Affects',
  joined: (count: number) => `${plural(count, 'change')} told as one`,
  suchAs: (joined: string, example: string) => `${joined}, such as ${example}`,
  foreignSummary: (file: string) =>
    `Warning: ${file} is not pageparity's, so no summary was written. Move it, or choose another \`out\`.`,
  acceptedElsewhere: (pages: number) => `accepted on ${plural(pages, 'other page')}`,
  alreadyElsewhere: (pages: number) => `already different on ${plural(pages, 'other page')}`,
  toAccept: 'If all of these are intended (else leave ids out):',
  ifIntended: 'If intended:',
  acceptWhere:
    'Run the commands in your repository. If this report is not in its usual folder, add --out with the folder.',
  ifMissing: (kind: string) => `if ${kind} on purpose:`,
  stale: 'Accepted, but no longer found',
  toPrune: 'To drop these:',

  accept: {
    added: (id: string, pages: number) => `Accepted ${id} on ${plural(pages, 'page')}`,
    known: (id: string, pages: number) => `Already accepted ${id} on ${plural(pages, 'page')}`,
    dropped: (id: string, pages: number) => `Dropped ${id} on ${plural(pages, 'page')}`,
    withBreakage: (kinds: string[]) => `, with its breakage (${kinds.join(', ')})`,
    nothingToDrop: 'Nothing to drop: the last run found no stale entry that is still in the file.',
    wrote: (file: string) => `Wrote ${file}. Commit it; it counts from the next run.`,
  },
  stopping: 'Stopping and writing the report. Interrupt again to quit at once.',
  /** Ends the first, and adds the second if there is one. */
  sentences: (first: string, second = '') => `${first}. ${second}`.trim(),

  warning: 'Warning',
  borrowed: 'Test takes stylesheets or scripts from production.',
  likelyCause: 'Likely cause',
  blockedHeading: 'Blocked requests',
  routine: (pages: number, total: number) => `(${outOf(pages, total)})`,
  landedOn: { production: 'production landed on', test: 'test landed on', both: 'both sides landed on' },
  ifEnvironment: 'If the environments differ in this on purpose, add to pageparity.yml:',
  toSkipNoise: 'To skip for good, put this in pageparity.yml:',

  onPages: (count: number) => `On ${plural(count, 'page')}`,
  moreInJson: (count: number) => `${figure(count)} more in report.json`,
  setAsideOnPage: (count: number) => `${figure(count)} set aside`,
  noteCount: (count: number) => plural(count, 'note'),
  took: (ms: number) =>
    ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`,

  textChanges: (count: number) => plural(count, 'text change'),
  setAsideHeading: 'Set aside',
  setAsideAdvice: 'These differences do not count, each for the reason given. Every other one is told as a change.',
  toSkipVarying: 'To skip what varies for good, put this in pageparity.yml:',
  setAsideReason: {
    varies: 'varies between loads',
    moved: 'only moved',
    sliver: 'off by under a pixel',
    rendition: 'the same picture',
    'dev-tools': 'development tool',
    'relative-time': 'same instant',
    ignored: 'ignored',
    unchecked: 'not checked',
    tolerated: 'tolerated',
  } satisfies Record<SetAsideReason, string>,
  setAsideCount: (count: number, reasons: (readonly [string, number])[]) =>
    `${plural(count, 'difference')} ${count === 1 ? 'was' : 'were'} set aside (${reasons.map(([reason, own]) => `${reason}: ${figure(own)}`).join(', ')}).`,
  unseen: (count: number) =>
    `On ${plural(count, 'page')}, a request for data, a frame, a script or a stylesheet failed on both sides, so what it would have shown was not compared. The notes name it.`,

  shareOfPixels: (ratio: number) => `${percent(ratio)} of pixels`,
  cropAlt: { production: 'The spot on production', test: 'The spot on test' },
};

// Collects what each page came to, and tells it as it may leave the run.

import { applyKnown } from '../../findings/accepted.ts';
import { Ledger, NOTHING_KNOWN } from '../../findings/ledger.ts';
import type { Message } from '../../messages/message.ts';
import { mapAllWords } from '../../messages/render.ts';
import type { Known } from '../../model/acceptance.ts';
import { pageKeys } from '../../model/page-key.ts';
import type { ForMerge, PageResult, Report, Trace } from '../../model/report.ts';
import { both } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import { markupAcross } from '../markup/across-pages.ts';
import type { PageOutcome } from '../page/context.ts';
import { pageError } from '../page/failure.ts';
import { assemble, type Entry, judged, onPage } from './assemble.ts';
import { Landings, landingInPlace, landingOf } from './landings.ts';
import { warnOfUnmatched } from './unmatched.ts';

/** Our own words and file names. A short secret may occur in them by chance, and hiding it would break the report. */
const OURS = new Set([
  'status',
  'side',
  'onlyIn',
  'kind',
  'id',
  'viewport',
  'images',
  'crops',
  'query',
  'carriedFrom',
  'lang',
  'files',
  'at',
  'actions',
  'option',
]);

/** What names a page of the list. */
export type Listed = Pick<Target, 'production' | 'test' | 'state'> & { viewport: { name: string } };

const entryFor = ({ production, test, viewport, state }: Listed) => ({
  production,
  test,
  viewport: viewport.name,
  state,
});

/** For each target, the index of the first that has the same key. */
function firstAlike(targets: Listed[], keyOf: (target: Listed) => string): number[] {
  const firsts = new Map<string, number>();
  return targets.map(keyOf).map((key, index) => firsts.get(key) ?? (firsts.set(key, index) && index));
}

export class Results {
  private readonly finished = new Map<number, Entry>();
  private readonly landings = new Landings();
  private readonly ledger: Ledger;
  private readonly keys: string[];
  private readonly starts: number[];
  private readonly firstWithUrl;
  private readonly firstWithPath;

  constructor(
    private readonly targets: Listed[],
    private readonly redact: (text: string) => string,
    private readonly known: Known = NOTHING_KNOWN,
  ) {
    this.ledger = new Ledger(known);
    this.keys = pageKeys(this.withoutSecrets(targets.map(entryFor)));
    this.starts = firstAlike(targets, ({ production, test, viewport }) => `${production} ${test} ${viewport.name}`);
    this.firstWithUrl = both((side) => firstAlike(targets, (target) => target[side]));
    this.firstWithPath = firstAlike(targets, ({ production }) => production.replace(/\?[^#]*/, ''));
  }

  get count() {
    return this.finished.size;
  }

  /** Returns the page as it stands now; later pages may still show that it went astray. */
  add(index: number, target: Listed, outcome: PageOutcome): PageResult {
    // A copy: a few words cut from a page's text would otherwise keep all of that text in memory.
    const entry: Entry = JSON.parse(JSON.stringify(this.entryOf(index, target, outcome)));
    this.finished.set(index, entry);
    this.landings.add(entry.trace);
    const { page, trace } = judged(entry, this.landings);
    const findings = [...trace.findings.map((each) => onPage(each, 0)), ...markupAcross([{ page, trace }]).findings];
    const alone = { pages: [this.withoutSecrets(page)], findings };
    return this.ledger.judge(alone, this.keys.slice(index, index + 1)).pages[0] as PageResult;
  }

  /** `unfinished` is the error of the pages that have no result. A shard gives its `part` of the list. */
  report(
    run: Report['run'],
    unfinished: Message,
    part?: { indexes: number[] } & Omit<ForMerge, 'traces'>,
    others: Pick<Report, 'journeys' | 'clarity'> = {},
  ): Report {
    const indexes = part?.indexes ?? [...this.targets.keys()];
    const result = { status: 'error', error: pageError('both', unfinished) } as const;
    const entries = indexes.map(
      (index) =>
        this.finished.get(index) ?? this.entryOf(index, this.targets[index] as Listed, { result, findings: [] }),
    );
    const { traces, ...found } = assemble(this.withoutSecrets(entries));
    const keys = indexes.map((index) => this.keys[index] ?? '');
    return {
      ...applyKnown(
        { run: warnOfUnmatched(run, found.pages), ...found, ...this.withoutSecrets(others) },
        this.known,
        keys,
      ),
      forMerge: part && { list: part.list, lang: part.lang, traces },
    };
  }

  private entryOf(index: number, target: Listed, { result, findings, markup, loginForm }: PageOutcome): Entry {
    const page = { ...entryFor(target), ...result };
    // Where a state's own steps lead is no sign of anything.
    const landings = page.state === 'default' ? this.landingsOf(index, page, loginForm) : undefined;
    return { page, trace: { index, start: this.starts[index] ?? index, findings, markup, landings } };
  }

  private landingsOf(index: number, page: PageResult, loginForm?: string): Trace['landings'] {
    const { landed, production } = page;
    const sent = landed && both((side) => landingOf(page[side], landed[side], this.firstWithUrl[side][index] ?? index));
    if (!loginForm || sent?.production) return sent;
    return { ...sent, production: landingInPlace(production, loginForm, this.firstWithPath[index] ?? index) };
  }

  withoutSecrets<T>(value: T): T {
    if (typeof value === 'string') return this.redact(value) as T;
    if (Array.isArray(value)) return value.map((item) => this.withoutSecrets(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    const isOurs = (key: string, item: unknown) =>
      OURS.has(key) ||
      (key === 'state' && item === 'default') ||
      (key === 'reason' && typeof item === 'string') ||
      item === 'none';
    const entries = Object.entries(value).map(([key, item]) => [
      key,
      isOurs(key, item)
        ? item
        : key === 'messages' && item
          ? mapAllWords(item, this.redact)
          : this.withoutSecrets(item),
    ]);
    return Object.fromEntries(entries);
  }
}

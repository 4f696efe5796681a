// Decides which findings fail a run, given what was accepted and what the baseline had.
import type { Acceptance, Known } from '../model/acceptance.ts';
import { pageKeys } from '../model/page-key.ts';
import type { BreakageKind, Finding, PageResult, Report, StaleEntry } from '../model/report.ts';
import { absenceOf, missingPages } from './kinds/page.ts';

type Found = Pick<Report, 'pages' | 'findings'>;

export const NOTHING_KNOWN: Known = { accepted: [], alsoAccepted: [] };

const brokenPages = ({ brokenOn, breakage = [], pages }: Finding) =>
  Object.entries(brokenOn ?? Object.fromEntries(breakage.map(({ kind }) => [kind, pages]))) as [
    BreakageKind,
    number[],
  ][];

/** What accepts the finding on each of its `pages` as it is now. `keys` are the `pageKeys` of the report's pages. */
export function acceptanceOf(finding: Finding, keys: string[]): Acceptance {
  const own = new Set(finding.pages);
  const named = (pages: number[]) => [...new Set(pages.flatMap((page) => (own.has(page) && keys[page]) || []))];
  const breakage = brokenPages(finding)
    .map(([kind, pages]) => [kind, named(pages)] as const)
    .filter(([, pages]) => pages.length);
  return {
    id: finding.id,
    summary: finding.summary,
    pages: named(finding.pages),
    breakage: breakage.length ? Object.fromEntries(breakage) : undefined,
  };
}

const mark = (id: string, key = '', breakage = '') => `${id} ${breakage} ${key}`;

/** The reason, if any, for each change and each breakage on each page. */
function marksOf(entries: Acceptance[]): Map<string, string | undefined> {
  const marks = new Map<string, string | undefined>();
  for (const { id, reason, pages, breakage = {} } of entries) {
    for (const key of pages) marks.set(mark(id, key), reason ?? marks.get(mark(id, key)));
    for (const [kind, keys] of Object.entries(breakage)) for (const key of keys) marks.set(mark(id, key, kind), reason);
  }
  return marks;
}

export const unlessEmpty = <T>(items: T[]) => (items.length ? items : undefined);

export class Ledger {
  private readonly accepted;
  private readonly baseline;

  constructor({ accepted, alsoAccepted, baseline }: Known) {
    const keys = pageKeys(baseline?.pages ?? []);
    this.accepted = marksOf([...accepted, ...alsoAccepted]);
    this.baseline = marksOf(baseline?.findings.map((finding) => acceptanceOf(finding, keys)) ?? []);
  }

  /** Whatever an earlier judgement left in `found` is decided anew. */
  judge(found: Found, keys: string[]): Found {
    const absences = found.pages.map(absenceOf);
    const absenceIds = new Set(absences.map((absence) => absence?.id));
    const changes = found.findings.filter(({ id }) => !absenceIds.has(id)).map((each) => this.standing(each, keys));
    const failing = new Set<number>();
    for (const { pages, acceptedOn = [], alreadyDifferentOn = [] } of changes) {
      const passing = new Set([...acceptedOn, ...alreadyDifferentOn]);
      for (const page of pages) if (!passing.has(page)) failing.add(page);
    }
    const withFindings = new Set(changes.flatMap(({ pages }) => pages));

    const unaccepted = found.pages.map(({ acceptedError, ...page }, index): PageResult => {
      const error = page.error ?? acceptedError;
      if (error) return { ...page, status: 'error', error: { ...error, id: absences[index]?.id } };
      return withFindings.has(index) ? { ...page, status: failing.has(index) ? 'changed' : 'same' } : page;
    });
    const gone = missingPages(unaccepted).flatMap((finding) => {
      const pages = finding.pages.filter((page) => this.accepted.has(mark(finding.id, keys[page])));
      return pages.length ? this.standing({ ...finding, pages }, keys) : [];
    });
    const excused = new Set(gone.flatMap(({ pages }) => pages));
    const pages = unaccepted.map((page, index): PageResult => {
      const { error, ...rest } = page;
      return excused.has(index) ? { ...rest, status: 'same', acceptedError: error } : page;
    });
    return { pages, findings: [...changes, ...gone] };
  }

  private standing(finding: Finding, keys: string[]): Finding {
    const { id, pages } = finding;
    const broken = brokenPages(finding).map(([kind, on]) => ({ kind, on: new Set(on) }));
    const covers = (marks: Map<string, unknown>, page: number) =>
      marks.has(mark(id, keys[page])) &&
      broken.every(({ kind, on }) => !on.has(page) || marks.has(mark(id, keys[page], kind)));
    const accepted = pages.filter((page) => covers(this.accepted, page));
    const others = pages.filter((page) => !covers(this.accepted, page));
    const already = others.filter((page) => covers(this.baseline, page));
    const brokeSince = others.filter((page) => this.accepted.has(mark(id, keys[page])) && !covers(this.baseline, page));
    const reasons = new Set(accepted.flatMap((page) => this.accepted.get(mark(id, keys[page])) ?? []));
    return {
      ...finding,
      accepted: accepted.length === pages.length || undefined,
      acceptedOn: unlessEmpty(accepted),
      reason: [...reasons].join('; ') || undefined,
      brokeSinceOn: unlessEmpty(brokeSince),
      alreadyDifferent: already.length === pages.length || undefined,
      alreadyDifferentOn: unlessEmpty(already),
    };
  }
}

/** An entry is stale only on a page that this run compared, with the same checks, and did not find it on. */
export function staleEntries(
  { pages, findings }: Found,
  { only }: Report['run'],
  keys: string[],
  entries: Acceptance[],
): StaleEntry[] {
  const compared = new Set(keys);
  for (const [index, page] of pages.entries()) if (page.error || page.acceptedError) compared.delete(keys[index] ?? '');
  const seen = new Set(findings.flatMap(({ id, pages }) => pages.map((page) => mark(id, keys[page]))));
  return entries.flatMap((entry) => {
    const { id, summary } = entry;
    const stale = entry.pages.filter((key) => compared.has(key) && !seen.has(mark(id, key)));
    return entry.only === only && stale.length ? { id, summary, pages: stale } : [];
  });
}

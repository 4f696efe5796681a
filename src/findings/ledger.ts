// Decides which findings fail a run, given what was accepted and what the baseline had.
import { say } from '../messages/message.ts';
import { withEnglish } from '../messages/render.ts';
import type { Acceptance, Known } from '../model/acceptance.ts';
import { groupBy } from '../model/group-by.ts';
import { membersOf } from '../model/members.ts';
import { namesOf, pageKeys } from '../model/page-key.ts';
import type { BreakageKind, Finding, PageResult, Report, StaleEntry } from '../model/report.ts';
import { acceptancesOf, brokenPages } from './acceptances.ts';
import { absenceOf, missingPages } from './kinds/page.ts';
import { type Lapse, lapseBetween } from './outcomes/lapse.ts';
import { lapseFromChanges, lapseFromSummary } from './outcomes/unbound.ts';

type Found = Pick<Report, 'pages' | 'findings'>;

export const NOTHING_KNOWN: Known = { accepted: [], alsoAccepted: [] };

const mark = (id: string, key = '') => `${id} ${key}`;

/** The entries for each change on each page. */
function byMark(entries: Acceptance[]): Map<string, Acceptance[]> {
  const marks = new Map<string, Acceptance[]>();
  for (const entry of entries) {
    for (const key of entry.pages) marks.set(mark(entry.id, key), [...(marks.get(mark(entry.id, key)) ?? []), entry]);
  }
  return marks;
}

/** What the entries for a change on a page make of it. */
interface Cover {
  /** Those for the outcome that it has now. */
  holding: Acceptance[];
  /** They accept all that it breaks there, too. */
  isWhole: boolean;
  /** Set if there are entries, and none of them holds. */
  lapse?: Lapse;
}

function lapseOf({ outcome, summary = '' }: Acceptance, finding: Finding, page: number): Lapse | undefined {
  const now = finding.outcomes?.[page];
  return outcome && now ? lapseBetween(outcome, now) : lapseFromSummary(summary, finding);
}

function coverOf(entries: Acceptance[], lapses: (Lapse | undefined)[], names: string[], broken: BreakageKind[]): Cover {
  const holding = entries.filter((_, index) => !lapses[index]);
  // An entry with no outcome was written before lost contrast was a breakage, and accepted it with the colour.
  const isAccepted = (kind: BreakageKind) =>
    holding.some(
      ({ breakage, outcome }) =>
        names.some((name) => breakage?.[kind]?.includes(name)) || (kind === 'unreadable' && !outcome),
    );
  return {
    holding,
    isWhole: holding.length > 0 && broken.every(isAccepted),
    lapse: holding.length ? undefined : lapses[0],
  };
}

export const unlessEmpty = <T>(items: T[]) => (items.length ? items : undefined);

export class Ledger {
  private readonly accepted;
  private readonly baseline;
  private readonly baselinePages;

  constructor({ accepted, alsoAccepted, baseline }: Known) {
    const keys = pageKeys(baseline?.pages ?? []);
    this.accepted = byMark([...accepted, ...alsoAccepted]);
    this.baseline = byMark(baseline?.findings.flatMap((finding) => acceptancesOf(finding, keys)) ?? []);
    this.baselinePages = new Map(baseline?.pages.map((page, index) => [keys[index], page]));
  }

  /** Whatever an earlier judgement left in `found` is decided anew. */
  judge(found: Found, keys: string[]): Found {
    const absences = found.pages.map(absenceOf);
    const absenceIds = new Set(absences.map((absence) => absence?.id));
    const changes = found.findings
      .filter(({ id }) => !absenceIds.has(id))
      .map((each) => this.standing(each, found.pages, keys));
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
      const pages = finding.pages.filter((page) =>
        namesOf(found.pages[page], keys[page]).some((name) => this.accepted.has(mark(finding.id, name))),
      );
      return pages.length ? this.standing({ ...finding, pages }, found.pages, keys) : [];
    });
    const excused = new Set(gone.flatMap(({ pages }) => pages));
    const pages = unaccepted.map((page, index): PageResult => {
      const { error, ...rest } = page;
      return excused.has(index) ? { ...rest, status: 'same', acceptedError: error } : page;
    });
    return { pages, findings: [...changes, ...gone] };
  }

  private standing(finding: Finding, results: PageResult[], keys: string[]): Finding {
    const { id, pages } = finding;
    const breakage = brokenPages(finding).map(([kind, on]) => ({ kind, on: new Set(on) }));
    const own = pages.map((page) => {
      const key = keys[page] ?? '';
      const broken = breakage.flatMap(({ kind, on }) => (on.has(page) ? kind : []));
      const names = namesOf(results[page], key);
      const entries = names.flatMap((name) => this.accepted.get(mark(id, name)) ?? []);
      const earlier = this.baseline.get(mark(id, key)) ?? [];
      const [was, now] = [this.baselinePages.get(key), results[page]];
      const lapses = entries.map((entry) => lapseOf(entry, finding, page));
      const sinceBaseline = earlier.map(
        (entry) =>
          lapseOf(entry, finding, page) ??
          (was && now && !entry.outcome ? lapseFromChanges(was, now, finding) : undefined),
      );
      return {
        page,
        broken,
        hasEntries: entries.length + earlier.length > 0,
        file: coverOf(entries, lapses, names, broken),
        baseline: coverOf(earlier, sinceBaseline, [key], broken),
      };
    });
    // What was accepted in a listed viewport or state is no news when exploring finds it from the same URL.
    const isExplored = (page: number) => !!finding.outcomes?.[page]?.where;
    const passingListed = own.filter(
      ({ page, file, baseline }) => !isExplored(page) && (file.isWhole || baseline.isWhole),
    );
    const byUrl = groupBy(passingListed, ({ page }) => results[page]?.production);
    const covers = own.map((cover) => {
      const listed =
        isExplored(cover.page) && !cover.hasEntries ? byUrl.get(results[cover.page]?.production) : undefined;
      const alike = listed?.find(({ broken }) => cover.broken.every((kind) => broken.includes(kind)));
      return alike ? { ...alike, page: cover.page } : cover;
    });
    const passing = covers.filter(({ file }) => file.isWhole);
    const accepted = passing.map(({ page }) => page);
    const already = covers.flatMap(({ page, file, baseline }) => (!file.isWhole && baseline.isWhole ? page : []));
    const failing = covers.filter(({ file, baseline }) => !file.isWhole && !baseline.isWhole);
    const brokeSince = failing.flatMap(({ page, file }) => (file.holding.length ? page : []));
    const reasons = new Set(passing.flatMap(({ file }) => file.holding.findLast(({ reason }) => reason)?.reason ?? []));
    const lapses = failing.flatMap(({ page, file, baseline }) => {
      const lapse = file.lapse ?? baseline.lapse;
      return lapse
        ? { page, ...withEnglish({ message: say(file.lapse ? 'lapse.accepted' : 'lapse.baseline', lapse) }) }
        : [];
    });
    const lapsed = [...groupBy(lapses, ({ message }) => message)].map(([message, alike]) => ({
      message,
      messages: alike[0]?.messages,
      pages: alike.map(({ page }) => page),
    }));
    return {
      ...finding,
      accepted: accepted.length === pages.length || undefined,
      acceptedOn: unlessEmpty(accepted),
      reason: [...reasons].join('; ') || undefined,
      brokeSinceOn: unlessEmpty(brokeSince),
      alreadyDifferent: already.length === pages.length || undefined,
      alreadyDifferentOn: unlessEmpty(already),
      lapsed: unlessEmpty(lapsed),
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
  const names = pages.map((page, index) => namesOf(page, keys[index]));
  const compared = new Set(names.flat());
  for (const [index, page] of pages.entries()) {
    if (page.error || page.acceptedError) for (const name of names[index] ?? []) compared.delete(name);
  }
  const seen = new Set(
    findings
      .flatMap(membersOf)
      .flatMap(({ id, pages }) => pages.flatMap((page) => names[page] ?? []).map((name) => mark(id, name))),
  );
  return entries.flatMap((entry) => {
    const { id, summary } = entry;
    const stale = entry.pages.filter((key) => compared.has(key) && !seen.has(mark(id, key)));
    return entry.only === only && stale.length ? { id, summary, pages: stale } : [];
  });
}

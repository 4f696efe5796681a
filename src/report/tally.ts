// What every view of a report says about it: counts, the headline, groups and labels.
import { domainToUnicode } from 'node:url';
import { decodeLetters, type PageIdentity } from '../model/page-key.ts';
import type { Finding, Note, PageError, PageResult, Report, Status } from '../model/report.ts';
import type { Side } from '../model/sides.ts';
import { type ClarityCounts, clarityCounts, type JourneyCounts, journeyCounts } from './parts/counts.ts';
import { oneLine } from './plain-text.ts';
import { type Words, wordsOf } from './words.ts';

export interface Tally extends Record<Status, number> {
  pages: number;
  /** Those that fail on at least one page. */
  findings: number;
  /** A finding that is accepted for some of its pages counts here too. */
  accepted: number;
  alreadyDifferent: number;
  stale: number;
  /** Varying elements that were set aside; one selector counts once, however many pages have it. */
  noise: number;
  journeys: JourneyCounts;
  clarity: ClarityCounts;
}

export type Standing = 'failing' | 'accepted' | 'alreadyDifferent';

/** Each finding with only the pages on which it has that standing, so it may be in more than one list. */
export function sortFindings(report: Report): Record<Standing, Finding[]> {
  const sorted: Record<Standing, Finding[]> = { failing: [], accepted: [], alreadyDifferent: [] };
  for (const finding of report.findings) {
    const { pages, acceptedOn: accepted = finding.accepted ? pages : [], alreadyDifferentOn = [] } = finding;
    const passing = new Set([...accepted, ...alreadyDifferentOn]);
    const failing = pages.filter((page) => !passing.has(page));
    if (failing.length) sorted.failing.push({ ...finding, pages: failing });
    if (accepted.length) sorted.accepted.push({ ...finding, pages: accepted });
    if (alreadyDifferentOn.length) sorted.alreadyDifferent.push({ ...finding, pages: alreadyDifferentOn });
  }
  return sorted;
}

export function tally(report: Report): Tally {
  const statuses = { same: 0, changed: 0, error: 0 };
  for (const page of report.pages) statuses[page.status]++;
  const { failing, accepted, alreadyDifferent } = sortFindings(report);
  return {
    ...statuses,
    pages: report.pages.length,
    findings: failing.length,
    accepted: accepted.length,
    alreadyDifferent: alreadyDifferent.length,
    stale: report.stale?.length ?? 0,
    noise: noiseGroups(report).length,
    journeys: journeyCounts(report.journeys ?? []),
    clarity: clarityCounts(report.clarity?.checks ?? []),
  };
}

/** Such as "3 changes on 41 of 120 pages; 2 journeys passed". It never says "no changes" while anything is amiss. */
export function headline(report: Report): string {
  const words = wordsOf(report);
  const counts = tally(report);
  const { pages, same, accepted, alreadyDifferent, journeys, clarity } = counts;
  const checks = report.clarity?.checks ?? [];
  // A check that warns or fails draws the eye already.
  const reworded = checks.filter(({ wording, status }) => wording && ['passed', 'skipped'].includes(status)).length;
  const remarks = [
    reworded > 0 && words.clarity.reworded(reworded),
    !report.clarity?.gates && clarity.failed + clarity.error > 0 && words.clarity.informing,
  ].flatMap((remark) => remark || []);
  const others = [
    { ...journeys, text: words.journey.told(journeys), isWell: journeys.passed === journeys.total },
    {
      ...clarity,
      text: words.remarked(words.clarity.told(clarity), remarks),
      isWell: clarity.passed === clarity.total,
    },
  ].filter(({ total }) => total > 0);
  if (others.length === 0) return pagesClause(counts, words);
  const isAside = same === pages && others.some(({ isWell }) => !isWell);
  const text = isAside ? words.pagesPassed(pages, accepted + alreadyDifferent > 0) : pagesClause(counts, words);
  const clauses = [...(pages ? [{ text, isWell: same === pages }] : []), ...others];
  return words.clauses(clauses.sort((a, b) => Number(a.isWell) - Number(b.isWell)).map((clause) => clause.text));
}

function pagesClause({ pages, changed, error, findings, accepted, alreadyDifferent }: Tally, words: Words): string {
  if (pages === 0) return words.nothingCompared;
  if (changed === 0)
    return error ? words.failedOf(error, pages) : words.noChanges(pages, accepted + alreadyDifferent > 0);
  const changes = words.changesOn(findings, changed, pages);
  return error ? words.andFailed(changes, error) : changes;
}

/** `pages` are indexes into the report's. */
export type Group<T> = T & { pages: number[] };

/** In order of first appearance. */
export function groupPages<T>(
  report: Report,
  itemsOf: (page: PageResult) => T[] | undefined,
  keyOf: (item: T) => string,
) {
  const groups = new Map<string, Group<T>>();
  report.pages.forEach((page, index) => {
    for (const item of itemsOf(page) ?? []) {
      const group = groups.get(keyOf(item)) ?? { ...item, pages: [] };
      if (group.pages.at(-1) !== index) group.pages.push(index);
      groups.set(keyOf(item), group);
    }
  });
  return [...groups.values()];
}

/** One entry per message, so that an origin that is down is told once. */
export const errorGroups = (report: Report): Group<PageError>[] =>
  groupPages(
    report,
    (page) => page.error && [page.error],
    (error) => error.message,
  );

export const noteGroups = (report: Report): Group<Note>[] =>
  groupPages(
    report,
    (page) => page.notes,
    (note) => `${note.side} ${note.message}`,
  );

export const noiseGroups = (report: Report): Group<{ selector: string }>[] =>
  groupPages(
    report,
    (page) => page.noise,
    (noise) => noise.selector,
  );

/** A kind that a later release wrote is shown by its name. */
export function kindLabel(kind: string, words: Words): string {
  const labels: Record<string, string> = words.kind;
  return (Object.hasOwn(labels, kind) && labels[kind]) || oneLine(kind.charAt(0).toUpperCase() + kind.slice(1));
}

function readableParts(address: string) {
  if (!URL.canParse(address)) return { scheme: '', host: '', path: oneLine(address) };
  const url = new URL(address);
  return {
    scheme: `${url.protocol}//`,
    host: (domainToUnicode(url.hostname) || url.hostname) + (url.port && `:${url.port}`),
    path: decodeLetters(url.pathname + url.search + url.hash),
  };
}

/** The URL as an address bar shows it: Japanese hosts and paths decoded, and no password. */
export function readableUrl(address: string): string {
  const { scheme, host, path } = readableParts(address);
  return scheme + host + path;
}

/** The distinct origins of one side, readable, in list order. */
export function origins(report: Report, side: Side): string[] {
  const parts = report.pages.map((page) => readableParts(page[side]));
  return [...new Set(parts.map(({ scheme, host }) => scheme + host))].filter(Boolean);
}

/** Such as "/pricing" or "/pricing (mobile, menu)"; the default viewport and state go unsaid. */
export function pageLabel(
  page: PageIdentity,
  { withHost = false, viewportName = (name: string) => name } = {},
): string {
  const { host, path } = readableParts(page.production);
  const variant = [
    page.viewport !== 'desktop' && viewportName(page.viewport),
    page.state !== 'default' && page.state,
  ].filter(Boolean);
  return oneLine((withHost ? host : '') + path + (variant.length ? ` (${variant.join(', ')})` : ''));
}

/** A label for each of the report's pages, with hosts when the list spans several. */
export function pageLabels(report: Report, viewportName?: (name: string) => string): string[] {
  const withHost = origins(report, 'production').length > 1;
  return report.pages.map((page) => pageLabel(page, { withHost, viewportName }));
}

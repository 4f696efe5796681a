// Sorts what a run noticed besides its findings by how much a reviewer needs it.
import type { Finding, Note, PageResult, Report } from '../model/report.ts';
import { SIDES, type Side } from '../model/sides.ts';
import { quotedForYaml } from './hints.ts';
import { clip } from './plain-text.ts';
import { type Group, noiseGroups, noteGroups, pageLabels, readableUrl } from './tally.ts';
import { utcMinute, type Words, wordsOf } from './words.ts';

/** A selector for all pages matches nothing on most of them. Past this many, which ones is no news. */
const ROUTINE_PAGES = 3;
const MAX_CAUSES = 2;
const MAX_PASTED = { selectors: 20, length: 200 };

const MAX_WARNINGS = 5;

/** What was there to compare, but out of reach. The notes have the rest, and all the pages. */
function unreached(report: Report): string[] {
  const groups = noteGroups(report).filter(({ kind }) => kind === 'unreached');
  return groups.slice(0, MAX_WARNINGS).map((note) => {
    const label = pageLabels(report)[note.pages[0] ?? 0] ?? '';
    const more = note.pages.length > 1 ? ` (+${note.pages.length - 1})` : '';
    return `${clip(label, 60)}${more}: ${sided(note, wordsOf(report))}`;
  });
}

/** What limits the meaning of the verdict, in sentences. The list's warnings may quote a site. */
export function caveats(report: Report): string[] {
  const words = wordsOf(report);
  const { only, shard, warnings = [] } = report.run;
  const carried = report.pages.flatMap(({ carriedFrom }) => carriedFrom ?? []).sort();
  const unseen = report.pages.filter(({ notes }) => notes?.some(({ kind }) => kind === 'unseen')).length;
  return [
    unseen > 0 && words.unseen(unseen),
    ...unreached(report),
    only && words.only[only],
    shard && words.shard(shard.index, shard.count, shard.total),
    carried[0] && words.carried(carried.length, utcMinute(carried[0])),
    ...warnings.slice(0, MAX_WARNINGS),
    warnings.length > MAX_WARNINGS && words.moreInJson(warnings.length - MAX_WARNINGS),
  ].flatMap((sentence) => sentence || []);
}

export interface SortedNotes {
  /** They cast doubt on the verdict. */
  warnings: Group<Note>[];
  blocked: Group<Note>[];
  others: Group<Note>[];
  /** Told with a count of pages in place of their list. */
  routine: Group<Note>[];
}

function classOf({ kind, side, pages }: Group<Note>): keyof SortedNotes {
  if (kind === 'borrowed') return 'warnings';
  if (kind === 'blocked') return 'blocked';
  return kind === 'no-match' && side === 'both' && pages.length > ROUTINE_PAGES ? 'routine' : 'others';
}

const isFault = ({ kind, side }: Note) => side === 'test' && (kind === 'script-error' || kind === 'failed-request');

const urgencyOf = (note: Note) => Number(isFault(note) || note.kind === 'unseen' || note.kind === 'unreached');

/** Errors come first among the others. */
export function sortNotes(report: Report): SortedNotes {
  const sorted: SortedNotes = { warnings: [], blocked: [], others: [], routine: [] };
  for (const group of noteGroups(report)) sorted[classOf(group)].push(group);
  sorted.others.sort((a, b) => urgencyOf(b) - urgencyOf(a));
  return sorted;
}

/** The note's message, with its side if it concerns one and does not say which. */
export const sided = (note: Note, words: Words) =>
  note.side === 'both' || note.kind === 'borrowed' ? note.message : `${words.side[note.side]}: ${note.message}`;

/** The test side's errors that occur on every page with the finding: a cause would be wherever its effect is. */
export function likelyCauses({ pages }: Report, finding: Finding): string[] {
  const faultsOn = (index: number) => pages[index]?.notes?.filter(isFault).map(({ message }) => message) ?? [];
  return faultsOn(finding.pages[0] ?? -1)
    .filter((message) => finding.pages.every((index) => faultsOn(index).includes(message)))
    .slice(0, MAX_CAUSES);
}

/** The first varying elements' selectors, each quoted for YAML. */
export const quotedNoise = (report: Report): string[] =>
  noiseGroups(report)
    .filter(({ selector }) => selector.length <= MAX_PASTED.length)
    .slice(0, MAX_PASTED.selectors)
    .map(({ selector }) => quotedForYaml(selector));

/** Lines to paste into pageparity.yml. */
export function ignoreLines(report: Report): string[] {
  const selectors = quotedNoise(report);
  return selectors.length ? ['ignore:', ...selectors.map((selector) => `  - ${selector}`)] : [];
}

export interface Redirect {
  side: Side | 'both';
  /** A path, or a whole URL on another origin. */
  place: string;
}

function placeOf(page: PageResult, side: Side): string | undefined {
  const landed = page.landed?.[side];
  if (!landed || !URL.canParse(landed) || !URL.canParse(page[side])) return undefined;
  const [from, to] = [new URL(page[side]), new URL(landed)];
  if (from.href === to.href) return undefined;
  return from.origin === to.origin ? readableUrl(landed).replace(/^\w+:\/\/[^/]*/, '') : readableUrl(landed);
}

/** Where the page's sides ended up, if not where they were sent. */
export function redirectsOf(page: PageResult): Redirect[] {
  const moved = SIDES.flatMap((side) => {
    const place = placeOf(page, side);
    return place ? [{ side, place }] : [];
  });
  const [first, second] = moved;
  return first && first.place === second?.place ? [{ side: 'both', place: first.place }] : moved;
}

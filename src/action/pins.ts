// A pin is what a comment holds of an acceptance. Comments keep it, so it must be worked out alike in every release.
import { createHash } from 'node:crypto';
import { acceptancesOf } from '../findings/acceptances.ts';
import { LOOK, outcomeKey } from '../model/acceptance.ts';
import { groupBy } from '../model/group-by.ts';
import type { Finding } from '../model/report.ts';

const MARK_LENGTH = 5;
/** A mark for each of more pages than this would not fit in a comment. */
const MAX_MARKS = 200;

const hashOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');
const shortHash = (value: unknown, length: number) =>
  BigInt(`0x${hashOf(value)}`)
    .toString(36)
    .slice(-length);

/** The first format: one checksum of the pages and the breakage. It is still read, and no longer offered. */
function firstPinOf(finding: Finding, keys: string[]): string {
  const { pages = [], breakage = {} } = acceptancesOf({ ...finding, outcomes: undefined }, keys)[0] ?? {};
  const broken = Object.entries(breakage).flatMap(([kind, on]) => on.map((key) => `${kind} ${key}`));
  return `${finding.id}-${hashOf([pages.toSorted(), broken.toSorted()]).slice(0, 8)}`;
}

/** By page key: a checksum of the page, and of each member's outcome and breakage there. */
function marksOf(finding: Finding, keys: string[]): Map<string, string> {
  const all = acceptancesOf(finding, keys).flatMap(({ id, outcome, pages, breakage = {} }) =>
    pages.map((key) => {
      const broken = Object.entries(breakage).flatMap(([kind, on]) => (on.includes(key) ? kind : []));
      return { key, seen: `${id} ${outcomeKey(outcome)} ${broken.sort()}` };
    }),
  );
  return new Map(
    [...groupBy(all, ({ key }) => key)].map(([key, own]) => [
      key,
      shortHash([key, own.map(({ seen }) => seen).sort()], MARK_LENGTH),
    ]),
  );
}

export function pinOf(finding: Finding, keys: string[]): string {
  const marks = [...marksOf(finding, keys).values()].sort();
  return `${finding.id}-v2${marks.length > MAX_MARKS ? shortHash(marks, 2 * MARK_LENGTH) : marks.join('')}`;
}

/** As the releases saw it that did not bind the style of new words. Their pins are of this. */
const withoutLooks = (finding: Finding): Finding => ({
  ...finding,
  members: finding.members?.map(withoutLooks),
  outcomes: Object.fromEntries(
    Object.entries(finding.outcomes ?? {}).map(([page, { [LOOK]: _, ...rest }]) => [page, rest]),
  ),
});

/** The pages on which the pin accepts the finding as it is now. */
export function pinnedPages(pin: string, finding: Finding, keys: string[]): number[] {
  const pages = new Set([finding, withoutLooks(finding)].flatMap((each) => matchingPages(pin, each, keys)));
  return finding.pages.filter((page) => pages.has(page));
}

function matchingPages(pin: string, finding: Finding, keys: string[]): number[] {
  if (pin === pinOf(finding, keys) || (!finding.members && pin === firstPinOf(finding, keys))) return finding.pages;
  const prefix = `${finding.id}-v2`;
  if (!pin.startsWith(prefix)) return [];
  const pinned = new Set(pin.slice(prefix.length).match(new RegExp(`.{${MARK_LENGTH}}`, 'g')));
  const marks = marksOf(finding, keys);
  return finding.pages.filter((page) => pinned.has(marks.get(keys[page] ?? '') ?? ''));
}

// Tells the findings of one edit as one. It comes after the ledger, and changes nothing about what fails.
import { say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Finding } from '../../model/report.ts';
import { clearest } from '../group.ts';
import { unlessEmpty } from '../ledger.ts';
import { findingId } from '../occurrence.ts';
import { whereOfAll } from '../where.ts';
import { movedBreakpoint } from './breakpoint.ts';
import { colour } from './colour.ts';
import { restyled, unstyled } from './component.ts';
import type { Edit, Pattern } from './edit.ts';
import { alikeMarkup } from './markup.ts';
import { numberShift } from './number-shift.ts';
import { repeated } from './repeated.ts';
import { replacement } from './replacement.ts';
import { timeShift } from './time-shift.ts';

/**
 * Each round joins what the rounds before it left alone: pins hold the members of an edit, so a new kind of edit must
 * take none away. Of two patterns that take in as many findings, the earlier is told.
 */
const ROUNDS: Edit[][] = [
  // Its members did not exist before exploring did.
  [movedBreakpoint],
  [replacement, timeShift, numberShift, colour],
  [unstyled, restyled, repeated],
  [alikeMarkup],
];
/** Two alike may be chance, and are read as fast as one. */
const MIN_PLACES = 3;

interface Fit {
  finding: Finding;
  pattern: Pattern;
}

/** Findings that pass on only some of their pages join if those are the same, or one's pass would cover another. */
function standingOf(finding: Finding): string {
  const { pages, accepted, alreadyDifferent, acceptedOn, alreadyDifferentOn, brokeSinceOn, lapsed } = finding;
  if (accepted || alreadyDifferent) return accepted ? 'accepted' : 'already different';
  const partly = acceptedOn || alreadyDifferentOn ? [pages, acceptedOn, alreadyDifferentOn] : [];
  return JSON.stringify([partly, !!brokeSinceOn, !!lapsed]);
}

const placesIn = (fits: Fit[]) => new Set(fits.flatMap(({ finding, pattern }) => pattern.places ?? finding.id)).size;

function inReach(fits: Fit[]): Fit[] {
  const [worst] = fits;
  if (!worst?.pattern.sharesPage) return fits;
  const pages = new Set(worst.finding.pages);
  return fits.filter(({ finding }) => finding.pages.some((page) => pages.has(page)));
}

/** The largest first. No finding is in two. */
function editsAmong(findings: Finding[], edits: Edit[], taken: Set<Finding>): Fit[][] {
  const fits = edits.flatMap((edit) =>
    findings.flatMap((finding) => {
      const patterns = new Map(edit(finding).map((pattern) => [pattern.key, pattern]));
      return [...patterns.values()].map((pattern) => ({ finding, pattern }));
    }),
  );
  return [...groupBy(fits, ({ pattern }) => pattern.key).values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((candidates) => {
      const free = inReach(candidates.filter(({ finding }) => !taken.has(finding)));
      if (placesIn(free) < (free[0]?.pattern.minPlaces ?? MIN_PLACES)) return [];
      for (const { finding } of free) taken.add(finding);
      return [free];
    });
}

const ascending = (pages: number[]) => [...new Set(pages)].sort((a, b) => a - b);

function joined(id: string, fits: Fit[]): Finding {
  const members = fits.map(({ finding }) => finding);
  const [{ finding: first, pattern }] = fits as [Fit];
  const { summary, ...told } = pattern.tell(placesIn(fits), members);
  // A moved breakpoint's changes have its widths in common, whatever else one of them needs.
  const plainest = members.filter(({ messages }) => messages?.where?.id === 'where.between');
  const where = whereOfAll(first.breakpoint && plainest.length ? plainest : members);
  const all = (field: 'acceptedOn' | 'alreadyDifferentOn' | 'brokeSinceOn') =>
    unlessEmpty(ascending(members.flatMap((member) => member[field] ?? [])));
  const breakage = groupBy(
    members.flatMap((member) => member.breakage ?? []),
    ({ message }) => message,
  );
  const brokenOn = groupBy(
    members.flatMap((member) => Object.entries(member.brokenOn ?? {})),
    ([kind]) => kind,
  );
  const lapsed = groupBy(
    members.flatMap((member) => member.lapsed ?? []),
    ({ message }) => message,
  );
  return {
    id,
    kind: first.kind,
    ...told,
    ...withEnglish(where ? { summary: say('finding.where', { where, change: summary }), where } : { summary }),
    pages: ascending(members.flatMap(({ pages }) => pages)),
    example: clearest(members).example,
    breakage: unlessEmpty([...breakage.values()].flatMap((alike) => alike.slice(0, 1))),
    brokenOn: brokenOn.size
      ? Object.fromEntries([...brokenOn].map(([kind, each]) => [kind, ascending(each.flatMap(([, pages]) => pages))]))
      : undefined,
    accepted: first.accepted,
    acceptedOn: all('acceptedOn'),
    reason: [...new Set(members.flatMap(({ reason }) => reason ?? []))].join('; ') || undefined,
    brokeSinceOn: all('brokeSinceOn'),
    alreadyDifferent: first.alreadyDifferent,
    alreadyDifferentOn: all('alreadyDifferentOn'),
    lapsed: unlessEmpty(
      [...lapsed].map(([message, alike]) => ({
        message,
        messages: alike[0]?.messages,
        pages: ascending(alike.flatMap(({ pages }) => pages)),
      })),
    ),
    members,
  };
}

/** Each edit takes the place of its first member. */
export function joinEdits(findings: Finding[]): Finding[] {
  const passes = ([first]: Finding[]) => Number(!!(first?.accepted || first?.alreadyDifferent));
  const standings = [...groupBy(findings, standingOf)].sort(([, a], [, b]) => passes(a) - passes(b));
  const keys = new Set<string>();
  const editOf = new Map<Finding, Finding>();
  for (const [standing, alike] of standings) {
    const taken = new Set<Finding>();
    for (const fits of ROUNDS.flatMap((edits) => editsAmong(alike, edits, taken))) {
      const [{ pattern }] = fits as [Fit];
      // The id outlasts a change of members or of standing. Where an edit is split, the part that fails keeps it.
      const edit = joined(findingId('edit', pattern.key, keys.has(pattern.key) ? standing : undefined), fits);
      keys.add(pattern.key);
      for (const { finding } of fits) editOf.set(finding, edit);
    }
  }
  return [...new Set(findings.map((finding) => editOf.get(finding) ?? finding))];
}

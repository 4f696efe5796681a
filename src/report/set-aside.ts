// What was set aside, across pages.
import { groupBy } from '../model/group-by.ts';
import type { PageResult, Report, SetAside } from '../model/report.ts';
import { type Group, groupPages } from './tally.ts';
import { type Words, wordsOf } from './words.ts';

/** A report of an earlier release lists only what varies. */
export const setAsideOn = ({ setAside, noise = [] }: PageResult): SetAside[] =>
  setAside ?? noise.map(({ selector }) => ({ reason: 'varies', summary: '', selector }));

/** The words of an element that varies differ from page to page, so it is known by its selector. */
export const setAsideGroups = (report: Report): Group<SetAside>[] =>
  groupPages(report, setAsideOn, ({ reason, summary, selector }) =>
    reason === 'varies' ? `${reason} ${selector}` : `${reason} ${selector} ${summary}`,
  );

/** A reason that a later release wrote is shown by its name. */
export const reasonLabel = (reason: string, { setAsideReason }: Words) =>
  Object.hasOwn(setAsideReason, reason) ? setAsideReason[reason as SetAside['reason']] : reason;

/** Such as "3 differences were set aside (varies between loads: 2, ignored: 1)." */
export function setAsideSentence(report: Report): string | undefined {
  const words = wordsOf(report);
  const groups = setAsideGroups(report);
  const counts = [...groupBy(groups, ({ reason }) => reason)].map(
    ([reason, { length }]) => [reasonLabel(reason, words), length] as const,
  );
  return groups.length ? words.setAsideCount(groups.length, counts) : undefined;
}

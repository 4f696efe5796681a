// What accepts a finding as it is now. `keys` are the `pageKeys` of the report's pages.
import { type Acceptance, outcomeKey } from '../model/acceptance.ts';
import { groupBy } from '../model/group-by.ts';
import { membersOf } from '../model/members.ts';
import type { BreakageKind, Finding } from '../model/report.ts';

export const brokenPages = ({ brokenOn, breakage = [], pages }: Finding) =>
  Object.entries(brokenOn ?? Object.fromEntries(breakage.map(({ kind }) => [kind, pages]))) as [
    BreakageKind,
    number[],
  ][];

function acceptanceOn(finding: Finding, on: number[], keys: string[]): Acceptance {
  const own = new Set(on);
  const named = (pages: number[]) => [...new Set(pages.flatMap((page) => (own.has(page) && keys[page]) || []))];
  const breakage = brokenPages(finding)
    .map(([kind, pages]) => [kind, named(pages)] as const)
    .filter(([, pages]) => pages.length);
  return {
    id: finding.id,
    summary: finding.summary,
    outcome: finding.outcomes?.[on[0] ?? 0],
    pages: named(on),
    breakage: breakage.length ? Object.fromEntries(breakage) : undefined,
  };
}

/** One for each of its members and each outcome that the member has. `pages` narrows them down. */
export function acceptancesOf(finding: Finding, keys: string[], pages = finding.pages): Acceptance[] {
  const wanted = new Set(pages);
  return membersOf(finding).flatMap((member) => {
    const own = member.pages.filter((page) => wanted.has(page));
    const alike = groupBy(own, (page) => outcomeKey(member.outcomes?.[page]));
    return [...alike.values()].map((on) => acceptanceOn(member, on, keys));
  });
}

/** All that an id may name: the findings, and the members of those that join several. */
export const withMembers = (findings: Finding[]): Finding[] =>
  findings.flatMap((finding) => [finding, ...(finding.members ?? [])]);

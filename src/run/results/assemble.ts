// From single pages to one result. A run and a merge both come through here, which is why they agree.

import { groupFindings } from '../../findings/group.ts';
import type { Finding, PageResult, Report, Trace } from '../../model/report.ts';
import { markupAcross } from '../markup/across-pages.ts';
import { Landings } from './landings.ts';

export interface Entry {
  page: PageResult;
  trace: Trace;
}

/** Grouping keeps one occurrence's breakage, but an acceptance must know that of each page. */
function withBrokenPages(findings: Finding[], occurrences: Finding[]): Finding[] {
  const broken = new Map<string, NonNullable<Finding['brokenOn']>>();
  for (const { id, breakage = [], pages } of occurrences) {
    for (const kind of new Set(breakage.map((each) => each.kind))) {
      const kinds = broken.get(id) ?? {};
      kinds[kind] ??= [];
      kinds[kind].push(...pages);
      broken.set(id, kinds);
    }
  }
  return findings.map((finding) => ({ ...finding, brokenOn: broken.get(finding.id) }));
}

/** And each page has an outcome of its own. */
function withOutcomes(findings: Finding[], occurrences: Finding[]): Finding[] {
  const outcomes = new Map<string, Finding['outcomes']>();
  for (const { id, outcomes: own } of occurrences)
    if (own) outcomes.set(id, Object.assign(outcomes.get(id) ?? {}, own));
  return findings.map((finding) => ({ ...finding, outcomes: outcomes.get(finding.id) }));
}

/** For the finding of a single page. */
export const onPage = (finding: Finding, page: number): Finding => ({
  ...finding,
  pages: [page],
  example: finding.example && { ...finding.example, page },
  outcomes: finding.outcomes && Object.fromEntries(Object.values(finding.outcomes).map((outcome) => [page, outcome])),
});

/** A page that went astray in its shard is judged again, as more pages may have joined it since. */
export function judged({ page, trace }: Entry, landings: Landings): Entry {
  const error = (page.error || page.acceptedError) && !trace.astray ? undefined : landings.errorOf(trace);
  if (!error) return { page, trace };
  const { production, test, viewport, state, landed } = page;
  return {
    page: { production, test, viewport, state, status: 'error', landed, error },
    trace: { ...trace, findings: [], astray: true },
  };
}

/** A shard may have failed the page for a `noindex` that turns out to be the whole site's. Its findings decide anew. */
const beforeMarkup = ({ page, trace }: Entry): PageResult =>
  page.status === 'changed' && trace.markup?.fails && !trace.findings.length ? { ...page, status: 'same' } : page;

/** `entries` are in list order. The findings' indexes are into the returned pages. */
export function assemble(entries: Entry[]): Pick<Report, 'pages' | 'findings' | 'markup'> & { traces: Trace[] } {
  const landings = new Landings();
  for (const { trace } of entries) landings.add(trace);
  const final = entries.map((entry) => judged(entry, landings));
  const { findings: inMarkup, markup } = markupAcross(final);
  const occurrences = final
    .flatMap(({ page, trace }, position) =>
      page.status === 'error' ? [] : trace.findings.map((finding) => onPage(finding, position)),
    )
    .concat(inMarkup);
  return {
    pages: final.map(beforeMarkup),
    markup,
    findings: withOutcomes(withBrokenPages(groupFindings(occurrences), occurrences), occurrences),
    traces: final.map(({ trace }) => trace),
  };
}

// Joins the markup changes of all pages. Only all of them together show that a test site is closed to search engines.
import { findingId } from '../../findings/occurrence.ts';
import { say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Finding, MarkupEntry, PageMarkupChange, PageResult, Trace } from '../../model/report.ts';

interface Entry {
  page: PageResult;
  trace: Pick<Trace, 'markup'>;
}

const originOf = ({ test }: PageResult) => /^[^/]*\/\/[^/]*/.exec(test)?.[0] ?? test;

/** By test origin, for those that are `noindex` on every page: whether the header alone makes them so. */
function closedSites(pages: PageResult[]): Map<string, { byHeaderAlone: boolean }> {
  const loaded = pages.filter(
    ({ state, error, acceptedError, onlyIn }) => state === 'default' && !error && !acceptedError && !onlyIn,
  );
  const isAllClosed = loaded.every(({ noindex }) => noindex);
  const closed = [...groupBy(loaded, originOf)].filter(
    // Beside other sites that are open, one page is too little to speak for its own.
    ([, own]) => own.every(({ noindex }) => noindex) && (isAllClosed || new Set(own.map(({ test }) => test)).size > 1),
  );
  const byHeaderAlone = (own: PageResult[]) =>
    own.every(({ noindex }) => noindex?.header) && !own.every(({ noindex }) => noindex?.meta);
  return new Map(closed.map(([origin, own]) => [origin, { byHeaderAlone: byHeaderAlone(own) }]));
}

function joined(alike: (PageMarkupChange & { page: number })[]): MarkupEntry {
  const { outcome, page, ...first } = alike[0] as (typeof alike)[number];
  const change = first.messages?.summary;
  const isExample = change && alike.some(({ summary }) => summary !== first.summary);
  const words = isExample && withEnglish({ summary: say('markup.example', { change }) });
  return { ...first, ...words, pages: alike.map((each) => each.page) };
}

/** `findings` has one for each page that shows it. The indexes are into `entries`. */
export function markupAcross(entries: Entry[]): { findings: Finding[]; markup?: MarkupEntry[] } {
  const closed = closedSites(entries.map(({ page }) => page));
  const all = entries.flatMap(({ page: result, trace: { markup } }, page) => {
    if (!markup || result.status === 'error') return [];
    const site = closed.get(originOf(result));
    const others = markup.changes.filter(({ kind }) => !site || kind !== 'robots');
    return [...(site?.byHeaderAlone ? markup.behindHeader : []), ...others].map((change) => ({
      change: { ...change, page },
      fails: markup.fails,
    }));
  });
  const changesThat = (fail: boolean) => all.flatMap(({ change, fails }) => (fails === fail ? change : []));

  const pages = entries.flatMap(({ page }, index) => (page.noindex?.isNew && closed.has(originOf(page)) ? index : []));
  const noindex = {
    id: findingId('markup', 'noindex'),
    kind: 'noindex' as const,
    ...withEnglish({ summary: say('markup.noindex') }),
    pages,
  };
  const markup = [
    ...(pages.length ? [noindex] : []),
    ...[...groupBy(changesThat(false), ({ id }) => id).values()].map(joined),
  ];
  return {
    findings: changesThat(true).map(({ outcome, page, ...change }) => ({
      ...change,
      kind: 'markup',
      pages: [page],
      example: { page },
      outcomes: { [page]: outcome },
    })),
    markup: markup.length ? markup : undefined,
  };
}

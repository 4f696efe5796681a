// A whole page that came or went. One that a side lacks is an error, and becomes a finding once it is accepted.

import { say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import { type PageIdentity, placeOf } from '../../model/page-key.ts';
import type { Finding, PageResult } from '../../model/report.ts';
import { otherSide, type Side } from '../../model/sides.ts';
import { type Draft, findingId, findingOf } from '../occurrence.ts';
import type { Kind } from '../scene.ts';

/** The id holds the path, so that accepting one removed page does not accept the next. */
export function absenceOf(page: PageResult): Omit<Finding, 'pages'> | undefined {
  const { side = 'both', status } = page.error ?? page.acceptedError ?? {};
  if (side === 'both' || (status !== 404 && status !== 410)) return undefined;
  const { path } = placeOf(page);
  return {
    id: findingId('page', side, path),
    kind: side === 'test' ? 'removed' : 'added',
    ...withEnglish({ summary: say('finding.page', { path, side, status }) }),
  };
}

/** Folders leave no doubt, so this is a change and no error. Its id is that of the same page's 404. */
export function inOneFolder(page: PageIdentity, side: Side): Omit<Finding, 'pages'> {
  const { path } = placeOf(page);
  return findingOf({
    id: findingId('page', otherSide(side), path),
    kind: side === 'production' ? 'removed' : 'added',
    summary: say('finding.page-file', { path, side }),
  });
}

/** For a page that both sides serve, but only one side's sitemap has. */
function unlisted(page: PageIdentity, listedBy: Side): Draft {
  const { path } = placeOf(page);
  return {
    id: findingId('sitemap', listedBy, path),
    kind: listedBy === 'production' ? 'removed' : 'added',
    summary: say('finding.sitemap-entry', { path, side: listedBy }),
  };
}

/** The findings that the pages which are still errors for a 404 or 410 would be, if they were accepted. */
export function missingPages(pages: PageResult[]): Finding[] {
  const byId = new Map<string, Finding>();
  pages.forEach((page, index) => {
    const absence = page.error && absenceOf(page);
    if (absence) byId.set(absence.id, { ...absence, pages: [...(byId.get(absence.id)?.pages ?? []), index] });
  });
  return [...byId.values()];
}

export const page: Kind = {
  ranks: { removed: 40, added: 60 },
  tellAlone: (difference, identity) =>
    difference.kind === 'listing' ? unlisted(identity, difference.side) : undefined,
};

// The markup changes that only inform, as every view lists them.
import { MIN_ALIKE, markupTopic } from '../findings/edits/markup.ts';
import { say } from '../messages/message.ts';
import { render } from '../messages/render.ts';
import { groupBy } from '../model/group-by.ts';
import { langOf } from '../model/lang.ts';
import type { MarkupEntry, Report } from '../model/report.ts';

export type MarkupLine = Pick<MarkupEntry, 'summary' | 'pages' | 'selector'>;

/** For the short views, in which the first of many alike stands for the others. `report` is localised. */
export function markupLines(report: Report): MarkupLine[] {
  return [...groupBy(report.markup ?? [], markupTopic).values()].flatMap((alike): MarkupLine[] => {
    const [first] = alike;
    if (!first || alike.length < MIN_ALIKE) return alike;
    const summary = render(say('markup.alike', { first: first.summary, count: alike.length - 1 }), langOf(report));
    return [{ summary, pages: [...new Set(alike.flatMap(({ pages }) => pages))] }];
  });
}

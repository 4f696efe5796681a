// The markup changes that only inform, as every view lists them.
import { say } from '../messages/message.ts';
import { render } from '../messages/render.ts';
import { groupBy } from '../model/group-by.ts';
import { langOf } from '../model/lang.ts';
import type { MarkupEntry, Report } from '../model/report.ts';

/** Past this many, such as a new description on every page, the first stands for the others. */
const ALIKE_LISTED = 3;

export type MarkupLine = Pick<MarkupEntry, 'summary' | 'pages' | 'selector'>;

function topicOf({ id, messages }: MarkupEntry): string {
  const subject = messages?.summary.values?.subject;
  return subject ? JSON.stringify([messages.summary.id, subject]) : id;
}

/** For the short views. `report` is localised. */
export function markupLines(report: Report): MarkupLine[] {
  return [...groupBy(report.markup ?? [], topicOf).values()].flatMap((alike): MarkupLine[] => {
    const [first] = alike;
    if (!first || alike.length <= ALIKE_LISTED) return alike;
    const summary = render(say('and-more', { first: first.summary, count: alike.length - 1 }), langOf(report));
    return [{ summary, pages: [...new Set(alike.flatMap(({ pages }) => pages))] }];
  });
}

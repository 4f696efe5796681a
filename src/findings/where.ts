// Says under which conditions a change shows, such as "on hover" or "below 600 px".
import type { Probe } from '../compare/explore/probes.ts';
import { NARROWEST, type Sample, variantOf, WIDEST } from '../compare/explore/samples.ts';
import { type Message, say } from '../messages/message.ts';
import { groupBy } from '../model/group-by.ts';
import type { Finding } from '../model/report.ts';

export type Shown = Pick<Probe, 'media' | 'range' | 'states'> & { scrolled?: unknown };

export interface Where {
  message: Message;
  /** What an acceptance binds. It is the same on every machine. */
  key: string;
}

const MAX_WAYS = 3;

function joined(ranges: Sample['range'][]): Sample['range'][] {
  const all: Sample['range'][] = [];
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = all.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else all.push([from, to]);
  }
  return all;
}

/** With the figure that the stylesheet has, where there is a choice. */
function rangeWords([from, to]: Sample['range'], written: Set<number>): Message {
  if (from <= NARROWEST)
    return written.has(to) && !written.has(to + 1)
      ? say('where.up-to', { px: to })
      : say('where.below', { px: to + 1 });
  if (to < WIDEST) return from === to ? say('where.at', { px: from }) : say('where.between', { from, to });
  return written.has(from - 1) && !written.has(from)
    ? say('where.above', { px: from - 1 })
    : say('where.from', { px: from });
}

function otherWords({ media, states, scrolled }: Shown): Message[] {
  return [
    ...states.map((state) => say(`where.${state}`)),
    media.colorScheme && say(`where.${media.colorScheme}`),
    media.print && say('where.print'),
    media.reducedMotion && say('where.reduced-motion'),
    !!scrolled && say('where.scrolling'),
  ].flatMap((words) => words || []);
}

const partsOf = ({ media, states, scrolled }: Shown) =>
  [...states, variantOf(media), media.width && 'width', !!scrolled && 'scrolled'].filter(Boolean);

/** Whether `other` says it with less. */
function isImplied(one: Shown, other: Shown): boolean {
  const implied: Record<string, string> = { active: 'hover', 'click-focus': 'focus' };
  const own = partsOf(one).flatMap((part) => [part, implied[String(part)]]);
  return partsOf(other).join() !== partsOf(one).join() && partsOf(other).every((part) => own.includes(part));
}

/** Nothing if it shows at rest. `written` are the lengths that the media queries name. */
export function whereOf(all: Shown[], written: Set<number>, mostWidths = MAX_WAYS): Where | undefined {
  const least = all.filter((one) => !all.some((other) => isImplied(one, other)));
  const ways = [...groupBy(least, (each) => partsOf(each).join()).values()].flatMap((alike) => {
    const [first] = alike as [Shown];
    const own = otherWords(first);
    const key = partsOf(first)
      .filter((part) => part !== 'width')
      .join(' ');
    if (!first.media.width) return own.length ? [{ words: own, key }] : [];
    const ranges = joined(alike.flatMap(({ range }) => (range ? [range] : [])));
    if (ranges.length && ranges.every(([from, to]) => from > NARROWEST || to < WIDEST))
      return ranges.map((range) => ({
        words: [...own, rangeWords(range, written)],
        key: `${key} ${range.join('-')}px`.trim(),
      }));
    // At which widths a fluid layout differs depends on the fonts.
    const px = [...new Set(alike.map(({ media }) => media.width ?? 0))].sort((a, b) => a - b).slice(0, mostWidths);
    return [
      {
        words: [
          ...own,
          say('where.at', { px: say('list', { items: px.map((width) => say('where.figure', { width })) }) }),
        ],
        key: `${key} other widths`.trim(),
      },
    ];
  });
  if (!ways.length) return undefined;
  const items = ways
    .slice(0, MAX_WAYS)
    .map(({ words }) => (words.length > 1 ? say('where.all', { items: words }) : (words[0] as Message)));
  return {
    message: items.length > 1 ? say('where.any', { items }) : (items[0] as Message),
    key: ways
      .map(({ key }) => key)
      .sort()
      .join(', '),
  };
}

/** A summary without its condition. */
export const withoutWhere = (summary: Message): Message =>
  summary.id === 'finding.where' ? (summary.values?.change as Message) : summary;

/** For findings that are told as one. Nothing if any of them shows at rest. */
export function whereOfAll(findings: Finding[]): Message | undefined {
  if (findings.some(({ messages }) => !messages?.where)) return undefined;
  const ways = findings.flatMap(({ messages }) => {
    const where = messages?.where as Message;
    return where.id === 'where.any' ? (where.values?.items as Message[]) : where;
  });
  const items = [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()];
  if (items.length <= MAX_WAYS) return items.length > 1 ? say('where.any', { items }) : items[0];
  return say('where.any', { items: [...items.slice(0, MAX_WAYS), say('where.other')] });
}

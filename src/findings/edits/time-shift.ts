// Dates and times that all moved by one span, as when a time zone is lost.
import { type Message, say } from '../../messages/message.ts';
import type { Pattern } from './edit.ts';
import { exampleOf, inEveryLine } from './lines.ts';
import { type Convention, DAY, type Moments, momentsIn } from './moments.ts';

const CONVENTIONS: Convention[] = [2023, 2024].flatMap((year) => [false, true].map((dayFirst) => ({ year, dayFirst })));

const instantsOf = ({ dates, times }: Moments) =>
  Array.from(
    { length: Math.max(dates.length, times.length) },
    (_, i) => (dates[i] ?? dates.at(-1) ?? 0) + (times[i] ?? times.at(-1) ?? 0),
  );

/** In seconds, if all that differs is that every moment moved by the same span. */
function spanBetween(before: Moments, after: Moments): number | undefined {
  const shapeOf = ({ dates, times, rest }: Moments) => `${dates.length} ${times.length} ${rest}`;
  if (shapeOf(before) !== shapeOf(after)) return undefined;
  const now = instantsOf(after);
  const spans = instantsOf(before).map((was, i) => (now[i] ?? Number.NaN) - was);
  // A time without a date is taken to have gone the shorter way round the clock.
  const [span, ...others] = before.dates.length ? spans : spans.map((each) => ((each + 1.5 * DAY) % DAY) - DAY / 2);
  return span && others.every((other) => other === span) ? span : undefined;
}

function spanInWords(seconds: number): Message {
  const counts = [
    ['span.days', Math.floor(seconds / DAY)],
    ['span.hours', Math.floor(seconds / 3600) % 24],
    ['span.minutes', Math.floor(seconds / 60) % 60],
    ['span.seconds', seconds % 60],
  ] as const;
  const items = counts.flatMap(([id, count]) =>
    id === 'span.days' && count === 1 ? say('span.day') : count ? say(id, { count }) : [],
  );
  return say('sentences', { items });
}

export const timeShift = inEveryLine((line) =>
  CONVENTIONS.flatMap((convention): Pattern[] => {
    const [before, after] = [momentsIn(line.before, convention), momentsIn(line.after, convention)];
    const seconds = spanBetween(before, after);
    if (!seconds) return [];
    const zones = before.zones.join() === after.zones.join() ? [] : [before.zones, after.zones];
    const id = seconds > 0 ? 'edit.later' : 'edit.earlier';
    const summaryOf = (count: number) =>
      say(id, { count, span: spanInWords(Math.abs(seconds)), example: exampleOf(line) });
    return [
      {
        key: JSON.stringify(['time', seconds, zones]),
        tell: (count) => ({ kind: 'number', summary: summaryOf(count) }),
      },
    ];
  }),
);

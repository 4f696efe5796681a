// Dates and times that all moved by one span, as when a time zone is lost.
import { type Message, say } from '../../messages/message.ts';
import { shorten } from '../shorten.ts';
import type { Edit } from './edit.ts';
import { type Convention, DAY, type Moments, momentsIn } from './moments.ts';

const CONVENTIONS: Convention[] = [2023, 2024].flatMap((year) => [false, true].map((dayFirst) => ({ year, dayFirst })));

const instantsOf = ({ dates, times }: Moments) =>
  Array.from(
    { length: Math.max(dates.length, times.length) },
    (_, i) => (dates[i] ?? dates.at(-1) ?? 0) + (times[i] ?? times.at(-1) ?? 0),
  );

/** In seconds, if all that differs is that every moment moved by the same span. */
function spansBetween(before: Moments, after: Moments): number[] {
  const shapeOf = ({ dates, times, rest }: Moments) => `${dates.length} ${times.length} ${rest}`;
  if (shapeOf(before) !== shapeOf(after)) return [];
  const now = instantsOf(after);
  const spans = instantsOf(before).map((was, i) => (now[i] ?? Number.NaN) - was);
  const [span, ...others] = before.dates.length ? spans : spans.map((each) => (each + DAY) % DAY);
  if (!span || others.some((other) => other !== span)) return [];
  // A time without a date may have gone either way round the clock. The shorter way is likelier.
  return before.dates.length ? [span] : [span, span - DAY].sort((a, b) => Math.abs(a) - Math.abs(b));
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

export const timeShift: Edit = ({ wholeLine, selector }) => {
  if (!wholeLine || !/\d/.test(wholeLine.before + wholeLine.after)) return [];
  const example = say('change', { before: shorten(wholeLine.before, 60), after: shorten(wholeLine.after, 60) });
  return CONVENTIONS.flatMap((convention) => {
    const [before, after] = [momentsIn(wholeLine.before, convention), momentsIn(wholeLine.after, convention)];
    const zones = before.zones.join() === after.zones.join() ? [] : [before.zones, after.zones];
    return spansBetween(before, after).map((seconds) => ({
      key: JSON.stringify(['time', seconds, zones]),
      place: JSON.stringify([selector, wholeLine]),
      tell: (count: number) => ({
        kind: 'number' as const,
        summary: say(seconds > 0 ? 'edit.later' : 'edit.earlier', {
          count,
          span: spanInWords(Math.abs(seconds)),
          example,
        }),
      }),
    }));
  });
};

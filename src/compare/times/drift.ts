// Whether the passing of time is all that lies between two tellings of one instant.
import { type Both, both } from '../../model/sides.ts';
import type { Instant } from '../../model/snapshot.ts';
import { UNIT_MS } from './dialects.ts';
import type { Phrase, Reading } from './phrases.ts';

/** Too short for a wrong time zone to pass as the age of a cache. */
const MOST_DRIFT_MS = 30 * UNIT_MS.minute;
/** How old production's page may be where the clock shows the test side to be right. */
const MOST_STALE_MS = UNIT_MS.month;

const isPast = ({ value }: Reading) => value < 0 || Object.is(value, -0);

/** The least and the most that the instant's age can be. Libraries round down, or to the nearest. */
function agesOf(reading: Reading): [number, number] {
  const count = Math.abs(reading.value);
  const [least, most] = [count === 1 ? 0.75 : Math.max(0, count - 0.5), count + 1];
  const unit = UNIT_MS[reading.unit];
  return reading.value > 0 ? [-most * unit, -least * unit] : [least * unit, most * unit];
}

function isTrue(reading: Reading, { age }: Instant): boolean {
  const [least, most] = agesOf(reading);
  return least <= age && age <= most;
}

/** Copying production's words would hide a change of `text-transform`. */
function areCasedAlike({ production, test }: Both<Phrase>): boolean {
  const agree = (pattern: RegExp, has: RegExp) =>
    !has.test(production.text) || !has.test(test.text) || pattern.test(production.text) === pattern.test(test.text);
  return agree(/^\p{Lu}/u, /^\p{L}/u) && agree(/\s\p{Lu}/u, /\s\p{L}/u) && agree(/\p{Ll}/u, /\p{L}/u);
}

function haveDrifted(readings: Both<Reading>, instant: Instant, isAmidWords: boolean): boolean {
  const { production, test } = readings;
  const pair = [production, test];
  if (production.dialect !== test.dialect) return false;
  if (production.unit === test.unit && (production.value === test.value || !production.isHedged !== !test.isHedged))
    return false;
  if (instant.isDay && pair.some(({ unit }) => UNIT_MS[unit] < UNIT_MS.day)) return false;
  if (pair.every(({ value }) => value === 0)) return false;
  // A site that says "today" never counts the minutes.
  if (production.unit !== test.unit && pair.some(({ value, unit }) => !value && UNIT_MS[unit] > UNIT_MS.minute))
    return false;
  const ages = both((side) => agesOf(readings[side]));
  const [testLater, testEarlier] = [ages.test[0] - ages.production[1], ages.production[0] - ages.test[1]];
  if (isTrue(test, instant) && testEarlier <= 0 && testLater <= MOST_STALE_MS) return true;
  // "Ships in 2 days" and "Order today" need not be about the instant that their card holds.
  if (isAmidWords && !pair.every(isPast)) return false;
  return production.value * test.value >= 0 && Math.max(testLater, testEarlier) <= MOST_DRIFT_MS;
}

/** `instant` is the test side's. `isAmidWords`: the element that holds it is no `<time>`, and says more than this. */
export function differByDrift(phrases: Both<Phrase>, instant: Instant, isAmidWords: boolean): boolean {
  return (
    areCasedAlike(phrases) &&
    phrases.production.readings.some((production) =>
      phrases.test.readings.some((test) => haveDrifted({ production, test }, instant, isAmidWords)),
    )
  );
}

// What falls to one shard, and how runs tell that they belong together.
import { createHash } from 'node:crypto';
import { EXPLORED_PARTS } from '../model/exploring.ts';
import type { Target } from '../model/target.ts';
import type { Plan } from './plan.ts';
import type { Settings } from './schema.ts';

/**
 * The shard's targets, by their index in the whole list. Pages are dealt out in turn, since neighbours in a list tend
 * to be equally slow. Each goes, with all its viewports and states, to the shard that has the fewest comparisons.
 */
export function shardOf(targets: Target[], shard: Settings['shard']): Map<number, Target> {
  if (!shard) return new Map(targets.entries());
  const loads = new Array<number>(Math.min(shard.count, targets.length)).fill(0);
  const own = new Map<number, Target>();
  let taker = 0;
  for (const [index, target] of targets.entries()) {
    // Journeys and clarity checks fall to the first shard.
    if (target.checkpoint) {
      if (shard.index === 1) own.set(index, target);
      continue;
    }
    const previous = targets[index - 1];
    if (previous?.production !== target.production || previous.test !== target.test) {
      taker = loads.indexOf(Math.min(...loads));
    }
    loads[taker] = (loads[taker] ?? 0) + 1;
    if (taker === shard.index - 1) own.set(index, target);
  }
  return own;
}

/** The shares add up to `cap`, except that no shard can do with less than one. */
export const hostShare = (cap: number, { index, count }: NonNullable<Settings['shard']> = { index: 1, count: 1 }) =>
  Math.max(1, Math.floor(cap / count) + (index <= cap % count ? 1 : 0));

/** Of redacted text, so that it helps nobody guess a secret, and jobs may have different ones. */
function digest(value: unknown, redact: Plan['redact']): string {
  const text = JSON.stringify(value ?? null, (_, item) =>
    typeof item === 'string' || item instanceof RegExp ? redact(String(item)) : item,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

export const listDigest = ({ targets, redact }: Plan) =>
  digest(
    targets.map(({ production, test, viewport, state }) => [production, test, viewport.name, state]),
    redact,
  );

/** Not those that may differ from machine to machine, such as `resolve`, `auth`, `timeout` and `concurrency`. */
const DECISIVE = [
  'only',
  'align',
  'browser',
  'color-scheme',
  'locale',
  'time-zone',
  'ignore',
  'click',
  'max-diff-ratio',
  'allow-requests',
  'block',
  'trackers',
  'pages',
] as const;

/** These have a digest only when they are set, so that a report from before them still fits. */
const DECISIVE_IF_SET = ['remove', 'ignore-text', 'scope', 'share'] as const;

/** With a digest of each blocked pattern, so that a retry can tell a longer list from another. */
export const optionDigests = ({ settings, redact }: Plan): Record<string, string> => ({
  ...Object.fromEntries(
    [...DECISIVE, ...DECISIVE_IF_SET.filter((name) => settings[name].length)].map((name) => [
      name,
      digest(settings[name], redact),
    ]),
  ),
  ...(settings.markup !== 'inform' && { markup: digest(settings.markup, redact) }),
  ...(settings.explore.length < EXPLORED_PARTS.length && { explore: digest(settings.explore, redact) }),
  blocked: [...settings.block, ...(settings.trackers === 'block' ? ['trackers'] : [])]
    .map((each) => digest(each, redact))
    .join(' '),
});

/** Nothing for a page that is compared as it loads. */
export const actionsDigest = ({ click, steps }: Target, { settings, redact }: Plan) =>
  click.length || steps.length ? digest([click, steps, settings['allow-requests']], redact) : undefined;

export const differingOptions = (a: Record<string, string> = {}, b: Record<string, string> = {}): string[] =>
  [...DECISIVE, ...DECISIVE_IF_SET, 'markup', 'explore'].filter((name) => a[name] !== b[name]);

// Runs one journey on one side, from a new visitor to its result.
import { Evidence } from '../capture/live/evidence.ts';
import type { PageCopy, Visit } from '../capture/live/visit.ts';
import type { Journey } from '../config/journeys/journeys.ts';
import { causeOf, MessageError } from '../messages/error.ts';
import { type Message, mapWords, say } from '../messages/message.ts';
import { english, withEnglish } from '../messages/render.ts';
import type { JourneyFailure } from '../model/journey.ts';
import type { Side } from '../model/sides.ts';
import { nearestNames } from './nearest.ts';
import { type Failed, Walker } from './walker.ts';
import { describeJourneyStep } from './words.ts';

const LONGEST_NAME = 120;

export interface Walk {
  steps: Message[];
  /** By the names of the checkpoints that were reached. */
  copies: Map<string, PageCopy>;
  hasWritten: boolean;
  failure?: JourneyFailure;
  screenshot?: Uint8Array;
  trace?: Uint8Array;
  /** Why it could not be run to its end. */
  error?: Message;
}

export interface WalkOptions {
  journey: Journey;
  side: Side;
  signal: AbortSignal;
  /** It is run for its checkpoints alone, and sends data only if the journey says that it may. */
  isRepeat: boolean;
}

export function reasonOf(error: unknown): Message {
  const isMiswritten =
    !(error instanceof MessageError) && /while parsing (css )?selector|not a valid selector/.test(String(error));
  return isMiswritten ? say('journey.bad-selector') : causeOf(error);
}

async function explain(visit: Visit, evidence: Evidence, step: number, { expected, miss }: Failed) {
  const { sought } = miss;
  const names = sought ? await visit.names().catch(() => []) : [];
  const namesake = names.find(({ role, name }) => name === sought?.name && role !== sought.role);
  const isElsewhere = names.some(({ role, name }) => name === sought?.name && role === sought.role);
  const [blocked] = visit.tab.gate.stoppedWrites;
  const parts = [
    miss.actual,
    namesake && !isElsewhere && say('actual.other-role', { role: namesake.role }),
    blocked && say('actual.blocked', { method: blocked.method(), url: blocked.url() }),
  ].flatMap((part) => part || []);
  const actual = say('actual.all', { parts });
  const { url } = visit;
  // A page that has just died has failed all the same. The trace comes first, as it may teach more secrets.
  const trace = await evidence
    .trace(`Expected: ${english(expected)}\nActual: ${english(actual)}`)
    .catch(() => undefined);
  const screenshot = await evidence.screenshot().catch(() => undefined);
  const safe = (text: string) => visit.secrets.redact(text);
  const nearest = sought && nearestNames(sought, names).map((name) => safe(name).slice(0, LONGEST_NAME));
  const failure = {
    step,
    ...withEnglish({ expected: mapWords(expected, safe), actual: mapWords(actual, safe) }),
    url: safe(url),
  };
  return { failure: { ...failure, nearest: nearest?.length ? nearest : undefined }, trace, screenshot };
}

/** Closes the visit. */
export async function walk(visit: Visit, { journey, side, signal, isRepeat }: WalkOptions): Promise<Walk> {
  const walker = new Walker(visit, journey, side, signal);
  const evidence = isRepeat ? undefined : new Evidence(visit);
  const steps = journey.steps.map(describeJourneyStep);
  const last = isRepeat ? journey.steps.findLastIndex(({ action }) => action === 'checkpoint') + 1 : steps.length;
  const { gate } = visit.tab;
  const { isForeign } = walker.addresses;
  const safe = (message: Message) => mapWords(message, (words) => visit.secrets.redact(words));
  const result = (more?: Partial<Walk>): Walk => ({
    steps: steps.map(safe),
    copies: walker.copies,
    hasWritten: visit.activity.hasWritten,
    ...more,
  });
  let number = 1;
  try {
    if (isRepeat && !journey.repeat) await gate.stopWrites();
    else if (side === 'test' && isForeign) await gate.stopWrites(isForeign);
    await evidence?.record(journey.name);
    for (const [index, step] of journey.steps.slice(0, last).entries()) {
      number = index + 1;
      signal.throwIfAborted();
      const written = describeJourneyStep(step);
      await evidence?.nextStep(`${number}. ${english(written)}`);
      const isLastAction = number === steps.length && step.action !== 'expect';
      const failed = (await walker.take(step)) ?? (isLastAction ? await walker.finish() : undefined);
      if (walker.wholeName) steps[index] = say('journey.named', { step: written, name: walker.wholeName });
      await visit.learnSecrets();
      if (!failed) continue;
      const brief = {
        step: number,
        ...withEnglish({ expected: failed.expected, actual: failed.miss.actual }),
        url: visit.url,
      };
      return result(evidence ? await explain(visit, evidence, number, failed) : { failure: brief });
    }
    return result();
  } catch (error) {
    return result({ error: safe(say('journey.error', { number, cause: reasonOf(visit.tab.explain(error)) })) });
  } finally {
    await visit.tab.close();
  }
}

// Holds a finding against what was accepted, and says what is different now.
import { type Message, say } from '../../messages/message.ts';
import { LOOK, type Outcome, UNSEEN } from '../../model/acceptance.ts';

export type Lapse = Record<'was' | 'now', Message[]>;

const WORDED = ['links', 'pictures', 'words', 'which', 'moved-by', 'declared'] as const;

function told(name: string, value: string | undefined): Message {
  const aspect = WORDED.find((each) => each === name);
  if (name === 'elements')
    return value === '1' ? say('outcome.element') : say('outcome.elements', { count: value ?? 0 });
  if (name === LOOK) return say('outcome.look', { value: value ?? '' });
  if (value === undefined) return aspect ? say(`outcome.no-${aspect}`) : say('outcome.unchanged', { name });
  return aspect ? say(`outcome.${aspect}`, { value }) : say('outcome.property', { name, value });
}

/** Nothing if they agree. */
export function lapseBetween(was: Outcome, now: Outcome): Lapse | undefined {
  const isSeen = (name: string) =>
    [was[name], now[name]].every((value) => value !== UNSEEN && (value || name !== LOOK));
  const differing = Object.keys({ ...was, ...now }).filter((name) => was[name] !== now[name] && isSeen(name));
  // Which of them changed goes without saying once there are more.
  const names = differing.filter((name) => name !== 'which' || !differing.includes('elements'));
  if (!names.length) return undefined;
  return { was: names.map((name) => told(name, was[name])), now: names.map((name) => told(name, now[name])) };
}

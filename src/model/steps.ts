// What a user does to a page, as written in a state, a login or a journey.
import { type Message, say, type Text } from '../messages/message.ts';

/** Finds an element by `selector`, or by `role` and accessible `name`. */
export interface Locator {
  selector?: string;
  role?: string;
  name?: string;
  /** Keeps the matches whose text has these words. */
  containing?: string;
  /** Picks one of the visible matches, counting from 1. */
  nth?: number;
  within?: Locator;
}

export type Step =
  | { action: 'click' | 'hover' | 'focus' | 'wait-for'; target: Locator }
  | { action: 'fill' | 'select'; target: Locator; value: string }
  | { action: 'press'; key: string; target?: Locator }
  | { action: 'scroll'; target: Locator }
  | { action: 'scroll'; edge: 'top' | 'bottom'; target?: undefined }
  | { action: 'open'; url: string; target?: undefined };

/** Roles and selectors stay as the user wrote them. */
export function describeLocator({ selector, role, name, containing, nth, within }: Locator): Text {
  let target: Text = [selector ?? role, name && `"${name}"`].filter(Boolean).join(' ');
  if (containing) target = say('locator.containing', { target, text: containing });
  if (nth) target = say('locator.nth', { target, nth });
  return within ? say('locator.within', { target, outer: describeLocator(within) }) : target;
}

/** Such as `click button "Menu"`. What is typed or chosen is left out, as it may be a secret. */
export function describeStep(step: Step): Message {
  if (step.action === 'open') return say('step.open', { url: step.url });
  if ('edge' in step) return say(`step.scroll-${step.edge}`);
  if (step.action !== 'press') return say(`step.${step.action}`, { target: describeLocator(step.target) });
  const { key, target } = step;
  return target ? say('step.press-in', { key, target: describeLocator(target) }) : say('step.press', { key });
}

// What a user does to a page, as written in a state, a login or a journey.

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

export function describeLocator({ selector, role, name, containing, nth, within }: Locator): string {
  const own = [selector ?? role, name && `"${name}"`, containing && `containing "${containing}"`, nth && `(no. ${nth})`]
    .filter(Boolean)
    .join(' ');
  return within ? `${own} within ${describeLocator(within)}` : own;
}

/** Such as `click button "Menu"`. What is typed or chosen is left out, as it may be a secret. */
export function describeStep(step: Step): string {
  if (step.action === 'open') return `open ${step.url}`;
  if ('edge' in step) return `scroll to the ${step.edge}`;
  const target = step.target ? describeLocator(step.target) : '';
  if (step.action === 'press') return `press ${step.key}${target && ` in ${target}`}`;
  const verbs: Partial<Record<Step['action'], string>> = {
    'wait-for': 'wait for',
    scroll: 'scroll to',
    select: 'select in',
  };
  return `${verbs[step.action] ?? step.action} ${target}`;
}

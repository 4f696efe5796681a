// Gives a first input to the listeners that wait for one, as those of plug-ins that hold scripts back do.
// They are called directly, so the browser itself hovers, focuses, scrolls and types nothing.
import { pageTime, schedule } from './clock.ts';
import { afterCall } from './hooks.ts';
import { isMuted, listen } from './watchers.ts';

/** A later listener more likely belongs to something that input would dismiss. */
const LAST_AT_MS = 1000;
/** The scripts that an input lets in get one too, as they do on a side that ran them at once. */
const MAX_ROUNDS = 10;

/** The most harmless come first, since a plug-in stops listening at the first. Some ignore one mouse move. */
const INPUTS = ['mousemove', 'mousemove', 'pointermove', 'mouseover', 'scroll', 'wheel', 'keydown', 'keyup'];
const TOUCHES = ['touchmove', 'touchstart', 'touchend'];
const NOTED = new Set([...INPUTS, ...TOUCHES, 'mousedown', 'pointerdown', 'click']);
const HELD_SCRIPT = 'script[type*=delay i], script[type*=lazy i], script[data-src]:not([src])';

interface Listener {
  target: EventTarget;
  type: string;
  callback: EventListenerOrEventListenerObject;
  options?: boolean | AddEventListenerOptions;
  served?: boolean;
}

const listeners = new Set<Listener>();
let rounds = 0;
let isDue = false;

const wholePage = () => [window, document, document.documentElement, document.body];
const optionsOf = ({ options }: Pick<Listener, 'options'>) =>
  options && typeof options === 'object' ? options : { capture: options ?? false };

const find = (sought: Listener) =>
  [...listeners].find(
    (each) =>
      each.target === sought.target &&
      each.type === sought.type &&
      each.callback === sought.callback &&
      !optionsOf(each).capture === !optionsOf(sought).capture,
  );

function eventOf(type: string, nth: number): Event {
  const base = { bubbles: true, view: window };
  // Pages that track the keyboard to draw focus rings pass over this key.
  if (type.startsWith('key'))
    return new KeyboardEvent(type, { ...base, key: 'Control', keyCode: 17, ctrlKey: type === 'keydown' });
  // At the side, since the top edge means that the visitor is leaving.
  const at = { ...base, clientX: nth + 1, clientY: Math.round(innerHeight / 2), movementX: 1 };
  if (type === 'wheel') return new WheelEvent(type, at);
  if (type === 'pointermove') return new PointerEvent(type, { ...at, pointerType: 'mouse' });
  if (type.startsWith('mouse')) return new MouseEvent(type, at);
  if (type === 'scroll') return new Event(type, base);
  const touch = { identifier: 0, clientX: at.clientX, clientY: at.clientY, pageX: at.clientX, pageY: at.clientY };
  return Object.assign(new UIEvent(type, base), { touches: [touch], targetTouches: [touch], changedTouches: [touch] });
}

/** `isTrusted` cannot be set on an event itself. */
function asIfReal(event: Event, currentTarget: EventTarget): Event {
  const target = event.type === 'scroll' ? document : (document.body ?? document.documentElement);
  const composedPath = () => wholePage().reverse().filter(Boolean);
  const own = { isTrusted: true, target, srcElement: target, currentTarget, composedPath };
  return new Proxy(event, {
    get(real, name) {
      const value = Reflect.get(Object.hasOwn(own, name) ? own : real, name);
      return typeof value === 'function' && name !== 'constructor' ? value.bind(real) : value;
    },
  });
}

function call(listener: Listener, nth: number) {
  const { target, type, callback, options } = listener;
  const { once, signal } = optionsOf(listener);
  if (!listeners.has(listener) || signal?.aborted) return;
  if (once) target.removeEventListener(type, callback, options);
  try {
    const event = asIfReal(eventOf(type, nth), target);
    if (typeof callback === 'function') callback.call(target, event);
    else callback.handleEvent(event);
  } catch {
    // The event is of our making, so this is no error of the page's.
  }
}

/** One that also listens for presses is there to close something when the visitor taps beside it. */
const mayBeTouched = ({ callback }: Listener) =>
  [...listeners].every((each) => each.callback !== callback || TOUCHES.includes(each.type)) ||
  !!document.querySelector(HELD_SCRIPT);

function giveInput() {
  isDue = false;
  const waiting = [...listeners].filter(({ served }) => !served);
  for (const listener of waiting) listener.served = true;
  for (const [nth, type] of [...INPUTS, ...TOUCHES].entries()) {
    for (const listener of waiting)
      if (listener.type === type && (INPUTS.includes(type) || mayBeTouched(listener))) call(listener, nth);
  }
}

function add(listener: Listener) {
  if (pageTime() > LAST_AT_MS || isMuted() || find(listener)) return;
  listeners.add(listener);
  if (isDue || ![...INPUTS, ...TOUCHES].includes(listener.type) || rounds++ >= MAX_ROUNDS) return;
  isDue = true;
  schedule(giveInput, 0, giveInput);
}

function addHandlerProperties() {
  for (const target of wholePage()) {
    for (const type of NOTED) {
      const handler = () => target && Reflect.get(target, `on${type}`);
      // Those of the body that stand for the window's are the same function.
      const isWindows = target !== window && handler() === Reflect.get(window, `on${type}`);
      if (handler() && !isWindows) add({ target, type, callback: (event) => handler()?.call(target, event) });
    }
  }
}

export function watchInputListeners() {
  const onWholePage = (name: 'addEventListener' | 'removeEventListener', seen: (listener: Listener) => void) =>
    afterCall(EventTarget.prototype, name, ({ self, args: [type, callback, options] }) => {
      const target = self ?? window;
      if (NOTED.has(type) && callback && wholePage().includes(target)) seen({ target, type, callback, options });
    });
  onWholePage('addEventListener', add);
  onWholePage('removeEventListener', (listener) => listeners.delete(find(listener) ?? listener));
  listen.call(window, 'load', addHandlerProperties);
}

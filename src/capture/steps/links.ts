// Keeps a state in its own tab and on its own origin.
import type { Page } from 'playwright-core';

/** Runs in the page. */
function guard(key: string): string[] {
  const known = Reflect.get(window, key) as string[] | undefined;
  if (known) return known;
  const refused: string[] = [];
  Object.defineProperty(window, key, { value: refused });

  // Another site would show both sides the same page, whatever they are like.
  (window as { navigation?: EventTarget }).navigation?.addEventListener('navigate', (event) => {
    const { origin, protocol } = new URL((event as Event & { destination: { url: string } }).destination.url);
    if (origin === location.origin) return;
    event.preventDefault();
    if (protocol.startsWith('http')) refused.push(origin);
  });
  // A new tab would be closed unseen.
  const inThisTab = (event: Event) => {
    for (const node of event.composedPath()) {
      const leads = node instanceof HTMLAnchorElement || (event.type === 'submit' && node instanceof HTMLFormElement);
      if (leads && node.target === '_blank') node.target = '_self';
    }
  };
  for (const type of ['click', 'submit']) addEventListener(type, inThisTab, true);
  return refused;
}

/** Guards the current document, once. Returns the origins that it has been kept from going to. */
export const guardLinks = (page: Page): Promise<string[]> => page.evaluate(guard, '__pageparityRefused');

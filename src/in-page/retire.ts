// Leaves nothing of a page for the next one in its tab.

let retired = false;

/** Handlers for leaving would write to storage after it has been cleared, so ours must come first. */
export function guardLeaving() {
  for (const type of ['pagehide', 'visibilitychange', 'unload', 'beforeunload']) {
    addEventListener(type, (event) => retired && event.stopImmediatePropagation(), true);
  }
}

/** Tells whether it has images in several sizes, of which the browser would offer the next page any larger one. */
export function retire() {
  retired = true;
  localStorage.clear();
  sessionStorage.clear();
  window.name = '';
  return !!document.querySelector('[srcset]');
}

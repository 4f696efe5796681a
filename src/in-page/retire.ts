// Leaves nothing of a page for the next one in its tab.

let retired = false;

/** Handlers for leaving would write to storage after it has been cleared, so ours must come first. */
export function guardLeaving() {
  for (const type of ['pagehide', 'visibilitychange', 'unload', 'beforeunload']) {
    addEventListener(type, (event) => retired && event.stopImmediatePropagation(), true);
  }
}

export function retire() {
  retired = true;
  localStorage.clear();
  sessionStorage.clear();
  window.name = '';
}

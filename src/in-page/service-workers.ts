// No service worker runs, as on a first visit. A page that waits for its own before it renders must still go on.

export function standInForServiceWorkers() {
  let container: ServiceWorkerContainer;
  try {
    container = navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return;
  }
  if (!container) return;
  const registration = Object.assign(new EventTarget(), {
    scope: `${location.origin}/`,
    installing: null,
    waiting: null,
    active: Object.assign(new EventTarget(), { state: 'activated', scriptURL: '', postMessage() {} }),
    pushManager: { getSubscription: async () => null, permissionState: async () => 'prompt' },
    update: async () => {},
    unregister: async () => true,
  });
  const ready = new Promise((resolve) => {
    const register = async () => {
      resolve(registration);
      return registration;
    };
    Object.assign(container, { register });
  });
  Object.defineProperty(container, 'ready', { value: ready, configurable: true });
}

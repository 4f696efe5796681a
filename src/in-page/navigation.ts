// Keeps the page where it is, and moves a timed redirect onto page time.

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
}

let holding = false;
let rerouted = false;

export function holdNavigation(hold: boolean) {
  holding = hold;
}

/** Whether a script has swapped in another page's address while the page was held. */
export const wasRerouted = () => rerouted;

export function watchNavigation() {
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('navigate', (event) => {
    if (!holding) return;
    const { url, sameDocument } = (event as NavigateEvent).destination;
    if (!sameDocument) event.preventDefault();
    else if (new URL(url).pathname !== location.pathname) rerouted = true;
  });
  addEventListener('DOMContentLoaded', () => {
    const refresh = document.querySelector<HTMLMetaElement>('meta[http-equiv=refresh i]')?.content ?? '';
    const [, seconds, url] = /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(refresh) ?? [];
    const target = url && URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI) : undefined;
    if (target?.protocol.startsWith('http') && target.href !== location.href) {
      setTimeout(() => location.replace(target), Number(seconds) * 1000);
    }
  });
}

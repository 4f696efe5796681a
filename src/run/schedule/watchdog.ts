// Some calls to a killed browser never return, and would leave their page waiting for ever.
import type { PageLoader } from '../../capture/page-loader.ts';

/** Runs `work` once the browser has started, and rejects with `died()` as soon as that browser is gone. */
export async function whileBrowserLives<T>(
  starting: ReturnType<PageLoader['start']>,
  work: () => Promise<T>,
  died: () => Error,
): Promise<T> {
  const browser = await starting;
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(died());
    browser.on('disconnected', giveUp);
    work()
      // A dying browser fails in many words, some of which blame the server.
      .then(resolve, (error) => reject(browser.isConnected() ? error : died()))
      .finally(() => browser.off('disconnected', giveUp));
  });
}

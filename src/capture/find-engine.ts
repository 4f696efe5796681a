// Finds the executable of the engine that `browser` names, and the way to drive it.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import playwright from 'playwright-core';
import manifest from 'playwright-core/package.json' with { type: 'json' };
import type { Settings } from '../config/schema.ts';
import { InputError } from '../model/input-error.ts';
import { findBrowser, findFirefox } from './find-browser.ts';

/** Playwright's own Firefox is patched for it. Any other is driven through WebDriver BiDi. */
const isPatchedFirefox = (file: string) =>
  ['playwright.cfg', '../Resources/playwright.cfg'].some((name) => existsSync(join(dirname(realpathSync(file)), name)));

export function findEngine({ browser, 'browser-path': given }: Settings): { executablePath: string; channel?: string } {
  if (browser === 'chromium') return { executablePath: findBrowser(given) };
  const executablePath =
    given ??
    [playwright[browser].executablePath(), browser === 'firefox' ? findFirefox() : undefined].find(
      (file) => file && existsSync(file),
    );
  if (!executablePath || !existsSync(executablePath)) {
    const cause = given ? `browser-path: "${given}" does not exist` : `No ${browser} was found`;
    throw new InputError(`${cause}. Run \`npx playwright-core@${manifest.version} install --with-deps ${browser}\`.`);
  }
  return {
    executablePath,
    channel: browser === 'firefox' && !isPatchedFirefox(executablePath) ? 'moz-firefox' : undefined,
  };
}

// Finds the executable of the engine that `browser` names.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import playwright from 'playwright-core';
import manifest from 'playwright-core/package.json' with { type: 'json' };
import type { Settings } from '../config/schema.ts';
import { InputError } from '../model/input-error.ts';
import { findBrowser } from './find-browser.ts';

/** Any other Firefox would start and then never answer. */
const isPlaywrightFirefox = (file: string) =>
  ['playwright.cfg', '../Resources/playwright.cfg'].some((name) => existsSync(join(dirname(realpathSync(file)), name)));

export function findEngine({ browser, 'browser-path': given }: Settings): string {
  if (browser === 'chromium') return findBrowser(given);
  const refusal = (cause: string) =>
    new InputError(
      `${cause}. Run \`npx playwright-core@${manifest.version} install --with-deps ${browser}\`${given ? ', and leave out `browser-path`' : ''}.`,
    );
  const file = given ?? playwright[browser].executablePath();
  if (!existsSync(file)) {
    throw refusal(
      given ? `browser-path: "${given}" does not exist` : `Playwright's build of ${browser} is not installed`,
    );
  }
  if (given && browser === 'firefox' && !isPlaywrightFirefox(file)) {
    throw refusal(`browser-path: "${given}" is not Playwright's build of Firefox, and no other can be driven`);
  }
  return file;
}

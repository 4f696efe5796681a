// Finds the executable of the engine that `browser` names.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import playwright from 'playwright-core';
import manifest from 'playwright-core/package.json' with { type: 'json' };
import type { Settings } from '../config/schema.ts';
import { say } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';
import { findBrowser } from './find-browser.ts';

/** Any other Firefox would start and then never answer. */
const isPlaywrightFirefox = (file: string) =>
  ['playwright.cfg', '../Resources/playwright.cfg'].some((name) => existsSync(join(dirname(realpathSync(file)), name)));

export function findEngine({ browser, 'browser-path': given }: Settings): string {
  if (browser === 'chromium') return findBrowser(given);
  const command = `npx playwright-core@${manifest.version} install --with-deps ${browser}`;
  const file = given ?? playwright[browser].executablePath();
  if (!existsSync(file)) {
    throw new InputError(
      given ? say('engine.missing', { name: given, command }) : say('engine.not-installed', { browser, command }),
    );
  }
  if (given && browser === 'firefox' && !isPlaywrightFirefox(file)) {
    throw new InputError(say('engine.other-firefox', { name: given, command }));
  }
  return file;
}

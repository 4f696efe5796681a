import type { Browser } from 'playwright-core';
import playwright from 'playwright-core';
import type { RunSettings } from '../config/plan.ts';
import { say } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';
import { browserProxy } from './browser-proxy.ts';
import { chromiumArguments } from './chromium-switches.ts';
import { findEngine } from './find-engine.ts';

export async function launch(settings: RunSettings, hasMouse: boolean, switches: string[]): Promise<Browser> {
  const executablePath = findEngine(settings);
  const { proxy, switches: proxying } = browserProxy(settings, process.env);
  try {
    return await playwright[settings.browser].launch({
      executablePath,
      args: settings.browser === 'chromium' ? [...chromiumArguments(settings, hasMouse), ...proxying, ...switches] : [],
      proxy,
      firefoxUserPrefs: { 'image.animation_mode': 'none' },
      timeout: 60_000,
      // The run handles signals itself, so that it can still write its report.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    const lines = String((error as Error).message).split('\n');
    const cause = (lines.find((line) => line.includes('[err]')) ?? lines[0] ?? '').replace(/^.*(\[err\]|launch:) /, '');
    throw new InputError(say('browser.no-start', { program: executablePath, cause }));
  }
}

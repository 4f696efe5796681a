import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findEngine } from '../../../src/capture/find-engine.ts';
import { scratch } from '../../support/cli.js';

test("Playwright's Firefox is accepted, and any other is refused with the command that installs it", () => {
  const folder = scratch({ 'patched/firefox': '', 'patched/playwright.cfg': '', 'ordinary/firefox': '' });
  const find = (path) => findEngine({ browser: 'firefox', 'browser-path': join(folder, path) });
  expect(find('patched/firefox')).toBe(join(folder, 'patched/firefox'));
  expect(() => find('ordinary/firefox')).toThrow(/not Playwright's build.*install --with-deps firefox/);
  expect(() => find('missing')).toThrow(/does not exist/);
});

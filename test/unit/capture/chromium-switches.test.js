import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { PLAYWRIGHT_FEATURES, PLAYWRIGHT_MOUSE } from '../../../src/capture/chromium-switches.ts';

test.skipIf(process.platform === 'win32')('our switches repeat the features that Playwright sets', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pageparity-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const executablePath = join(folder, 'browser');
  writeFileSync(executablePath, `#!/bin/sh\necho "$@" > "$0.txt"`, { mode: 0o755 });
  await chromium.launch({ executablePath }).catch(() => {});

  const switches = readFileSync(`${executablePath}.txt`, 'utf8');
  expect(PLAYWRIGHT_FEATURES).toEqual(/--enable-features=(\S+)/.exec(switches)[1].split(','));
  expect(PLAYWRIGHT_MOUSE).toBe(/--blink-settings=(\S+)/.exec(switches)[1]);
});

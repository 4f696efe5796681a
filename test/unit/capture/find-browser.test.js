import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findBrowser } from '../../../src/capture/find-browser.ts';
import { InputError } from '../../../src/model/input-error.ts';
import { scratch } from '../../support/cli.js';

const SNAP_STUB = '#!/bin/sh\nif ! [ -x /snap/bin/chromium ]; then exit 1; fi\nexec /snap/bin/chromium "$@"\n';
const CHROME_APP = 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** A machine in a temporary folder, with `programs` installed and `env` naming places in it. */
function machineWith(programs, { platform = 'linux', env = {} } = {}) {
  const root = scratch(
    Object.fromEntries(programs.map((file) => [file, file.endsWith('chromium-browser') ? SNAP_STUB : ''])),
  );
  for (const file of programs) chmodSync(join(root, file), 0o755);
  const places = Object.entries({ PATH: 'usr/bin', ...env }).map(([name, place]) => [name, join(root, place)]);
  return { platform, root, home: join(root, 'home'), env: Object.fromEntries(places) };
}

const found = (machine, explicit) => relative(machine.root, findBrowser(explicit, machine));
const image = { env: { PLAYWRIGHT_BROWSERS_PATH: 'ms-playwright' } };

test.each([
  ['Chrome on PATH', 'usr/bin/google-chrome'],
  ['Chrome under /opt', 'opt/google/chrome/chrome'],
  [
    'the x64 image',
    'ms-playwright/chromium_headless_shell-1260/chrome-headless-shell-linux64/chrome-headless-shell',
    image,
  ],
  [
    'the arm64 image',
    'ms-playwright/chromium_headless_shell-1260/chrome-headless-shell-linux-arm64/chrome-headless-shell',
    image,
  ],
  ['an older download', 'home/.cache/ms-playwright/chromium_headless_shell-1148/chrome-linux/headless_shell'],
  ['a full download', 'home/.cache/ms-playwright/chromium-1260/chrome-linux64/chrome'],
  ['Chrome on macOS', CHROME_APP, { platform: 'darwin' }],
  [
    'a download on macOS',
    'home/Library/Caches/ms-playwright/chromium_headless_shell-1260/chrome-headless-shell-mac-arm64/chrome-headless-shell',
    { platform: 'darwin' },
  ],
  [
    'Edge on Windows',
    'x86/Microsoft/Edge/Application/msedge.exe',
    { platform: 'win32', env: { 'PROGRAMFILES(X86)': 'x86' } },
  ],
])('the browser is found with no setting: %s', (_, file, options) => {
  expect(found(machineWith([file], options))).toBe(file);
});

test('a headless shell is preferred to a full browser', () => {
  const machine = machineWith(['usr/bin/google-chrome', 'usr/bin/chromium-headless-shell']);
  expect(found(machine)).toBe('usr/bin/chromium-headless-shell');
});

test("the newest of Playwright's downloads is used", () => {
  const build = (revision) => `home/.cache/ms-playwright/chromium-${revision}/chrome-linux/chrome`;
  expect(found(machineWith([build(999), build(1260), build(1100)]))).toBe(build(1260));
});

test("Ubuntu's snap stub is not taken for a browser", () => {
  const machine = machineWith(['usr/bin/chromium-browser']);
  expect(() => found(machine)).toThrow(InputError);
  expect(() => found(machine)).toThrow(/No Chrome.*playwright-core install.*browser-path/);
});

test('a snap is used only when there is nothing else', () => {
  const withSnap = (programs) => {
    const machine = machineWith(['usr/bin/snap', ...programs], { env: { PATH: 'snap/bin' } });
    mkdirSync(machine.env.PATH, { recursive: true });
    symlinkSync(join(machine.root, 'usr/bin/snap'), join(machine.env.PATH, 'chromium'));
    return machine;
  };
  expect(found(withSnap([]))).toBe('snap/bin/chromium');
  expect(found(withSnap(['opt/google/chrome/chrome']))).toBe('opt/google/chrome/chrome');
});

test('browser-path wins over CHROME_PATH, which wins over what is installed', () => {
  const machine = machineWith(['usr/bin/chromium', 'a', 'home/b'], { env: { CHROME_PATH: 'a' } });
  expect(found(machine)).toBe('a');
  expect(found(machine, '~/b')).toBe('home/b');
});

test('browser-path may be a command or a macOS application', () => {
  const machine = machineWith(['usr/bin/brave', CHROME_APP]);
  expect(found(machine, 'brave')).toBe('usr/bin/brave');
  expect(found(machine, join(machine.root, 'Applications/Google Chrome.app'))).toBe(CHROME_APP);
});

test('a wrong path is an error that names its source, even with another browser installed', () => {
  const machine = machineWith(['usr/bin/chromium'], { env: { CHROME_PATH: 'gone' } });
  expect(() => found(machine)).toThrow(/^CHROME_PATH: ".*gone" does not exist/);
  expect(() => found(machine, machine.root)).toThrow(/^browser-path: .* is not an executable file/);
});

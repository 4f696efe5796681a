// The setup behind `npm start` and `npm test`, on an empty machine in a temporary folder.
// Playwright's real installer talks to a loopback server, and the package manager is a script on PATH.
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT, scratch, start } from '../support/cli.js';
import { serve } from '../support/server.js';
import { zipOf } from '../support/zip.js';

const BROWSER = '#!/bin/sh\necho Chromium\n';
const BROWSER_WITHOUT_LIBRARIES = '#!/bin/sh\ntest -e "$HOME/libraries"\n';
const APT_GET = `#!/bin/sh
PATH=/usr/bin:/bin
[ "$1" = --version ] && exit
echo "$*" >> "$HOME/apt.log"
case "$*" in
  *libnss3*) touch "$HOME/libraries" ;;
  *chromium-headless-shell) exit 100 ;;
  *chromium) printf '${BROWSER}' > "$HOME/bin/chromium"; chmod +x "$HOME/bin/chromium" ;;
  download*) touch "$2_1_all.deb" ;;
esac
`;
const DPKG_DEB =
  '#!/bin/sh\nPATH=/usr/bin:/bin\ntest -e "$2" && install -D /dev/null "$3/usr/share/fonts/ipaexg.ttf"\n';

const SETUP = `
  import { findBrowser } from './dist/find-browser.js';
  import { ensureBrowser } from './scripts/setup/browser.mjs';
  import { exitWith } from './scripts/setup/commands.mjs';
  import { ensureFonts } from './scripts/setup/fonts.mjs';
  const { env } = process;
  process.getuid = () => Number(env.USER_ID);
  await exitWith(() => {
    ensureBrowser(() => findBrowser(undefined, { platform: 'linux', env, home: env.HOME, root: env.HOME }));
    ensureFonts();
  });`;

/** `download` is the browser that the download host offers; without one it answers 403. */
async function setUp({ root = false, programs = {}, fonts = 'Noto Sans CJK JP', download, env } = {}) {
  const host = await serve(({ url }) => {
    if (!download) return { status: 403 };
    const archive = /([^/]+)\.zip$/.exec(url)[1];
    const file = archive.startsWith('ffmpeg') ? 'ffmpeg-linux' : `${archive}/chrome-headless-shell`;
    const body = zipOf(file, download);
    return { type: 'application/zip', headers: { 'content-length': body.length }, body };
  });
  onTestFinished(host.close);

  const all = { 'apt-get': APT_GET, 'dpkg-deb': DPKG_DEB, 'fc-list': `#!/bin/sh\necho ${fonts}\n`, ...programs };
  const home = scratch(Object.fromEntries(Object.entries(all).map(([name, text]) => [`bin/${name}`, text])));
  for (const name of Object.keys(all)) chmodSync(join(home, 'bin', name), 0o755);
  symlinkSync('/bin/sh', join(home, 'bin/sh'));
  // Playwright's installer reaches for sudo unless it really is root.
  symlinkSync('/usr/bin/env', join(home, 'bin/sudo'));
  symlinkSync('/usr/bin/which', join(home, 'bin/which'));

  const machine = {
    HOME: home,
    PATH: join(home, 'bin'),
    USER_ID: root ? 0 : 1000,
    PLAYWRIGHT_DOWNLOAD_HOST: host.origin,
  };
  const variables = Object.entries({ ...machine, ...env }).map((pair) => pair.join('='));
  const node = [process.execPath, '--input-type=module', '--eval', SETUP];
  const result = await start('env', ['-i', ...variables, ...node], { cwd: ROOT }).ended;
  const log = join(home, 'apt.log');
  return { ...result, home, downloads: host.requests, apt: existsSync(log) ? readFileSync(log, 'utf8') : '' };
}

describe.runIf(process.platform === 'linux')('setup', () => {
  const chrome = { 'google-chrome': BROWSER };

  test('an installed Chrome and font are used, and nothing is installed', async () => {
    const { code, stdout, downloads, apt } = await setUp({ root: true, programs: chrome, download: BROWSER });
    expect(stdout).toMatch(/Using .*google-chrome/);
    expect({ code, downloads, apt }).toEqual({ code: 0, downloads: [], apt: '' });
  });

  test("without a browser, Playwright's is downloaded and then found", async () => {
    const { code, output, apt } = await setUp({ download: BROWSER });
    expect(output).toMatch(/Downloading Playwright's.*Using \S+ms-playwright\S+chrome-headless-shell/s);
    expect({ code, apt }).toEqual({ code: 0, apt: '' });
  });

  test('root gets the libraries that a downloaded browser lacks', async () => {
    const { code, output, apt } = await setUp({ root: true, download: BROWSER_WITHOUT_LIBRARIES });
    expect(code, output).toBe(0);
    expect(apt).toContain('libnss3');
  });

  test('another user is told how to get those libraries', async () => {
    const { code, stderr, apt } = await setUp({ download: BROWSER_WITHOUT_LIBRARIES });
    expect(stderr).toContain('sudo npx playwright-core install-deps');
    expect({ code, apt }).toEqual({ code: 2, apt: '' });
  });

  test("when the download fails, root gets the system's Chromium and fonts", async () => {
    const { code, stdout, apt, downloads } = await setUp({ root: true, fonts: '' });
    expect(downloads).not.toEqual([]);
    expect(stdout).toMatch(/Installing chromium with apt-get.*Using \S+bin\/chromium.*Installing fonts-noto-cjk/s);
    expect(apt).toMatch(/^update\n.*install -y .*fonts-noto-cjk\n$/s);
    expect(code).toBe(0);
  });

  test('without a download or root, the error gives the command to run', async () => {
    const env = { PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD: '1' };
    const { code, stderr, apt, downloads } = await setUp({ download: BROWSER, env });
    expect(stderr).toMatch(/No browser could be installed.*sudo apt-get install .*chromium/);
    expect({ code, apt, downloads }).toEqual({ code: 2, apt: '', downloads: [] });
  });

  test('a wrong CHROME_PATH is named, and nothing is installed', async () => {
    const { code, stderr, apt, downloads } = await setUp({ root: true, env: { CHROME_PATH: '/no/chrome' } });
    expect(stderr).toContain('CHROME_PATH: "/no/chrome" does not exist');
    expect({ code, apt, downloads }).toEqual({ code: 2, apt: '', downloads: [] });
  });

  test('a user who is not root gets a Japanese font in their home', async () => {
    const { code, home } = await setUp({ programs: chrome, fonts: '' });
    expect(existsSync(join(home, '.local/share/fonts/pageparity/ipaexg.ttf'))).toBe(true);
    expect(code).toBe(0);
  });
});

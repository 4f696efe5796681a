import { accessSync, constants, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { say } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';

/** What the search depends on; tests describe other machines with it. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
  /** Where system-wide folders such as /opt and /Applications start. */
  root: string;
}

const SHELL_COMMANDS = ['chrome-headless-shell', 'chromium-headless-shell'];
const BROWSER_COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser', 'chrome'];
const EDGE_COMMANDS = ['microsoft-edge-stable', 'microsoft-edge', 'msedge'];
const LINUX_INSTALLS = [
  'opt/google/chrome/chrome',
  'usr/bin/chromium',
  'usr/bin/chromium-browser',
  'opt/microsoft/msedge/msedge',
  'snap/bin/chromium',
];
const MAC_APPS = ['Google Chrome.app', 'Chromium.app', 'Microsoft Edge.app'];
const WINDOWS_INSTALLS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** Executables inside `<build>-<revision>/<platform>/`; the names differ by platform and Playwright release. */
const PLAYWRIGHT_BUILDS = {
  chromium_headless_shell: [
    'chrome-headless-shell',
    'chrome-headless-shell.exe',
    'headless_shell',
    'headless_shell.exe',
  ],
  chromium: ['chrome', 'chrome.exe', insideApp('Google Chrome for Testing.app'), insideApp('Chromium.app')],
};

/** The executable of an installed Chrome, Chromium or Edge. A headless shell is preferred: it is much faster. */
export function findBrowser(explicitPath?: string, machine: Machine = thisMachine()): string {
  if (explicitPath) return chosenBrowser(explicitPath, 'browser-path', machine);
  if (machine.env.CHROME_PATH) return chosenBrowser(machine.env.CHROME_PATH, 'CHROME_PATH', machine);

  const installed = [
    ...playwrightBuilds('chromium_headless_shell', machine),
    ...onPath(SHELL_COMMANDS, machine),
    ...onPath(BROWSER_COMMANDS, machine),
    ...usualPlaces(machine),
    ...onPath(EDGE_COMMANDS, machine),
    ...playwrightBuilds('chromium', machine),
  ].filter((file) => isExecutable(file) && !isSnapStub(file));
  // A snap is confined and starts slowly, so it is the last resort.
  const found = installed.find((file) => basename(realpathSync(file)) !== 'snap') ?? installed[0];
  if (found) return found;
  throw new InputError(say('browser.none'));
}

function thisMachine(): Machine {
  return { platform: process.platform, env: process.env, home: homedir(), root: '/' };
}

/** Never falls back to another browser: the user asked for this one. */
function chosenBrowser(given: string, source: string, machine: Machine): string {
  const name = given.trim().replace(/^(["'])(.*)\1$/, '$2');
  const file = resolve(name.replace(/^~(?=[/\\])/, () => machine.home));
  const commands = name === basename(name) ? onPath([name], machine) : [];
  const found = [...commands, file, insideApp(file)].find(isExecutable);
  if (found) return found;
  throw new InputError(say(existsSync(file) ? 'browser.not-executable' : 'browser.missing', { source, name }));
}

function onPath(commands: string[], { env, platform }: Machine): string[] {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const files = commands.map((name) => (platform === 'win32' ? name.replace(/(\.exe)?$/i, '.exe') : name));
  return files.flatMap((file) => folders.map((folder) => resolve(folder, file)));
}

function usualPlaces({ platform, env, home, root }: Machine): string[] {
  if (platform === 'darwin') {
    return MAC_APPS.flatMap((app) => [root, home].map((base) => insideApp(join(base, 'Applications', app))));
  }
  if (platform === 'win32') {
    const bases = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
    return WINDOWS_INSTALLS.flatMap((file) => bases.flatMap((base) => (base ? [join(base, file)] : [])));
  }
  return LINUX_INSTALLS.map((file) => join(root, file));
}

function playwrightBuilds(build: keyof typeof PLAYWRIGHT_BUILDS, machine: Machine): string[] {
  const stores = [machine.env.PLAYWRIGHT_BROWSERS_PATH, join(userCache(machine), 'ms-playwright')];
  return stores
    .flatMap((store) => (store ? newestFirst(entries(store)) : []))
    .filter((revision) => new RegExp(`^${build}-\\d+$`).test(basename(revision)))
    .flatMap(entries)
    .flatMap((platform) => PLAYWRIGHT_BUILDS[build].map((file) => join(platform, file)));
}

function userCache({ platform, env, home }: Machine): string {
  if (platform === 'darwin') return join(home, 'Library/Caches');
  if (platform === 'win32') return env.LOCALAPPDATA || join(home, 'AppData/Local');
  return env.XDG_CACHE_HOME || join(home, '.cache');
}

function newestFirst(revisions: string[]): string[] {
  const number = (folder: string) => Number(/\d+$/.exec(folder)?.[0] ?? 0);
  return revisions.toSorted((a, b) => number(b) - number(a));
}

function insideApp(app: string): string {
  return join(app, 'Contents/MacOS', basename(app, '.app'));
}

function entries(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => resolve(folder, name));
  } catch {
    return [];
  }
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.R_OK | constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Ubuntu's `chromium-browser` is a script that hands over to the snap, which may not be installed. */
function isSnapStub(file: string): boolean {
  return statSync(file).size < 16_384 && readFileSync(file, 'latin1').includes('/snap/bin/chromium');
}

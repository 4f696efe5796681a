import { outputOf, run, say } from './commands.mjs';

/** For each need, the packages that meet it, the best first. */
const MANAGERS = [
  {
    command: 'apt-get',
    refresh: ['update'],
    install: ['install', '-y', '--no-install-recommends'],
    browser: ['chromium-headless-shell', 'chromium'],
    fonts: ['fonts-noto-cjk'],
  },
  { command: 'dnf', install: ['install', '-y'], browser: ['chromium'], fonts: ['google-noto-sans-cjk-fonts'] },
  { command: 'apk', install: ['add', '--no-cache'], browser: ['chromium'], fonts: ['font-noto-cjk'] },
  { command: 'pacman', install: ['-S', '--noconfirm', '--needed'], browser: ['chromium'], fonts: ['noto-fonts-cjk'] },
].map((manager) => ({ ...manager, sandbox: ['bubblewrap'] }));

export const isRoot = () => process.getuid?.() === 0;

export const packageManager = () =>
  process.platform === 'linux'
    ? MANAGERS.find(({ command }) => outputOf(command, ['--version']) !== undefined)
    : undefined;

/** `need` is 'browser', 'fonts' or 'sandbox'. Does nothing unless run as root: it never asks for a password. */
export function installSystemPackage(need) {
  const manager = isRoot() && packageManager();
  if (!manager) return false;
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' } };
  if (manager.refresh) {
    say(`Refreshing the package lists of ${manager.command}.`);
    run(manager.command, manager.refresh, options);
  }
  return manager[need].some((name) => {
    say(`Installing ${name} with ${manager.command}.`);
    return run(manager.command, [...manager.install, name], options);
  });
}

/** The command for the user to run, where one is known. */
export function installHint(need) {
  const manager = packageManager();
  return manager ? ` (\`sudo ${[manager.command, ...manager.install, manager[need].at(-1)].join(' ')}\`)` : '';
}

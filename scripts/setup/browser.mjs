import { ensureDependencies } from './build.mjs';
import { outputOf, runNode, SetupError, say } from './commands.mjs';
import { installHint, installSystemPackage, isRoot, packageManager } from './system-packages.mjs';

const BUILD = 'chromium-headless-shell';

/** An installed browser first, else Playwright's download, else the system's package. `find` is the CLI's own search. */
export function ensureBrowser(find) {
  const installed = () => {
    try {
      return find();
    } catch (error) {
      // Installing another browser would not help: the variable wins over it.
      if (process.env.CHROME_PATH) throw new SetupError(error.message);
    }
  };

  if (!installed()) {
    say('No Chrome, Chromium or Edge is installed.');
    if (!download()) installSystemPackage('browser');
  }
  const browser = installed();
  if (!browser) {
    throw new SetupError(
      `No browser could be installed. Install Chrome or Chromium${installHint('browser')}, or set CHROME_PATH.`,
    );
  }
  ensureLibraries(browser);
  say(`Using ${browser}`);
}

function download() {
  // Playwright's builds need glibc, which Alpine lacks.
  if (process.env.PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD || packageManager()?.command === 'apk') return false;
  say("Downloading Playwright's headless Chromium.");
  return playwright('install');
}

/** A downloaded browser needs shared libraries that a minimal Linux does not have. */
function ensureLibraries(browser) {
  const starts = () => process.platform !== 'linux' || outputOf(browser, ['--version']) !== undefined;
  if (starts()) return;
  if (isRoot()) {
    say(`${browser} does not start. Installing the system libraries that Chromium needs.`);
    if (playwright('install-deps') && starts()) return;
  }
  throw new SetupError(
    `${browser} does not start. Install its libraries (\`sudo npx playwright-core install-deps ${BUILD}\`), ` +
      'or set CHROME_PATH to a browser that does.',
  );
}

function playwright(command) {
  ensureDependencies();
  // Left to itself, Playwright would also delete browsers that it thinks other projects no longer use.
  return runNode(['node_modules/playwright-core/cli.js', command, BUILD], { env: { PLAYWRIGHT_SKIP_BROWSER_GC: '1' } });
}

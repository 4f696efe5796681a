import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../cache.mjs';

const BACKSTOP = '6.3.25';
const PLAYWRIGHT = '1.66.1';

/** The peers' node_modules. The first call installs them; without install scripts, no browser is downloaded. */
export function peerModules() {
  const home = join(CACHE, `peers-backstop-${BACKSTOP}-playwright-${PLAYWRIGHT}`);
  if (!existsSync(home)) {
    console.error(`Installing the peers into ${home}`);
    mkdirSync(CACHE, { recursive: true });
    const partial = mkdtempSync(`${home}-partial-`);
    try {
      const dependencies = { backstopjs: BACKSTOP, playwright: PLAYWRIGHT, '@playwright/test': PLAYWRIGHT };
      writeFileSync(join(partial, 'package.json'), JSON.stringify({ private: true, dependencies }));
      execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: partial, stdio: 'pipe' });
      renameSync(partial, home);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  }
  return join(home, 'node_modules');
}

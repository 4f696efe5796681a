import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '../cache.mjs';
import { CATALOG } from './catalog.mjs';

/** The site's document root. The first call downloads its packages; nothing is installed. */
export function documentRoot(name) {
  const { debian, npm, folder } = CATALOG[name];
  const home = join(CACHE, 'sites', name);
  if (!existsSync(home)) {
    console.error(`Downloading ${name} into ${home}`);
    mkdirSync(join(CACHE, 'sites'), { recursive: true });
    const partial = mkdtempSync(`${home}-partial-`);
    try {
      if (debian) extractDebian(debian, partial);
      else extractNpm(npm, partial);
      renameSync(partial, home);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  }
  return join(home, folder);
}

// The packages stay side by side, so the relative links between them resolve.
function extractDebian(packages, folder) {
  run(folder, 'apt-get', ['download', ...packages], 'This needs Debian 12, after `apt-get update`.');
  for (const archive of readdirSync(folder)) {
    run(folder, 'dpkg-deb', ['--extract', archive, '.']);
    rmSync(join(folder, archive));
  }
}

function extractNpm(specifier, folder) {
  run(folder, 'npm', ['pack', specifier]);
  const [archive] = readdirSync(folder);
  run(folder, 'tar', ['-xzf', archive]);
  rmSync(join(folder, archive));
}

export function run(cwd, command, args, advice = '') {
  try {
    execFileSync(command, args, { cwd, stdio: 'pipe' });
  } catch (error) {
    throw new Error(`\`${command} ${args.join(' ')}\` failed: ${error.stderr ?? error.message}\n${advice}`.trim());
  }
}

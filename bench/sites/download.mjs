import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { CACHE } from '../cache.mjs';
import { CATALOG } from './catalog.mjs';

/** The site's document root. The first call downloads its packages; nothing is installed. */
export function documentRoot(name) {
  const { debian, npm, folder } = CATALOG[name];
  const home = downloaded('sites', name, (into) => (debian ? extractDebian(debian, into) : extractNpm(npm, into)));
  return join(home, folder);
}

/** The folder of an npm package such as `lib@1.2.3`, without its dependencies. The first call downloads it. */
export const packageRoot = (specifier) =>
  join(
    downloaded('packages', specifier.replace('/', '+'), (into) => extractNpm(specifier, into)),
    'package',
  );

/** Loads an npm package. The first call installs it with its dependencies, and runs none of their scripts. */
export function installed(name, version) {
  const install = ['install', '--prefix', '.', '--ignore-scripts', '--no-audit', '--no-fund', `${name}@${version}`];
  const home = downloaded('installed', `${name}@${version}`, (into) => run(into, 'npm', install));
  return createRequire(join(home, 'package.json'))(name);
}

function downloaded(group, name, extract) {
  const home = join(CACHE, group, name);
  if (existsSync(home)) return home;
  console.error(`Downloading ${name} into ${home}`);
  mkdirSync(join(CACHE, group), { recursive: true });
  const partial = mkdtempSync(`${home}-partial-`);
  try {
    extract(partial);
    renameSync(partial, home);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  return home;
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

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CACHE } from '../cache.mjs';
import { run } from '../sites/download.mjs';
import { siteAt } from '../sites/site.mjs';

/** The two sides of an upgrade. They are built again when the files that describe them change. */
export async function buildSites(name, upgrade) {
  const recipe = [name, 'parts', 'react-app'].map((file) =>
    readFileSync(new URL(`sites/${file}.mjs`, import.meta.url), 'utf8'),
  );
  const sites = {};
  for (const side of ['production', 'test']) {
    const dependencies = upgrade.packages[side];
    const home = await cached(`${name}-${side}-${digest(dependencies)}`, (folder) => install(dependencies, folder));
    const root = await cached(`${name}-${side}-site-${digest(recipe)}`, (root) => {
      mkdirSync(join(root, 'css'));
      return upgrade.build({ side, home, root });
    });
    sites[side] = siteAt(root);
  }
  return sites;
}

export const digest = (data) => createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 10);

export function install(dependencies, folder) {
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  run(folder, 'npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund']);
}

export async function cached(name, fill) {
  const folder = join(CACHE, 'upgrades', name);
  if (existsSync(folder)) return folder;
  console.error(`Preparing ${folder}`);
  mkdirSync(dirname(folder), { recursive: true });
  const partial = mkdtempSync(`${folder}-partial-`);
  try {
    await fill(partial);
    renameSync(partial, folder);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  return folder;
}

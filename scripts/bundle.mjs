// Builds dist/, which runs without node_modules. The same source gives the same bytes from any checkout path.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { forEsbuild } from './browser-code.mjs';
import { thirdPartyLicenses } from './licenses.mjs';
import { libraryOnly } from './playwright-library.mjs';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const dist = join(root, 'dist');

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  preserveSymlinks: true,
  metafile: true,
  logLevel: 'warning',
};
const forNode = { ...common, platform: 'node', target: 'node20' };
const REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

/** Playwright stays a file of its own, so that commands without a browser never load it. */
const separatePlaywright = {
  name: 'separate-playwright',
  setup(bundler) {
    // esbuild hoists an external import to the top of the bundle; a require stays lazy.
    bundler.onResolve({ filter: /^playwright-core$/ }, ({ path }) => ({ path, namespace: 'lazy' }));
    bundler.onResolve({ filter: /./, namespace: 'lazy' }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, () => ({
      contents: "module.exports = require('./playwright/lib/index.cjs');",
    }));
  },
};

const program = (entry, name, banner = '') =>
  build({
    ...forNode,
    entryPoints: [entry],
    outfile: join(dist, name),
    format: 'esm',
    banner: { js: banner + REQUIRE },
    plugins: [separatePlaywright, forEsbuild(root)],
  });

rmSync(dist, { recursive: true, force: true });
mkdirSync(join(dist, 'playwright'), { recursive: true });
// Playwright reads its package.json and browsers.json from one folder above its code.
for (const name of ['package.json', 'browsers.json']) {
  copyFileSync(join(root, 'node_modules/playwright-core', name), join(dist, 'playwright', name));
}

const results = await Promise.all([
  program('src/cli/main.ts', 'cli.js', '#!/usr/bin/env node\n'),
  program('src/action/main.ts', 'action.js'),
  // For `npm start`, which looks for a browser before any node_modules exists.
  program('src/capture/find-browser.ts', 'find-browser.js'),
  build({ ...common, entryPoints: ['src/in-page/main.ts'], outfile: join(dist, 'in-page.js'), globalName: 'inPage' }),
  build({
    ...forNode,
    entryPoints: ['node_modules/playwright-core/index.js'],
    outfile: join(dist, 'playwright/lib/index.cjs'),
    // Playwright sends some of its functions to the page as text and tells errors apart by class name.
    minify: false,
    minifyWhitespace: true,
    external: ['chromium-bidi/*', 'electron', 'bufferutil', 'utf-8-validate'],
    plugins: [libraryOnly],
    logLevel: 'error',
  }),
]);

const metafiles = results.map(({ metafile }) => metafile);
writeFileSync(join(dist, 'THIRD-PARTY-LICENSES.txt'), thirdPartyLicenses(root, metafiles));

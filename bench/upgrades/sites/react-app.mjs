import { join } from 'node:path';
import { build } from 'esbuild';
import { writePages } from './parts.mjs';

/** Bundles `source`, which renders each of `pages` into #app, with the packages installed in `home`. */
export async function writeApp({ home, root, pages, source }) {
  await build({
    stdin: { contents: source, loader: 'jsx', resolveDir: home },
    bundle: true,
    minify: true,
    outfile: join(root, 'app.js'),
  });
  const body = '<div id="app"></div><script src="/app.js"></script>';
  writePages(root, Object.fromEntries(pages.map((page) => [page, body])));
}

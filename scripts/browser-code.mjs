// `import source from './main.ts?bundled'` gives a script or a stylesheet for the browser, bundled, as text.
import { dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = /\?bundled$/;

async function bundled(file) {
  const { outputFiles } = await build({ entryPoints: [file], bundle: true, minify: true, write: false });
  return outputFiles[0].text.trim();
}

export const forEsbuild = (root) => ({
  name: 'browser-code',
  setup(bundler) {
    bundler.onResolve({ filter: SUFFIX }, ({ path, importer }) => ({
      path: relative(root, resolve(dirname(importer), path.replace(SUFFIX, ''))),
      namespace: 'browser-code',
    }));
    bundler.onLoad({ filter: /./, namespace: 'browser-code' }, async ({ path }) => ({
      contents: await bundled(resolve(root, path)),
      loader: 'text',
    }));
  },
});

// The id must not end as a stylesheet's does, or Vite would treat it as one.
const [PREFIX, ENDING] = ['\0browser-code:', '.js'];

export const forVite = {
  name: 'browser-code',
  enforce: 'pre',
  resolveId: (path, importer) =>
    SUFFIX.test(path) ? PREFIX + resolve(dirname(importer), path.replace(SUFFIX, '')) + ENDING : undefined,
  load: async (id) =>
    id.startsWith(PREFIX)
      ? `export default ${JSON.stringify(await bundled(id.slice(PREFIX.length, -ENDING.length)))}`
      : undefined,
};

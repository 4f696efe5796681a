// Has the bundled Playwright set up its library alone. Its command line and other tools would cost each run 0.1 s.
import { readFile } from 'node:fs/promises';

/** The end of the file, which exports and sets up every part. */
const ALL_PARTS = /^\/\/ packages\/playwright-core\/src\/coreBundle\.ts\n[\s\S]*?^init_coreBundle\(\);$/m;
const LIBRARY = 'init_inprocess();\nmodule.exports = { inprocess: inprocess_exports };';

export const libraryOnly = {
  name: 'playwright-library',
  setup(bundler) {
    bundler.onLoad({ filter: /playwright-core.lib.coreBundle\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!ALL_PARTS.test(source)) throw new Error(`${path} ends in another way now. Adapt ALL_PARTS to it.`);
      return { contents: source.replace(ALL_PARTS, LIBRARY) };
    });
  },
};

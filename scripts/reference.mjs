// Writes pageparity.schema.json and the table in docs/reference/configuration.md from src/config/options.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// Node 20 cannot import TypeScript, so the module is bundled in memory.
const [{ text }] = buildSync({
  entryPoints: [inProject('src/config/reference.ts')],
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles;
const bundled = {};
new Function('module', 'require', text)(bundled, createRequire(import.meta.url));
const { jsonSchema, referenceTable } = bundled.exports;

writeFileSync(inProject('pageparity.schema.json'), `${JSON.stringify(jsonSchema(), null, 2)}\n`);

const page = inProject('docs/reference/configuration.md');
const TABLE = /(?<=<!-- options: .* -->\n)[\s\S]*?(?=<!-- end of options -->)/;
writeFileSync(
  page,
  readFileSync(page, 'utf8').replace(TABLE, () => `${referenceTable()}\n`),
);

// Writes report.schema.json from src/model/report.ts,
// and pageparity.schema.json and the table in docs/reference/configuration.md from src/config/options.ts.
// Names the Action and the image in the docs as package.json does.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { renamedFiles } from './published-names.mjs';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Node 20 cannot import TypeScript, so the module is bundled in memory. */
function load(file) {
  const [{ text }] = buildSync({
    entryPoints: [inProject(file)],
    bundle: true,
    platform: 'node',
    write: false,
  }).outputFiles;
  const bundled = {};
  new Function('module', 'require', text)(bundled, createRequire(import.meta.url));
  return bundled.exports;
}

const writeJson = (file, value) => writeFileSync(inProject(file), `${JSON.stringify(value, null, 2)}\n`);

const { jsonSchema, referenceTable } = load('src/config/reference.ts');
writeJson('pageparity.schema.json', jsonSchema());
writeJson('report.schema.json', load('src/model/report.ts').reportJsonSchema());

const page = inProject('docs/reference/configuration.md');
const TABLE = /(?<=<!-- options: .* -->\n)[\s\S]*?(?=<!-- end of options -->)/;
writeFileSync(
  page,
  readFileSync(page, 'utf8').replace(TABLE, () => `${referenceTable()}\n`),
);

for (const [file, text] of renamedFiles(inProject(''))) writeFileSync(file, text);

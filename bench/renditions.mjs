// `npm run bench:renditions [-- tuning]`: how often a re-encoded picture counts, and a changed one does not. No browser.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { pairsOf, SETS, SHOWN } from './renditions/pairs.mjs';

const set = process.argv[2] ?? 'held-out';
if (!Object.hasOwn(SETS, set)) {
  console.error(`There is no set "${set}". Choose ${Object.keys(SETS).join(' or ')}.`);
  process.exit(2);
}

const { outputFiles } = await build({
  stdin: {
    contents: "export * from './renditions/likeness.ts'; export * from './pixels/resample.ts';",
    resolveDir: fileURLToPath(new URL('../src/compare', import.meta.url)),
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const { areAlike, premultiply, resample } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
const shown = (picture) => resample(premultiply({ ...picture, data: Uint8Array.from(picture.data) }), SHOWN);

const rows = {};
const count = (name, isWrong) => {
  rows[name] ??= { pairs: 0, wrong: 0 };
  rows[name].pairs++;
  rows[name].wrong += Number(isWrong);
};
for await (const { name, isChange, production, test } of pairsOf(set)) {
  const isWrong = areAlike({ production: shown(production), test: shown(test) }) === isChange;
  for (const row of ['all', name]) count(`${isChange ? 'missed' : 'false alarm'}: ${row}`, isWrong);
}
console.table(rows);

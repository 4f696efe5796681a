// node scripts/check-layers.mjs [SOURCE_FOLDER]: fails when an import points against the layers, or goes in a circle.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** From the bottom up. */
const LAYERS = [
  ['messages'],
  ['model'],
  ['config', 'clarity', 'compare', 'in-page'],
  ['capture', 'discover', 'findings', 'report', 'github', 'container'],
  ['journeys'],
  ['run'],
  ['ui', 'init'],
  ['cli', 'action'],
];

const STATEMENT = /^\s*(?:import|export)\s+(?<type>type\s)?(?:[^'"`;=]*?\bfrom\s*)?['"](?<specifier>[^'"]+)['"]/gm;
const CALL = /(?<type>typeof\s)?\b(?:import|require)\(\s*['"](?<specifier>[^'"]+)['"]/g;

const layerOf = (folder) => LAYERS.findIndex((folders) => folders.includes(folder));
const folderOf = (file) => file.split('/')[0];

function importsOf(file, text) {
  return [...text.matchAll(STATEMENT), ...text.matchAll(CALL)].map(({ 0: match, index, groups }) => ({
    place: `${file}:${text.slice(0, index + match.length).split('\n').length}`,
    file,
    target: posix.join(posix.dirname(file), groups.specifier),
    from: folderOf(file),
    to: groups.specifier.startsWith('.') ? folderOf(posix.join(posix.dirname(file), groups.specifier)) : undefined,
    specifier: groups.specifier,
    typesOnly: Boolean(groups.type),
  }));
}

function reaches(from, goal, imports, seen = new Set()) {
  if (from === goal) return true;
  if (seen.has(from)) return false;
  seen.add(from);
  return imports.some((edge) => edge.from === from && reaches(edge.to, goal, imports, seen));
}

/** Each circle once, as the files along it. Imports of types count too. */
function circlesAmong(imports) {
  const finished = new Set();
  const visit = (path) => {
    const file = path.at(-1);
    if (path.indexOf(file) < path.length - 1) return [path.slice(path.indexOf(file))];
    if (finished.has(file)) return [];
    const circles = imports.filter((edge) => edge.file === file).flatMap(({ target }) => visit([...path, target]));
    finished.add(file);
    return circles;
  };
  return imports.flatMap(({ file }) => visit([file]));
}

function problemWith({ from, to, specifier, typesOnly }, sideways) {
  // Data, such as a version in a package.json, belongs to no layer.
  if (specifier.endsWith('.json') || to === from) return undefined;
  if (/^playwright(-core)?(\/|$)/.test(specifier) && from !== 'capture') return 'only capture/ may import Playwright';
  if (to === undefined) return undefined;
  if (layerOf(to) < 0) return `"${specifier}" is in no layer`;
  if (layerOf(to) > layerOf(from)) return `${from}/ may not import ${to}/, which is above it`;
  if (to === 'in-page' && !typesOnly) return 'in-page/ runs in the browser, so others may only `import type` from it';
  if (reaches(to, from, sideways)) return `${from}/ and ${to}/ import each other in a cycle`;
}

const source = process.argv[2] ?? fileURLToPath(new URL('../src', import.meta.url));
const files = readdirSync(source, { recursive: true })
  .filter((file) => /\.[cm]?[jt]s$/.test(file))
  .map((file) => file.replaceAll(sep, '/'))
  .sort();
const strays = files.filter((file) => layerOf(folderOf(file)) < 0);
const imports = files
  .filter((file) => !strays.includes(file))
  .flatMap((file) => importsOf(file, readFileSync(join(source, file), 'utf8')));
const sideways = imports.filter(({ from, to }) => layerOf(from) === layerOf(to));

const problems = [
  ...strays.map((file) => `${file}: is in no layer; move it, or add its folder to scripts/check-layers.mjs`),
  ...imports.flatMap((edge) => {
    const problem = problemWith(edge, sideways);
    return problem ? `${edge.place}: ${problem}` : [];
  }),
  ...circlesAmong(imports).map((circle) => `${circle.join(' → ')}: these files import each other in a circle`),
];
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
else console.log(`The ${imports.length} imports of ${files.length} files keep to the layers.`);

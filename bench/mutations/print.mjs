import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { GROUPS, groupOf } from './kinds.mjs';
import { tally } from './score.mjs';

const SHOWN_FINDINGS = 6;

export function describeEdit({ id, site, page, change, description, seen }) {
  const file = !change.file || change.file === page ? '' : ` (${change.file})`;
  return `${id}  ${site}${page}  ${description.replace(/\s+/g, ' ')}${file}${seen ? `, seen ${seen}` : ''}`;
}

/** How much the oracle saw, which tells a blind spot from a sliver of anti-aliasing. */
function describeDifference(pictures) {
  const [a, b] = pictures.map((file) => PNG.sync.read(readFileSync(file)));
  if (a.width !== b.width || a.height !== b.height) return `${a.width}×${a.height} became ${b.width}×${b.height}`;
  const pixels = new Set();
  let most = 0;
  for (let at = 0; at < a.data.length; at++) {
    if (a.data[at] === b.data[at]) continue;
    pixels.add(at >> 2);
    most = Math.max(most, Math.abs(a.data[at] - b.data[at]));
  }
  const [first] = pixels;
  return `${pixels.size} px differ by up to ${most} of 255, from (${first % a.width}, ${Math.floor(first / a.width)})`;
}

function printWrong(result) {
  const { faults, index, error, noise = [], findings, pictures } = result;
  console.log(`${faults.join(', ').toUpperCase()}  ${describeEdit(result)}  [pages[${index}]]`);
  if (error) console.log(`  ${error.message}`);
  for (const { kind, summary, selector } of findings.slice(0, SHOWN_FINDINGS)) {
    console.log(`  ${kind}: ${summary}${selector ? `  <${selector}>` : ''}`);
  }
  if (findings.length > SHOWN_FINDINGS) console.log(`  and ${findings.length - SHOWN_FINDINGS} more`);
  for (const { selector } of noise) console.log(`  noise: ${selector}`);
  if (pictures && (faults.includes('miss') || faults.includes('false alarm'))) {
    console.log(`  oracle: ${describeDifference(pictures)}\n    ${pictures.join('\n    ')}`);
  }
}

function printGroup(group, results) {
  console.log(`\n${group}`);
  const kinds = Object.keys(GROUPS[group]).filter((name) => results.some(({ kind }) => kind === name));
  const rows = kinds.map((name) => [name, tally(results.filter(({ kind }) => kind === name))]);
  const all = tally(results);
  console.table({ ...Object.fromEntries(rows), all });
  const share = (count) => `${count} of ${all.visible} (${((100 * count) / all.visible).toFixed(1)}%)`;
  if (all.visible) {
    console.log(`The first finding names the edit: ${share(all.named)}`);
    console.log(`Exactly one finding: ${share(all['one finding'])}`);
  }
}

export function printResults(results, seed) {
  const wrong = results.filter(({ faults }) => faults.length);
  wrong.forEach(printWrong);
  for (const group of Object.keys(GROUPS)) {
    const own = results.filter(({ kind }) => groupOf(kind) === group);
    if (own.length) printGroup(group, own);
  }
  if (wrong.length) console.log(`Rerun the wrong ones with: --seed ${seed} --only ${wrong.map(({ id }) => id).join()}`);
}

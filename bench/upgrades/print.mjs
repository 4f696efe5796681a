import { acts } from './causes.mjs';
import { score } from './score.mjs';

const outOf = (part, whole) => (whole ? `${part} of ${whole}` : '-');
const cut = (text) => (text.length > 220 ? `${text.slice(0, 219)}…` : text);

/** What falls short, or with `all` every finding and edit. */
export function printDetails({ title, findings, pages, edits, controls }, all) {
  console.log(`\n${title}`);
  for (const { rank, id, kind, word, style, summary } of findings.filter((each) => all || (each.word && !acts(each)))) {
    const said = word ? `${word}${style.untested ? ' (untested)' : ''}` : `(${kind})`;
    console.log(`  ${String(rank).padStart(3)} ${id} ${said.padEnd(16)} ${cut(summary)}`);
  }
  for (const { path, differing, left } of pages) console.log(`  ${path}: ${left} of ${differing} pixels are left`);
  for (const { path } of controls.filter(({ fails }) => fails)) console.log(`  ${path} FAILS UNEDITED once accepted`);
  for (const { fails, kind, path, pixels, what } of edits.filter(({ fails }) => all || !fails)) {
    console.log(`  ${fails ? 'fails ' : 'PASSES'} ${kind} on ${path}, ${pixels} pixels: ${cut(what)}`);
  }
}

export function printTable(heading, results) {
  const rows = results.map((result) => {
    const { causes, acting, untested, removed, failing, passing, met } = score(result);
    return [
      result.title,
      result.reported,
      outOf(acting, causes),
      untested,
      `${(Math.floor(removed * 1000) / 10).toFixed(1)}%`,
      outOf(failing, result.edits.length),
      outOf(passing, result.controls.length),
      met ? 'met' : 'missed',
    ].map(String);
  });
  const head = [
    heading,
    'Findings',
    'Causes act',
    'Untested',
    'Pixels removed',
    'Edits fail',
    'Unedited pass',
    'Targets',
  ];
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  console.log();
  for (const row of [head, ...rows]) {
    console.log(row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column])).join('  '));
  }
}

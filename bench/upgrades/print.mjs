import { acts } from './causes.mjs';
import { FAINT } from './pixels.mjs';
import { score } from './score.mjs';

const outOf = (part, whole) => (whole ? `${part} of ${whole}` : '-');
const percent = (share) => `${(Math.floor(share * 1000) / 10).toFixed(1)}%`;
const cut = (text) => (text.length > 220 ? `${text.slice(0, 219)}…` : text);

/** What falls short, or with `all` every finding and edit. */
export function printDetails({ title, findings, pages, edits, controls }, all) {
  console.log(`\n${title}`);
  for (const { rank, id, kind, word, style, summary } of findings.filter((each) => all || (each.word && !acts(each)))) {
    const said = word ? `${word}${style.untested ? ' (untested)' : ''}` : `(${kind})`;
    console.log(`  ${String(rank).padStart(3)} ${id} ${said.padEnd(16)} ${cut(summary)}`);
  }
  for (const { path, differing, left } of pages) {
    const clear = `${left.clear} of ${differing.clear} over ${FAINT}/255`;
    console.log(`  ${path}: ${left.count} of ${differing.count} pixels are left (${clear})`);
  }
  for (const { path } of controls.filter(({ fails }) => fails)) console.log(`  ${path} FAILS UNEDITED once accepted`);
  for (const { fails, kind, path, pixels, what } of edits.filter(({ fails }) => all || !fails)) {
    const size = `${pixels.count} pixels (${pixels.clear} over ${FAINT}/255)`;
    console.log(`  ${fails ? 'fails ' : 'PASSES'} ${kind} on ${path}, ${size}: ${cut(what)}`);
  }
}

export function printTable(heading, results) {
  const rows = results.map((result) => {
    const { causes, acting, untested, removed, clearRemoved, failing, passing, met } = score(result);
    return [
      result.title,
      result.reported,
      outOf(acting, causes),
      untested,
      percent(removed),
      percent(clearRemoved),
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
    `Over ${FAINT}/255`,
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

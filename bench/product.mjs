import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

/** Whether the CLI, which may be an older checkout's, has this flag. */
export const hasFlag = (flag, cli = CLI) =>
  execFileSync(process.execPath, [cli, '--help'], { encoding: 'utf8' })
    .split(/[\s,]+/)
    .includes(flag);

/**
 * Compares [production URL, test URL] pairs in one run of the built CLI with its defaults and `flags`, and
 * resolves to the report. The list, the log and the output stay in `keep`, if that is given.
 */
export async function compare(pairs, { keep, browserPath, cli = CLI, flags = [] }) {
  const folder = keep ?? mkdtempSync(join(tmpdir(), 'pageparity-bench-'));
  const reportFile = join(folder, 'pageparity-out/report.json');
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(reportFile, { force: true });
    writeFileSync(join(folder, 'urls.txt'), pairs.map((pair) => `${pair.join(' ')}\n`).join(''));
    const args = [resolve(cli), '--urls', 'urls.txt', '--browser-path', browserPath, ...flags];
    const child = spawn(process.execPath, args, { cwd: folder });
    let log = '';
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (log += text));
    await once(child, 'close');
    writeFileSync(join(folder, 'log.txt'), log);
    const report = readReport(reportFile, log);
    if (report.pages.length !== pairs.length || report.pages.some((page, index) => page.test !== pairs[index][1])) {
      throw new Error(`The report's ${report.pages.length} pages are not the ${pairs.length} that were listed.`);
    }
    return report;
  } finally {
    if (!keep) rmSync(folder, { recursive: true, force: true });
  }
}

function readReport(file, log) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    throw new Error(`pageparity wrote no report. It printed:\n${log}`);
  }
}

/** A page's findings, in the report's order. */
export const findingsOf = (report, index) => report.findings.filter(({ pages }) => pages.includes(index));

export const describeRun = ({ run, pages }) =>
  `${pages.length} pages in ${(run.durationMs / 1000).toFixed(1)} s, pageparity ${run.version}, ${run.browser}`;

// Measures how large report.html is, and how soon it is usable, when every page of a long list has changed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { benchmark, execute, positiveInteger } from './command.mjs';
import { inFolder, readJson } from './speed/folder.mjs';
import { markdown } from './speed/table.mjs';
import { CLI } from './speed/tools.mjs';

const DEMO = fileURLToPath(new URL('../scripts/start.mjs', import.meta.url));
const ROUNDS = 5;

const command = benchmark('bench:report', 'Measures the size of a large report and the time it takes to open.')
  .option('--pages <N>', 'changed pages', positiveInteger, 1000)
  .option('--changes <N>', 'distinct changes among them', positiveInteger, 300);

await execute(command, ({ pages, changes, keep, browserPath }) =>
  inFolder(keep, 'report', async (folder) => {
    const [demo, out] = [join(folder, 'demo'), join(folder, 'out')];
    execFileSync(process.execPath, [DEMO, '--out', demo, '--browser-path', browserPath]);
    multiply(demo, out, pages, Math.min(changes, pages));
    execFileSync(process.execPath, [CLI, 'report', out]);
    const file = join(out, 'report.html');
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await timeReview(file, browserPath));
    const rows = Object.keys(rounds[0]).map((step) => {
      const times = rounds.map((round) => Math.round(round[step])).sort((a, b) => a - b);
      return [step, times[Math.floor(ROUNDS / 2)], `${times[0]}–${times.at(-1)}`];
    });
    console.log(`${pages} changed pages: report.html is ${(statSync(file).size / 1e6).toFixed(1)} MB.\n`);
    console.log(markdown(['Step', 'Median ms', 'Range'], rows));
    return 0;
  }),
);

/** Repeats the demo's changed pages and findings, each with picture files of its own. */
function multiply(demo, out, pageCount, changeCount) {
  const report = readJson(demo, 'report.json');
  const changed = report.pages.filter(({ status }) => status === 'changed');
  mkdirSync(join(out, 'images'), { recursive: true });
  // Bytes after a PNG's end change nothing that shows, but keep the report from holding the copies once.
  const copies = (paths, n) =>
    Object.fromEntries(
      Object.entries(paths).map(([name, path]) => {
        const copy = path.replace('images/', `images/${n}-`);
        writeFileSync(join(out, copy), Buffer.concat([readFileSync(join(demo, path)), Buffer.from(String(n))]));
        return [name, copy];
      }),
    );
  const pages = Array.from({ length: pageCount }, (_, n) => {
    const { production, test, visual, ...page } = changed[n % changed.length];
    const urls = { production: `${production}?copy=${n}`, test: `${test}?copy=${n}` };
    return { ...page, ...urls, visual: { ...visual, images: copies(visual.images, n) } };
  });
  const findings = Array.from({ length: changeCount }, (_, n) => {
    const finding = report.findings[n % report.findings.length];
    return {
      ...finding,
      id: n.toString(16).padStart(10, '0'),
      // The first is on every page, as a change to a header is.
      pages: [...pages.keys()].filter((page) => n === 0 || page % changeCount === n),
      example: { page: n, crops: copies(finding.example.crops, n) },
    };
  });
  writeFileSync(join(out, 'report.json'), JSON.stringify({ ...report, pages, findings }));
}

/** In a new browser. Each step ends when the frame after it has been drawn. */
async function timeReview(file, executablePath) {
  const browser = await chromium.launch({ executablePath });
  try {
    const tab = await browser.newPage();
    const timed = async (step) => {
      const start = performance.now();
      await step();
      await tab.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      return performance.now() - start;
    };
    const search = (text) =>
      tab.evaluate((value) => {
        const field = document.querySelector('#search');
        field.value = value;
        field.dispatchEvent(new Event('input'));
      }, text);
    return {
      Open: await timed(() => tab.goto(pathToFileURL(file).href)),
      'Search with few matches': await timed(() => search('copy=77')),
      'Search that matches every page': await timed(() => search('copy')),
    };
  } finally {
    await browser.close();
  }
}

// Measures pageparity's time and peak memory on many pages, and on extreme ones.
import { InvalidArgumentError } from 'commander';
import { benchmark, execute, positiveInteger } from './command.mjs';
import { EXTREMES } from './scale/pages.mjs';
import { CATALOG } from './sites/catalog.mjs';
import { samplePages } from './sites/sample.mjs';
import { serve } from './sites/server.mjs';
import { realSite } from './sites/site.mjs';
import { inFolder } from './speed/folder.mjs';
import { measure } from './speed/measure.mjs';
import { markdown } from './speed/table.mjs';
import { CLI, TOOLS } from './speed/tools.mjs';
import { reword } from './speed/workloads.mjs';

const LONGEST_HTML = 20_000;

function caseNames(text) {
  const names = text.split(',');
  if (names.every((name) => Object.hasOwn(EXTREMES, name) || /^[1-9]\d*(-changed)?$/.test(name))) return names;
  throw new InvalidArgumentError('Give numbers of pages, tall or words, as in 100,100-changed,tall.');
}

const command = benchmark('bench:scale', 'Measures time and memory on many pages and on extreme ones.')
  .option('--cases <CASE,CASE>', 'numbers of real pages, tall or words', caseNames, [
    '1000',
    '1000-changed',
    'tall',
    'words',
  ])
  .option('--shards <N>', 'run the real pages in this many shards, in turn, and merge them', positiveInteger);

await execute(command, async (options) => {
  const rows = [];
  let code = 0;
  for (const name of options.cases) {
    const { pages, seconds, cpuSeconds, megabytes, quarters, wrong } = await runCase(name, options);
    rows.push([
      name,
      seconds.toFixed(1),
      (seconds / pages).toFixed(2),
      cpuSeconds.toFixed(1),
      Math.round(megabytes),
      quarters.map(Math.round).join(', '),
      `${wrong} of ${pages}`,
    ]);
    console.error(`${name}: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
    if (wrong) code = 1;
  }
  console.log(markdown(['Case', 'Seconds', 'Seconds a page', 'CPU s', 'Peak MB', 'In each quarter', 'Wrong'], rows));
  return code;
});

async function runCase(name, { keep, browserPath, shards }) {
  const servers = [];
  const open = async (site) => {
    const server = await serve(site);
    servers.push(server);
    return server.origin;
  };
  try {
    const extreme = EXTREMES[name];
    const isChanged = name.endsWith('-changed');
    const pairs = extreme
      ? [await extremePair(extreme(), open)]
      : await manyPairs(Number.parseInt(name, 10), isChanged ? withOwnHeadings : asItIs, open);
    return await inFolder(keep, `scale-${name}`, async (folder) => {
      const [whole] = TOOLS.pageparity.prepare({ pairs, folder, browserPath });
      const figures = await measure(shards && !extreme ? sharded(whole, shards) : [whole], folder);
      const right = TOOLS.pageparity
        .verdicts(folder)
        .filter((status) => status === (extreme || isChanged ? 'changed' : 'same'));
      return { ...figures, pages: pairs.length, wrong: Math.abs(pairs.length - right.length) };
    });
  } finally {
    for (const server of servers) server.close();
  }
}

function extremePair(sides, open) {
  const siteOf = (html) => ({ read: (path) => (path === '/index.html' ? Buffer.from(html) : undefined) });
  return Promise.all(sides.map(async (html) => `${await open(siteOf(html))}/`));
}

/** Past the sites' last page, pages come again under another query. */
const asItIs = (site) => ({
  pages: site.pages(),
  sides: [site, site],
  pathOf: (page, round) => page + (round ? `?copy=${round}` : ''),
});

/** The site's shorter pages, again and again in other folders, so that each has a changed heading of its own. */
function withOwnHeadings(site) {
  const fits = (html) => html.length < LONGEST_HTML && html.includes('<h1');
  const read = (path) => site.read(path.replace(/^\/copy-\d+/, ''));
  const reworded = (path) => (path.endsWith('.html') && read(path) ? reword(path, `${read(path)}`) : read(path));
  return {
    pages: site.pages().filter((page) => fits(site.read(page))),
    sides: [{ read }, { read: reworded }],
    pathOf: (page, round) => `/copy-${round}${page}`,
  };
}

async function manyPairs(count, prepare, open) {
  const [pages, pairOf] = [{}, {}];
  for (const name of Object.keys(CATALOG)) {
    const site = prepare(realSite(name));
    const origins = await Promise.all(site.sides.map(open));
    pages[name] = site.pages;
    pairOf[name] = (page, round) => origins.map((origin) => origin + site.pathOf(page, round));
  }
  const pairs = [];
  for (let round = 0; pairs.length < count; round++)
    for (const { site, page } of samplePages(pages, count - pairs.length)) pairs.push(pairOf[site](page, round));
  return pairs;
}

function sharded({ args, exits }, count) {
  const folders = Array.from({ length: count }, (_, index) => `shard-${index + 1}`);
  return [
    ...folders.map((out, index) => ({ args: [...args, '--shard', `${index + 1}/${count}`, '--out', out], exits })),
    { args: [CLI, 'merge', ...folders, '--out', 'pageparity-out'], exits },
  ];
}

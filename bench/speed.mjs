// Times pageparity, its peers and two bare scripts on the same real pages and the same browser.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { CACHE } from './cache.mjs';
import { benchmark, execute, positiveInteger } from './command.mjs';
import { PAGES } from './mutations/pages.mjs';
import { samplePages } from './sites/sample.mjs';
import { serve } from './sites/server.mjs';
import { realSite } from './sites/site.mjs';
import { inFolder, readJson } from './speed/folder.mjs';
import { measure } from './speed/measure.mjs';
import { speedTable } from './speed/table.mjs';
import { TOOLS } from './speed/tools.mjs';
import { edited, WORKLOADS } from './speed/workloads.mjs';

// The dashboard's charts animate, and BackstopJS would need a delay for them.
const STILL_PAGES = {
  ...PAGES,
  'sb-admin-2': PAGES['sb-admin-2'].map((page) => page.replace('index', 'forgot-password')),
};

const namesOf = (table) => (text) => {
  const names = text.split(',');
  if (names.every((name) => Object.hasOwn(table, name))) return names;
  throw new InvalidArgumentError(`Choose from ${Object.keys(table).join(', ')}.`);
};

function milliseconds(text) {
  if (!/^\d+(,\d+)*$/.test(text)) throw new InvalidArgumentError('Give whole numbers, as in 0,100.');
  return text.split(',').map(Number);
}

const command = benchmark('bench', 'Times pageparity and its peers.')
  .option('--runs <N>', 'runs of each tool on each workload', positiveInteger, 5)
  .option('--tools <NAME,NAME>', 'the tools', namesOf(TOOLS), Object.keys(TOOLS))
  .option('--workloads <NAME,NAME>', 'the workloads', namesOf(WORKLOADS), Object.keys(WORKLOADS))
  .option('--latency <MS,MS>', 'the delays of every answer', milliseconds, [0, 100])
  .option('--limit <N>', 'how many pairs, up to 20', positiveInteger, 20)
  .option('--results <FILE>', 'the JSON file that gathers the runs', join(CACHE, 'speed.json'))
  .option('--forget', "first drop these tools' earlier runs from that file")
  .option('--print', 'print the table of that file and run nothing');

await execute(command, async (options) => {
  const { results: file, tools, browserPath } = options;
  const earlier = existsSync(file) ? readJson(file) : [];
  const results = earlier.filter(({ tool }) => !(options.forget && tools.includes(tool)));
  mkdirSync(dirname(file), { recursive: true });
  let code = 0;
  for (const workload of options.print ? [] : options.workloads) {
    for (const latency of options.latency) {
      for await (const result of timeTools(workload, latency, options)) {
        results.push(result);
        writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`);
        const { tool, seconds, wrong } = result;
        console.error(
          `${workload}, ${latency} ms, ${tool}: ${seconds.toFixed(1)} s${wrong?.length ? `; wrong on ${wrong.join(', ')}` : ''}`,
        );
        if (tool === 'pageparity' && wrong.length) code = 1;
      }
    }
  }
  console.log(speedTable(results.filter((run) => run.limit === options.limit && run.browserPath === browserPath)));
  console.error(`The runs are in ${file}`);
  return code;
});

/** The pages to time, and both sides of each of their sites. */
async function subjectOf(workload, limit) {
  const { sites, pages } = WORKLOADS[workload];
  if (sites) {
    const { production, test } = await sites();
    return { sample: samplePages({ [workload]: pages }, limit), sites: { [workload]: [production, test] } };
  }
  const sidesOf = (name) => [name, [realSite(name), edited(realSite(name), WORKLOADS[workload])]];
  return { sample: samplePages(STILL_PAGES, limit), sites: Object.fromEntries(Object.keys(STILL_PAGES).map(sidesOf)) };
}

async function* timeTools(workload, latency, { limit, runs, tools, keep, browserPath }) {
  const { sample, sites } = await subjectOf(workload, limit);
  const servers = {};
  try {
    for (const [name, sides] of Object.entries(sites)) {
      servers[name] = await Promise.all(sides.map((site) => serve(site, { latency })));
    }
    const pairs = sample.map(({ site, page }) => servers[site].map(({ origin }) => origin + page));
    const time = async (tool, folder) => {
      const figures = await measure(TOOLS[tool].prepare({ pairs, folder, browserPath }), folder);
      const verdicts = TOOLS[tool].verdicts?.(folder);
      const isWrong = (_page, index) => verdicts[index] !== WORKLOADS[workload].answer;
      const wrong = verdicts && sample.map(({ site, page }) => site + page).filter(isWrong);
      return {
        at: new Date().toISOString(),
        browserPath,
        limit,
        pages: pairs.length,
        workload,
        latency,
        tool,
        ...figures,
        wrong,
      };
    };
    // Untimed, so that the first tool does not pay for reading and editing the files.
    await inFolder(undefined, 'warm-up', (folder) => time('bare-load', folder));
    for (let run = 0; run < runs; run++) {
      for (const tool of run % 2 ? tools.toReversed() : tools) {
        yield await inFolder(keep, `${workload}-${latency}-${tool}`, (folder) => time(tool, folder));
      }
    }
  } finally {
    for (const server of Object.values(servers).flat()) server.close();
  }
}

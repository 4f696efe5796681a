// Makes single edits to real pages, and scores the built CLI against what a plain browser script sees of them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { benchmark, execute, positiveInteger } from './command.mjs';
import { editWith } from './mutations/apply.mjs';
import { caseById, drawCases } from './mutations/cases.mjs';
import { GROUPS, KINDS } from './mutations/kinds.mjs';
import { OutOfTime, openOracle } from './mutations/oracle.mjs';
import { PAGES } from './mutations/pages.mjs';
import { describeEdit, printResults } from './mutations/print.mjs';
import { faultsOf, tally } from './mutations/score.mjs';
import { compare, describeRun, findingsOf, hasFlag } from './product.mjs';
import { serve } from './sites/server.mjs';
import { realSite } from './sites/site.mjs';

const ALL_KINDS = Object.keys(KINDS);

const listOf = (names, suffix, what) => (text) => {
  const items = [...new Set(text.split(',').map((item) => item.trim()))];
  const wrong = items.find((item) => !new RegExp(`^(${names.join('|')})${suffix}$`).test(item));
  if (wrong === undefined) return items;
  throw new InvalidArgumentError(`"${wrong}" is not ${what}. The kinds are ${names.join(', ')}.`);
};

const NAMES = [...Object.keys(GROUPS), ...ALL_KINDS];

function kindsIn(text) {
  const names = listOf(NAMES, '', 'a kind')(text);
  return [...new Set(names.flatMap((name) => (name in GROUPS ? Object.keys(GROUPS[name]) : name)))];
}

const command = benchmark('bench:mutations', 'Scores pageparity on single edits to real pages.')
  .option('--seed <SEED>', 'which edits are drawn', '1')
  .option('--count, --limit <N>', 'only N cases, from all the kinds', positiveInteger)
  .option('--kind <KIND,KIND>', `only these kinds: ${NAMES.join(', ')}`, kindsIn)
  .option('--only <ID,ID>', 'only these edits', listOf(ALL_KINDS, '-\\d+', 'an id such as colour-7'))
  .option('--cli <FILE>', "another checkout's dist/cli.js")
  .option('--list', 'label and print the edits, and do not run pageparity')
  .option('--oracle-seconds <N>', 'stop labelling after N seconds, with exit 3; a rerun goes on', positiveInteger);

await execute(command, async (options) => {
  const cases = await labelledCases(options);
  if (!cases) return 3;
  if (options.list) {
    for (const edit of cases) console.log(`${edit.visible ? 'visible  ' : 'invisible'}  ${describeEdit(edit)}`);
    return 0;
  }
  const report = await compareEdited(cases, options);
  const results = cases.map((edit, index) => {
    const { status, error, noise } = report.pages[index];
    const findings = findingsOf(report, index);
    return { ...edit, index, status, error, noise, findings, faults: faultsOf(edit, status, findings) };
  });
  if (options.keep) writeFileSync(join(options.keep, 'results.json'), JSON.stringify(results, null, 2));
  printResults(results, options.seed);
  console.log(describeRun(report));
  const all = tally(results);
  return all.missed + all['false alarms'] + all.errors ? 1 : 0;
});

async function labelledCases({
  browserPath,
  oracleSeconds = Infinity,
  seed,
  only,
  kind = ALL_KINDS,
  limit = Infinity,
}) {
  const oracle = openOracle(browserPath, Date.now() + oracleSeconds * 1000);
  try {
    if (!only) return await drawCases(oracle, { seed, kinds: kind, limit });
    const cases = [];
    for (const id of only.slice(0, limit)) cases.push(await caseById(oracle, seed, id));
    return cases;
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    console.error('Some edits are not labelled yet. Run the same command again to go on.');
  } finally {
    await oracle.close();
  }
}

/** One run for all cases. Each edit has a server of its own, so that both sides keep the same paths. */
async function compareEdited(cases, options) {
  const flags = hasFlag('--markup', options.cli) ? ['--markup', 'fail'] : [];
  if (!flags.length) console.error('This pageparity has no --markup, so it runs without.');
  const production = {};
  for (const site of Object.keys(PAGES)) production[site] = await serve(realSite(site));
  const serveWith = (site, change) => change && serve(realSite(site), { edit: editWith(change) });
  const edited = await Promise.all(cases.map(({ site, change }) => serveWith(site, change)));
  const bases = await Promise.all(cases.map(({ site, base }) => serveWith(site, base)));
  try {
    const pairs = cases.map(({ site, page }, index) => [
      (bases[index] ?? production[site]).origin + page,
      edited[index].origin + page,
    ]);
    return await compare(pairs, { ...options, flags });
  } finally {
    for (const server of [...Object.values(production), ...edited, ...bases]) server?.close();
  }
}

// Compares real pages with themselves, from two servers. Anything but `same` is a false alarm.
import { benchmark, execute, positiveInteger } from './command.mjs';
import { compare, describeRun, findingsOf } from './product.mjs';
import { CATALOG } from './sites/catalog.mjs';
import { samplePages } from './sites/sample.mjs';
import { serve } from './sites/server.mjs';
import { realSite } from './sites/site.mjs';

const command = benchmark('bench:self', 'Compares real pages with themselves.')
  .option('--limit <N>', 'how many pages', positiveInteger, 100)
  .option('--match <TEXT>', 'only pages whose site and path, as in sb-admin-2/charts.html, hold this text', '')
  .option('--latency <MS>', 'delay every answer of both servers', positiveInteger);

await execute(command, async ({ limit, match, latency, ...options }) => {
  const sites = Object.keys(CATALOG);
  const matching = (site) =>
    realSite(site)
      .pages()
      .filter((page) => (site + page).includes(match));
  const sample = samplePages(Object.fromEntries(sites.map((site) => [site, matching(site)])), limit);
  if (!sample.length) throw new Error(`--match: no page has "${match}" in its path.`);
  const servers = {};
  for (const site of sites) servers[site] = await Promise.all([1, 2].map(() => serve(realSite(site), { latency })));
  try {
    const pairs = sample.map(({ site, page }) => servers[site].map(({ origin }) => origin + page));
    const report = await compare(pairs, options);
    print(sample, report);
    return report.verdict === 'same' ? 0 : 1;
  } finally {
    for (const server of Object.values(servers).flat()) server.close();
  }
});

function print(sample, report) {
  const results = report.pages.map((result, index) => ({ ...sample[index], ...result, index }));
  for (const { site, page, status, error, noise = [], index } of results) {
    if (status === 'same' && !noise.length) continue;
    console.log(`${status}  ${site}${page}`);
    if (error) console.log(`  ${error.message}`);
    for (const { kind, summary } of findingsOf(report, index)) console.log(`  ${kind}: ${summary}`);
    for (const { selector } of noise) console.log(`  noise: ${selector}`);
  }
  const count = (pages) => ({
    pages: pages.length,
    same: pages.filter(({ status }) => status === 'same').length,
    changed: pages.filter(({ status }) => status === 'changed').length,
    error: pages.filter(({ status }) => status === 'error').length,
    'with noise': pages.filter(({ noise }) => noise?.length).length,
  });
  const rows = Object.keys(CATALOG).map((name) => [name, count(results.filter(({ site }) => site === name))]);
  console.table({ ...Object.fromEntries(rows), all: count(results) });
  console.log(describeRun(report));
}

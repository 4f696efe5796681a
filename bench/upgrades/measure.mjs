import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { serve } from '../sites/server.mjs';
import { buildSites } from './build.mjs';
import { judgeCauses } from './causes.mjs';
import { productIn } from './cli.mjs';
import { drawEdits, runEdits } from './further.mjs';
import { withTab } from './tab.mjs';

/** Runs one upgrade in `folder`, with `count` further edits. */
export async function measure({ name, upgrade, folder, count }, options) {
  const sites = await buildSites(name, upgrade);
  const servers = await Promise.all([sites.production, sites.test].map((site) => serve(site)));
  try {
    const product = productIn(folder, options);
    const pairs = upgrade.pages.map((path) => servers.map(({ origin }) => origin + path));
    const { report } = await product.compare(pairs, 'upgrade');
    const subject = { site: sites.test, report };
    const { findings, pages, edits } = await withTab(options.browserPath, async (tab) => ({
      ...(await judgeCauses(report, tab)),
      edits: count ? await drawEdits({ ...subject, count, seed: `${options.seed}/${name}` }, tab) : [],
    }));
    if (options.keep) keepPictures(join(folder, 'judge'), pages);
    const result = { title: upgrade.title, reported: report.findings.length, findings, pages, edits, controls: [] };
    if (!count) return result;
    if (report.findings.length) await product.acceptAll(report, 'upgrade');
    return { ...result, ...(await runEdits({ ...subject, edits }, product)) };
  } finally {
    for (const server of servers) server.close();
  }
}

function keepPictures(folder, pages) {
  mkdirSync(folder, { recursive: true });
  for (const { path, pictures } of pages) {
    for (const [name, bytes] of Object.entries(pictures())) {
      writeFileSync(join(folder, `${basename(path, '.html')}.${name}.png`), bytes);
    }
  }
}

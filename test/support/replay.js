// Compares small pages from recordings of them, with no browser. `npm run record` makes the recordings anew.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect } from 'vitest';
import { areSurelySame } from '../../src/compare/shortcut.ts';
import { questionOf } from '../../src/run/recordings/format.ts';
import { replay } from '../../src/run/recordings/replay.ts';
import { pageparity, ROOT, scratch } from './cli.js';
import { pack, unpack } from './recording-archive.js';
import { expectSound } from './sound-report.js';
import { pagesOf, serveTwins } from './twins.js';

const fileOf = (name) => join(ROOT, 'test/fixtures/recordings', `${name}.json.br`);

export function recordingsOf(name) {
  if (!existsSync(fileOf(name))) throw new Error(`There are no recordings of "${name}". Run: npm run record`);
  return unpack(readFileSync(fileOf(name)));
}

async function record(name, pages, args, given) {
  const twins = await serveTwins(pages);
  const flags = ['--urls', 'urls.txt', '--keep-recordings', ...args];
  const { out, report } = await pageparity(flags, { files: { 'urls.txt': twins.list, ...given } }).finally(twins.close);
  const folder = join(out, 'recordings');
  const files = readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]);
  mkdirSync(dirname(fileOf(name)), { recursive: true });
  writeFileSync(fileOf(name), pack(files));
  return report;
}

/** As `compareTwins`. With RECORD set it first runs the built CLI on `pages`, and holds the replay to that result. */
export function replayTwins(name, pages, { args = [], files: given } = {}) {
  const run = {};
  beforeAll(async () => {
    const live = process.env.RECORD ? await record(name, pages, args, given) : undefined;
    const { pages: stored, pictures } = recordingsOf(name);
    const files = [...pictures, ...stored.map((page, i) => [`${i + 1}.json`, JSON.stringify(page)])];
    const folder = scratch(Object.fromEntries(files.map(([file, bytes]) => [`recordings/${file}`, bytes])));
    const out = join(folder, 'replay');
    const report = await replay(folder, { out, lang: 'en' });
    expectSound(report);
    Object.assign(run, { report, out, page: pagesOf({ report }) });

    const recorded = report.pages.map(({ production }) => production.split('/').at(-2));
    expect(recorded, 'The pages have changed. Run: npm run record').toEqual(
      Object.keys(pages).filter((page) => !page.startsWith('_')),
    );
    if (live) expect([report.pages, report.findings, report.markup]).toEqual([live.pages, live.findings, live.markup]);
  });
  return run;
}

/** Of the two sides of a stored load, unless it failed. */
export const isSkipped = ({ error, production, test }) => !error && areSurelySame(production.summary, test.summary);

/** Its files are named by their bytes. */
export const pictureOf = ({ answers }) => answers[questionOf('', 'record', true)].screenshot;

// Whole runs, with made-up outcomes in the browser's place.
import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { hostShare, shardOf } from '../../../src/config/shard.ts';
import { NOTHING_KNOWN } from '../../../src/findings/ledger.ts';
import { InputError } from '../../../src/model/input-error.ts';
import { summaryText } from '../../../src/report/terminal.ts';
import { outcomeOf } from '../../../src/run/page/outcome.ts';
import { pictureSets } from '../../../src/run/results/picture-sets.ts';
import { run } from '../../../src/run/run.ts';
import { mergeShards } from '../../../src/run/shards/merge.ts';
import { ROOT, readReport, scratch } from '../../support/cli.js';
import { planOf } from '../../support/plan.js';
import { idOf, shardFolders, simulate } from '../../support/simulated-run.js';

vi.mock('../../../src/run/page/outcome.ts', () => ({ outcomeOf: vi.fn() }));
vi.mock('../../../src/capture/page-loader.ts', () => ({
  PageLoader: class {
    close() {}
  },
}));

vi.mock('../../../src/run/journeys/journeys.ts', () => ({
  JourneyRun: class {
    constructor([journey], _plan, { output }) {
      Object.assign(this, { journey, output, done: [] });
    }
    start({ onCheckpoint }) {
      const { name, checkpoints } = this.journey;
      onCheckpoint(checkpoints[0], { result: { status: 'same' }, findings: [] });
      const files = {
        screenshot: this.output.writeImage('journey-1-test', 'picture'),
        trace: this.output.writeTrace('journey-1-test', 'trace'),
      };
      const failure = { step: 1, expected: 'a', actual: 'b', url: 'https://example.com.test/', files };
      this.done.push({
        name,
        side: 'test',
        viewport: 'desktop',
        status: 'failed',
        steps: ['open /'],
        durationMs: 1,
        failure,
      });
    }
    results() {
      return this.done;
    }
  },
}));

const project = (paths, files) =>
  scratch({ 'urls.txt': paths.map((path) => new URL(path, 'https://example.com')).join('\n'), ...files });

/** Gives the report as it was written, and the paths that were compared. */
async function compare(cwd, site, flags, { plan: more, ...hooks } = {}) {
  const plan = { ...planOf({ cwd, flags: { urls: 'urls.txt', ...flags } }), ...more };
  const compared = [];
  outcomeOf.mockImplementation(async (context, target, index) => {
    compared.push(new URL(target.production).pathname);
    return simulate(site, context, target, index);
  });
  await run(plan, hooks);
  return { report: readReport(plan.settings.out), compared, known: plan.known };
}

async function inShards(cwd, site, count, flags, options) {
  const folders = shardFolders(cwd, count);
  for (const [n, out] of folders.entries())
    await compare(cwd, site, { ...flags, out, shard: `${n + 1}/${count}` }, options);
  return folders;
}

function merge(cwd, folders, known = NOTHING_KNOWN) {
  mergeShards(folders, { out: join(cwd, 'merged') }, known);
  return readReport(join(cwd, 'merged'));
}

const pictures = (report, folder) =>
  Object.fromEntries(
    pictureSets(report)
      .flatMap(Object.values)
      .map((path) => [path, readFileSync(join(folder, path), 'hex')]),
  );

async function expectMergeToEqualOneRun(cwd, site, count, flags) {
  const { report: whole, known } = await compare(cwd, site, { ...flags, out: 'whole' });
  const merged = merge(cwd, (await inShards(cwd, site, count, flags)).reverse(), known);
  const timeless = { startedAt: expect.any(String), durationMs: expect.any(Number) };
  expect(merged).toEqual({ ...whole, run: { ...whole.run, ...timeless, shards: count } });
  expect(pictures(merged, join(cwd, 'merged'))).toEqual(pictures(whole, join(cwd, 'whole')));
  return merged;
}

describe('a split', () => {
  test('gives each page to one shard with all its variants, and keeps the shards within a page of each other', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 60 }),
      fc.integer({ min: 1, max: 12 }),
      (variants, count) => {
        const targets = variants.flatMap((length, page) => Array.from({ length }, () => ({ production: `/${page}` })));
        const shards = Array.from({ length: count }, (_, n) => shardOf(targets, { index: n + 1, count }));
        expect(shards.flatMap((own) => [...own.keys()]).sort((a, b) => a - b)).toEqual([...targets.keys()]);
        expect(shards.flatMap((own) => [...new Set([...own.values()].map((each) => each.production))])).toHaveLength(
          variants.length,
        );
        const sizes = shards.map(({ size }) => size);
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(Math.max(0, ...variants));
      },
    );
    fc.assert(property, { seed: 5 });
  });

  test.each([
    [8, [2, 2, 2, 2]],
    [4, [2, 1, 1]],
    [2, [1, 1, 1]],
  ])('divides a cap of %i into %j', (cap, shares) => {
    expect(shares.map((_, n) => hostShare(cap, { index: n + 1, count: shares.length }))).toEqual(shares);
  });

  test('is told in the summary of a shard', async () => {
    const { report, compared } = await compare(project(['/a', '/b', '/c', '/d']), () => {}, { shard: '2/2' });
    expect(compared).toEqual(['/b', '/d']);
    expect(summaryText(report)).toContain('This is shard 2/2 of a list of 4 pages.');
  });
});

describe('a merge', () => {
  test('has the first shard’s journeys, with their checkpoints and files, and fails for them', async () => {
    const steps = '[{ open: / }, { checkpoint: home }]';
    const config = `production: https://example.com\njourneys: [{ name: Buy, production: true, steps: ${steps} }]`;
    const cwd = project(['/a', '/b', '/c'], { 'pageparity.yml': config });
    const merged = await expectMergeToEqualOneRun(cwd, () => {}, 2);
    expect([merged.verdict, merged.pages.at(-1).state, merged.journeys.length]).toEqual(['changed', 'Buy: home', 1]);
    const files = Object.values(merged.journeys[0].failure.files);
    expect(files.map((path) => readFileSync(join(cwd, 'merged', path), 'utf8'))).toEqual(['picture', 'trace']);
  });

  test('equals one run: order, findings, landings across shards, acceptances, stale entries and images', async () => {
    const broken = { name: 'logo', breakage: [{ kind: 'clipped', message: 'cut off' }] };
    const site = {
      '/a': { changes: [{ name: 'logo' }, { name: 'price' }] },
      '/b': { changes: [{ name: 'logo', share: 0.9 }] },
      '/c': { changes: [broken] },
      // Each of these is alone in its shard, where it looks like an ordinary redirect.
      '/x': { landed: ['/welcome', '/welcome'], changes: [{ name: 'price', share: 1 }] },
      '/y': { landed: ['/welcome', '/welcome'] },
      '/z': { landed: ['/welcome', '/welcome'] },
      '/gone': { status: 404 },
    };
    const accepted = `version: 1\naccepted:\n  - id: '${idOf('price')}'\n    pages: [example.com/a, /b]\n`;
    const config = 'pages:\n  - match: /y\n    states:\n      menu: [{ click: .menu }]\n';
    const cwd = project([...Object.keys(site), 'https://other.example/a'], {
      'pageparity-accepted.yml': accepted,
      'pageparity.yml': config,
    });
    const merged = await expectMergeToEqualOneRun(cwd, (path) => site[path], 3);

    expect(merged.pages.filter(({ error }) => error?.message.includes('/welcome'))).toHaveLength(4);
    expect(
      shardFolders(cwd, 3).flatMap((folder) => readReport(folder).pages.filter(({ error }) => error)),
    ).toHaveLength(1);
    expect(merged.findings).toMatchObject([
      { pages: [0, 1, 2, 8], brokenOn: { clipped: [2] }, example: { page: 2 } },
      { pages: [0, 8], acceptedOn: [0], example: { page: 0 } },
    ]);
    expect(merged.stale).toEqual([{ id: idOf('price'), pages: ['/b'] }]);
  });

  test('equals one run for any site and any number of shards, empty ones included', async () => {
    const place = fc.constantFrom('/login', '/welcome', '/item?id=1', '');
    const page = fc.record(
      {
        changes: fc.uniqueArray(fc.record({ name: fc.constantFrom('a', 'b', 'c'), share: fc.constantFrom(0.1, 0.5) }), {
          selector: ({ name }) => name,
          maxLength: 2,
        }),
        landed: fc.tuple(place, place),
        status: fc.constantFrom(0, 0, 0, 404),
      },
      { requiredKeys: [] },
    );
    const property = fc.asyncProperty(
      fc.array(page, { minLength: 1, maxLength: 10, size: 'max' }),
      fc.integer({ min: 1, max: 4 }),
      async (pages, count) => {
        await expectMergeToEqualOneRun(project(pages.map((_, n) => `/${n}`)), (path) => pages[path.slice(1)], count);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 25 });
  });

  const PATHS = ['/a', '/b', '/c', '/d'];
  const changing = () => ({ changes: [{ name: 'logo' }] });
  const edit = (folder, change) => {
    const report = readReport(folder);
    change(report);
    writeFileSync(join(folder, 'report.json'), JSON.stringify(report));
  };
  const again =
    (flags) =>
    (cwd, [, out]) =>
      compare(cwd, changing, { out, shard: '2/2', ...flags });
  const naming =
    (path) =>
    (_, [folder]) =>
      edit(folder, ({ pages }) => Object.assign(pages[0].visual.images, { diff: path }));
  const linking =
    (path) =>
    (cwd, [folder]) => {
      renameSync(join(folder, path), join(cwd, 'private'));
      symlinkSync(join(cwd, 'private'), join(folder, path));
    };

  test.each([
    ['a missing shard', (_, folders) => folders.pop(), 'Shard 2/2 is missing'],
    ['a repeated shard', (_, folders) => folders.push(folders[0]), 'Shard 1/2 is repeated'],
    ['another split', again({ shard: '2/3' }), 'different splits (1/2 and 2/3)'],
    ['another test site', again({ test: 'https://staging.example.com' }), 'different lists'],
    [
      'another list',
      again({ urls: PATHS.toReversed().map((path) => `https://example.com${path}`) }),
      'different lists',
    ],
    ['another check', again({ only: 'numbers' }), 'different options (`only`)'],
    ['another ignored element', again({ ignore: '.ad' }), 'different options (`ignore`)'],
    ['another blocked URL', again({ block: '/api' }), 'different options (`block`)'],
    ['a whole run', again({ shard: '' }), 'was not a shard'],
    [
      'another version',
      (_, [folder]) => edit(folder, ({ run }) => Object.assign(run, { version: '9.0.0' })),
      'different versions',
    ],
    ['a shard without its report', (_, [folder]) => rmSync(join(folder, 'report.json')), 'no such file'],
    [
      'a shard that lost a page',
      (_, [folder]) => edit(folder, ({ pages }) => pages.pop()),
      "each of the list's 4 pages",
    ],
    [
      'text where a number belongs',
      (_, [folder]) => edit(folder, ({ pages }) => Object.assign(pages[0].visual.sizes.test, { width: '</style>' })),
      'damaged at pages.0.visual.sizes.test.width',
    ],
    ['a lost picture', (_, [folder]) => rmSync(join(folder, 'images/1-diff.png')), 'images/1-diff.png is missing'],
    ['a path out of the folder', naming('images/../../urls.txt'), 'damaged at pages.0.visual.images.diff'],
    ["another page's picture", naming('images/3-diff.png'), 'no picture of this shard'],
    ['a linked picture', linking('images/1-diff.png'), 'no picture of this shard'],
    ['a linked folder of pictures', linking('images'), 'no picture of this shard'],
  ])('refuses %s, and writes nothing', async (_, spoil, message) => {
    const cwd = project(PATHS);
    const folders = await inShards(cwd, changing, 2);
    await spoil(cwd, folders);
    expect(() => merge(cwd, folders)).toThrow(InputError);
    expect(() => merge(cwd, folders)).toThrow(message);
    expect(readdirSync(cwd)).not.toContain('merged');
  });

  test('does not overwrite a shard', async () => {
    const folders = await inShards(project(PATHS), changing, 2);
    expect(() => mergeShards(folders, { out: folders[1] }, NOTHING_KNOWN)).toThrow('would overwrite the shard');
  });

  test('has the pages of a shard that was stopped as errors', async () => {
    const cwd = project(PATHS);
    const folders = await inShards(cwd, () => {}, 2);
    await compare(cwd, () => {}, { out: folders[1], shard: '2/2' }, { signal: AbortSignal.abort() });
    expect(merge(cwd, folders).pages.map(({ status }) => status)).toEqual(['same', 'error', 'same', 'error']);
  });

  test("tells the list's warning once", async () => {
    const cwd = project(PATHS);
    const merged = merge(
      cwd,
      await inShards(cwd, () => {}, 2, {}, { plan: { warnings: [{ id: 'crawl.limit', values: { count: 9 } }] } }),
    );
    expect(summaryText(merged).match(/The crawl stopped at 9 pages/g)).toHaveLength(1);
  });
});

describe('a retry', () => {
  const SITE = {
    '/changed': { changes: [{ name: 'logo' }] },
    '/failed': { status: 500 },
    '/still': { changes: [{ name: 'price' }] },
  };
  const PATHS = ['/same', ...Object.keys(SITE), '/late'];
  const RETRY = { 'retry-from': 'pageparity-out' };

  async function afterFirstRun() {
    const cwd = project(PATHS);
    const stop = new AbortController();
    const onPage = (_, finished) => finished === 4 && stop.abort();
    const { report } = await compare(cwd, (path) => SITE[path], { concurrency: '1' }, { signal: stop.signal, onPage });
    return { cwd, first: report };
  }

  test('compares what changed, failed or was unfinished, and reports the whole list in the same folder', async () => {
    const { cwd, first } = await afterFirstRun();
    const { report, compared } = await compare(cwd, (path) => path === '/still' && SITE[path], RETRY);
    expect(compared).toEqual(PATHS.slice(1));
    expect(report.pages.map(({ status }) => status)).toEqual(['same', 'same', 'same', 'changed', 'same']);
    expect(report.pages[0]).toEqual({ ...first.pages[0], carriedFrom: first.run.startedAt });
    expect(
      readdirSync(join(cwd, 'pageparity-out/images'))
        .map((name) => `images/${name}`)
        .sort(),
    ).toEqual(Object.keys(pictures(report, join(cwd, 'pageparity-out'))).sort());
    expect(summaryText(report)).toContain('1 page was not compared again');

    const third = await compare(cwd, () => {}, { ...RETRY, ignore: '.price' });
    expect(third.compared).toEqual(['/still']);
    expect(third.report.pages[0].carriedFrom).toBe(first.run.startedAt);
    expect(third.report.verdict).toBe('same');
  });

  test.each([
    ['another test site', { test: 'https://staging.example.com' }],
    ['another viewport', { viewports: 'mobile' }],
  ])('carries nothing over to %s', async (_, flags) => {
    const { cwd } = await afterFirstRun();
    expect((await compare(cwd, () => {}, { ...RETRY, ...flags })).compared).toEqual(PATHS);
  });

  const WITH_CLICK = { 'pageparity.yml': 'pages: [{ match: /same, click: .more }]' };
  test.each([
    ['a blocked URL is let through', { block: ['/a', '/b'] }, { block: '/b' }, {}, ['/same']],
    ['trackers are let through', {}, { trackers: 'allow' }, {}, ['/same']],
    ['a click is added for it', {}, {}, WITH_CLICK, ['/same']],
    ['more is blocked', { block: '/b' }, { block: ['/a', '/b'] }, {}, []],
    ['trackers are blocked', { trackers: 'allow' }, {}, {}, []],
  ])('compares a page that was the same again, or not, when %s', async (_, before, after, files, compared) => {
    const first = project(['/same']);
    await compare(first, () => {}, before);
    const flags = { ...after, 'retry-from': join(first, 'pageparity-out') };
    expect((await compare(project(['/same'], files), () => {}, flags)).compared).toEqual(compared);
  });

  test('takes a report of release 016c9ff at its word only while no option has changed', async () => {
    const folder = join(ROOT, 'test/fixtures/016c9ff');
    const { production, test } = readReport(folder).pages[0];
    const retry = (flags) =>
      compare(scratch({ 'urls.txt': `${production} ${test}` }), () => {}, { 'retry-from': folder, ...flags });
    expect((await retry({})).compared).toEqual([]);
    expect((await retry({ ignore: '.ad' })).compared).toEqual(['/same/']);
  });

  test('refuses a run with other checks, and leaves its report alone', async () => {
    const { cwd, first } = await afterFirstRun();
    await expect(compare(cwd, () => {}, { ...RETRY, only: 'visual' })).rejects.toThrow('had another `only`');
    expect(readReport(join(cwd, 'pageparity-out'))).toEqual(first);
  });
});

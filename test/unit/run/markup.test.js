// Whole runs, with made-up markup in the browser's place.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { acceptancesOf } from '../../../src/findings/acceptances.ts';
import { applyKnown } from '../../../src/findings/accepted.ts';
import { NOTHING_KNOWN } from '../../../src/findings/ledger.ts';
import { pageKeys } from '../../../src/model/page-key.ts';
import { renderComment } from '../../../src/report/markdown.ts';
import { summaryText } from '../../../src/report/terminal.ts';
import { compareMarkup } from '../../../src/run/markup/compare-markup.ts';
import { outcomeOf } from '../../../src/run/page/outcome.ts';
import { run } from '../../../src/run/run.ts';
import { mergeShards } from '../../../src/run/shards/merge.ts';
import { readReport, scratch } from '../../support/cli.js';
import { planOf } from '../../support/plan.js';
import { shardFolders } from '../../support/simulated-run.js';
import { expectSound } from '../../support/sound-report.js';

vi.mock('../../../src/run/page/outcome.ts', () => ({ outcomeOf: vi.fn() }));
vi.mock('../../../src/capture/page-loader.ts', () => ({
  PageLoader: class {
    close() {}
  },
}));

const project = (config = '') =>
  scratch({
    'urls.txt': ['a', 'b', 'c'].map((name) => `https://example.com/${name}\n`).join(''),
    'pageparity.yml': config || 'align: true',
  });

/** `site(path)` gives the robots directives of the test side. */
async function compare(cwd, site, flags = {}) {
  const plan = planOf({ cwd, flags: { urls: 'urls.txt', lang: 'en', explore: 'false', ...flags } });
  const compared = [];
  outcomeOf.mockImplementation(async (_, { production, test, markup: mode }) => {
    const { pathname } = new URL(production);
    compared.push(pathname);
    const robots = { header: [], meta: [], ...site(pathname) };
    const pair = { production: { summary: { url: production } }, test: { summary: { url: test, robots } } };
    const { result, markup } = await compareMarkup({ markup: mode, listed: { production, test } }, pair);
    return { result: { status: 'same', ...result }, findings: [], markup };
  });
  await run(plan);
  const report = readReport(plan.settings.out);
  expectSound(report);
  return { report, compared, out: plan.settings.out };
}

const NOINDEX = { meta: ['robots: noindex'] };
const on = (paths, robots) => (path) => (paths.includes(path) ? robots : {});
const told = (entries = []) => entries.map(({ summary, pages }) => [summary, pages]);
const CLOSED = ['the test site is noindex on every page, as a test site should be', [0, 1, 2]];

test('by default a change is listed once for its pages, in every view, and fails nothing', async () => {
  const { report, out } = await compare(project(), on(['/a', '/c'], { header: ['nofollow'] }));
  expect(report).toMatchObject({ verdict: 'same', findings: [] });
  expect(told(report.markup)).toEqual([['robots is new: "nofollow"', [0, 2]]]);
  const comment = renderComment(report, { name: '', commit: { sha: 'a', url: '' }, runUrl: '' });
  expect(comment).toMatch(/<details><summary>1 markup change, for information<\/summary>[^<]*robots is new/);
  const files = ['report.html', 'summary.md'].map((name) => readFileSync(join(out, name), 'utf8'));
  for (const view of [summaryText(report), ...files]) expect(view).toMatch(/do not fail the run[\s\S]*robots is new/);
  expect(summaryText({ ...report, run: { ...report.run, lang: 'ja' } })).toContain(
    'robots が追加されました: 「nofollow」',
  );
});

test('each path fails, informs or stays silent as it is set', async () => {
  const cwd = project('markup: fail\npages:\n  - { match: /b, markup: inform }\n  - { match: /c, markup: off }');
  const { report } = await compare(cwd, () => ({ header: ['nofollow'] }));
  expect(report.pages.map(({ status }) => status)).toEqual(['changed', 'same', 'same']);
  expect(report.findings).toMatchObject([{ id: report.markup[0].id, kind: 'markup', pages: [0] }]);
  expect(report.markup).toMatchObject([{ pages: [1] }]);

  const accepted = acceptancesOf(report.findings[0], pageKeys(report.pages));
  expect(applyKnown(report, { ...NOTHING_KNOWN, accepted })).toMatchObject({ verdict: 'same', markup: report.markup });
});

test.each([NOINDEX, { header: ['noindex, nofollow'] }])(
  'a site that is %j on every page gets one line',
  async (robots) => {
    const { report } = await compare(project(), () => robots, { markup: 'fail' });
    expect(report.verdict).toBe('same');
    expect(told(report.markup)).toEqual([CLOSED]);
  },
);

test("the site's header does not hide a page's own noindex", async () => {
  const site = (path) => ({ header: ['noindex'], ...on(['/b'], NOINDEX)(path) });
  const { report } = await compare(project(), site, { markup: 'fail' });
  expect(told(report.findings)).toEqual([['robots is new: "noindex"', [1]]]);
  expect(told(report.markup)).toEqual([CLOSED]);
});

test('noindex on some pages fails, even if each of them is all that its shard has', async () => {
  const [cwd, site] = [project(), on(['/a', '/b'], NOINDEX)];
  const folders = shardFolders(cwd, 3);
  for (const [n, out] of folders.entries()) await compare(cwd, site, { markup: 'fail', out, shard: `${n + 1}/3` });
  const merged = mergeShards(folders, { out: join(cwd, 'merged') }, NOTHING_KNOWN);
  const { report } = await compare(cwd, site, { markup: 'fail' });
  expect(told(report.findings)).toEqual([['robots is new: "noindex"', [0, 1]]]);
  expect([merged.pages, merged.findings, merged.markup]).toEqual([report.pages, report.findings, undefined]);
});

test('a retry looks again only at the pages with a change, and still knows that the site is noindex', async () => {
  const cwd = project();
  const site = (path) => ({ header: ['noindex'], ...on(['/b'], { meta: ['robots: nofollow'] })(path) });
  const first = await compare(cwd, site);
  const { report, compared } = await compare(cwd, site, { 'retry-from': first.out });
  expect(compared).toEqual(['/b']);
  expect(told(report.markup)).toEqual([CLOSED, ['robots is new: "nofollow"', [1]]]);
});

test('a retry compares a page whose markup was not looked at before', async () => {
  const first = await compare(project('pages: [{ match: /c, markup: off }]'), () => ({}));
  expect((await compare(project(), () => ({}), { 'retry-from': first.out })).compared).toEqual(['/c']);
});

import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listDigest, optionDigests, shardOf } from '../../../src/config/shard.ts';
import { NOTHING_KNOWN } from '../../../src/findings/ledger.ts';
import { say } from '../../../src/messages/message.ts';
import { patternsOf } from '../../../src/model/patterns.ts';
import { renderHtml } from '../../../src/report/html.ts';
import { renderComment } from '../../../src/report/markdown.ts';
import { OutputFolder } from '../../../src/run/results/output.ts';
import { Results } from '../../../src/run/results/results.ts';
import { carriedPages } from '../../../src/run/results/retry.ts';
import { mergeShards } from '../../../src/run/shards/merge.ts';
import { scratch } from '../../support/cli.js';
import { planOf, refusalOf } from '../../support/plan.js';

const files = { 'urls.txt': 'https://example.com/a\nhttps://example.com/b\n' };
const planIn = (cwd, flags) => planOf({ cwd, flags: { urls: 'urls.txt', ...flags } });

/** Writes a run whose pages are all the same. `matches(value, index)` tells what matched where. */
function write(plan, name, matches, shard) {
  const own = shardOf(plan.targets, shard);
  const results = new Results(plan.targets, plan.redact);
  for (const [index, target] of own) {
    const patterns = patternsOf(target).map((each) => ({ ...each, matched: matches(each.value, index) }));
    results.add(index, target, { result: { status: 'same', patterns }, findings: [] });
  }
  const run = { version: '1.2.3', startedAt: '2026-03-04T05:06:07.000Z', durationMs: 1, options: optionDigests(plan) };
  const part = shard && { indexes: [...own.keys()], list: listDigest(plan) };
  const report = results.report({ ...run, shard: shard && { ...shard, total: 2 } }, say('error.blank'), part);
  const folder = join(plan.cwd, name);
  const output = new OutputFolder(folder);
  output.prepare();
  output.writeJson(report);
  output.close();
  return { folder, report };
}

describe('setting the options', () => {
  it('an entry under pages adds to the general values, and a comma stays in a text pattern', () => {
    const config = 'pages: [{ match: /b, remove: .b, ignore-text: b+, scope: main, share: /b/** }]';
    const { targets } = planIn(scratch({ ...files, 'pageparity.yml': config }), { 'ignore-text': 'a{1,2}' });
    expect(targets).toMatchObject([
      { remove: [], ignoreText: ['a{1,2}'], scope: [], share: [] },
      { remove: ['.b'], ignoreText: ['a{1,2}', 'b+'], scope: ['main'], share: ['/b/**'] },
    ]);
  });

  it.each([
    [{ 'ignore-text': 'Build (' }, '--ignore-text: "Build (" is not a JavaScript regular expression (unterminated'],
    [{ share: 'api/**' }, '--share: "api/**" is not a path pattern'],
    [{ share: '/api/**', browser: 'firefox' }, '`share` works only in Chromium'],
  ])('refuses %o before anything loads', (flags, message) => {
    expect(refusalOf({ files, flags: { urls: 'urls.txt', ...flags } })).toContain(message);
  });
});

describe('a selector that matches nothing', () => {
  const flags = { remove: ['.on-b', '.nowhere'], scope: ['main', 'aside'] };
  const matches = (value, index) => value === 'main' || (value === '.on-b' && index === 1);
  const warnings = ['remove ".nowhere"', 'scope "aside"'].map(
    (name) => `Warning: ${name} matched nothing on any compared page.`,
  );

  it('is warned of by the merge, which knows what the other shards matched', () => {
    const plan = planIn(scratch(files), flags);
    const shards = [1, 2].map((index) => write(plan, `shard-${index}`, matches, { index, count: 2 }));
    expect(shards.map(({ report }) => report.run.warnings)).toEqual([undefined, undefined]);
    const folders = shards.map(({ folder }) => folder);
    expect(mergeShards(folders, { out: join(plan.cwd, 'merged') }, NOTHING_KNOWN).run.warnings).toEqual(warnings);
  });

  it('is named in the report and the comment', () => {
    const { report } = write(planIn(scratch(files), flags), 'run', matches);
    const publication = { name: '', commit: { sha: 'abc', url: '' }, runUrl: '' };
    for (const view of [renderHtml(report, () => undefined), renderComment(report, publication)]) {
      expect(view).toMatch(/\.nowhere\S* matched nothing/);
      expect(view).not.toContain('.on-b');
    }
  });
});

it.each([
  [{ remove: '.a' }, { remove: ['.a', '.b'] }, 2],
  [{ remove: '.a' }, { ignore: '.a' }, 0],
  [{ remove: '.unmatched' }, {}, 2],
  [{ 'ignore-text': 'a' }, {}, 0],
  [{ share: '/a' }, {}, 0],
  [{}, { share: '/a' }, 2],
  [{}, { explore: 'false' }, 2],
  [{ explore: 'false' }, {}, 0],
  [{ scope: '.a' }, { scope: '.a' }, 2],
  [{ scope: '.a' }, { scope: ['.a', '.b'] }, 0],
  [{ scope: '.a' }, {}, 0],
])('a retry compares again whatever is no longer hidden: %o, then %o, carries %i pages', (earlier, later, count) => {
  const cwd = scratch(files);
  write(planIn(cwd, earlier), 'earlier', (value) => value !== '.unmatched');
  const plan = planIn(cwd, { ...later, 'retry-from': 'earlier' });
  expect(carriedPages(plan, shardOf(plan.targets), optionDigests(plan)).size).toBe(count);
});

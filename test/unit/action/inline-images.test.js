import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { renderComment } from '../../../src/report/markdown.ts';
import { refusal, startGitHub, TOKEN } from '../../support/action/github.js';
import { page, report } from '../../support/action/reports.js';
import { scratch } from '../../support/cli.js';
import { pngOf } from '../../support/sample-report.js';

const core = vi.hoisted(() => ({ warning: vi.fn(), notice: vi.fn(), info: vi.fn() }));
vi.mock('@actions/core', () => core);
const github = await startGitHub();
afterAll(github.close);
// The toolkit reads this as it loads.
process.env.GITHUB_API_URL = github.origin;
const { leadingCrops } = await import('../../../src/action/crops.ts');
const { inlineImages } = await import('../../../src/action/inline-images.ts');
const { connect } = await import('../../../src/github/api.ts');
const { keepComment } = await import('../../../src/github/comment.ts');

const { git } = github;
const DAY_MS = 86_400_000;
const commit = { sha: 'abc', url: '' };
const context = { repo: { owner: 'acme', repo: 'shop' }, repoUrl: 'http://github.localhost/acme/shop', commit };

/** A report with a finding for each name, and its folder. */
function found(names, pictureOf = pngOf) {
  const out = scratch({ 'images/.keep': '' });
  const findings = names.map((id) => {
    const crops = { production: `images/${id}-production.png`, test: `images/${id}-test.png` };
    for (const path of Object.values(crops)) writeFileSync(join(out, path), pictureOf(path));
    return { id, kind: 'added', summary: `New ${id}`, pages: [0], example: { page: 0, crops } };
  });
  return { report: report([page('/', { status: names.length ? 'changed' : 'same' })], findings), out };
}

/** Posts the comment, and gives the function that adds its pictures. */
async function begin(names, { id = 10, name = '', ...fields } = {}) {
  const run = { ...context, pullRequest: 7, stamp: { id, attempt: 1 }, ...fields };
  const shown = { ...found(names), publication: { name, commit, runUrl: '' }, withheld: false };
  const comment = await keepComment(connect(TOKEN), run, name, renderComment(shown.report, shown.publication));
  return () => inlineImages(comment, { inlineImages: true, name, token: TOKEN }, run, shown);
}
const publish = async (...args) => (await begin(...args))();

const picturesIn = ({ body }) => [...body.matchAll(/<img src="(.*?)"/g)].map(([, url]) => git.fileAt(url));
const cropsOf = (id) => ['production', 'test'].map((side) => pngOf(`images/${id}-${side}.png`));
const warnings = () => core.warning.mock.calls.flat();

function leftBy(pullRequest, daysAgo) {
  const ref = `refs/pageparity/pictures/${pullRequest}/0123456789ab/1-1-${Math.round(Date.now() - daysAgo * DAY_MS)}`;
  git.refs.set(ref, 'a'.repeat(40));
  return ref;
}

beforeEach(() => {
  Object.assign(github, { closed: [], intercept: (_, perform) => perform() });
  github.comments.length = 0;
  git.contents = 'write';
  git.refs.clear();
  vi.clearAllMocks();
});

test("runs for other pull requests and names keep their pictures, and a push replaces its own comment's", async () => {
  await Promise.all([publish(['a']), publish(['b'], { name: '../料金' }), publish(['c'], { pullRequest: 8 })]);
  await publish(['d'], { id: 11 });
  expect(github.comments.map(picturesIn)).toEqual(expect.arrayContaining(['b', 'c', 'd'].map(cropsOf)));
  expect([...git.refs.values()].map((sha) => git.objects.get(sha).parents)).toEqual([[], [], []]);
  expect(warnings()).toEqual([]);
});

test.each([
  ['with findings', ['new'], cropsOf('new')],
  ['without', [], []],
])('an older run that a newer one %s overtakes leaves nothing, and breaks nothing', async (_, names, pictures) => {
  const finishOlder = await begin(['old'], { id: 10 });
  await publish(names, { id: 11 });
  await finishOlder();
  expect(github.comments.map(picturesIn)).toEqual([pictures]);
  expect(git.refs.size).toBe(names.length);
});

test('the pictures of closed pull requests and those over 30 days old go, and no ref of the user does', async () => {
  const theirs = ['refs/heads/pageparity/pictures/1', 'refs/tags/v1', 'refs/pageparity/pictures/1/mine'];
  for (const ref of theirs) git.refs.set(ref, 'b'.repeat(40));
  const [, , recent] = [leftBy(1, 0), leftBy(2, 31), leftBy(3, 29)];
  github.closed = [1];
  await publish([]);
  expect([...git.refs.keys()]).toEqual([...theirs, recent]);
});

test('a repository keeps 100 sets, the newest', async () => {
  const earlier = Array.from({ length: 102 }, (_, n) => leftBy(100 + n, n / 10));
  await publish(['a']);
  expect([...git.refs.keys()]).toEqual([...earlier.slice(0, 99), expect.stringContaining('/pictures/7/')]);
});

test('a ref that another run deletes first is no failure', async () => {
  leftBy(1, 31);
  github.intercept = (id, perform) => {
    if (id === 'git/delete-ref') git.refs.clear();
    return perform();
  };
  await publish([]);
  expect(warnings()).toEqual([]);
});

test.each([
  ['git/create-blob', refusal(403, 'Resource not accessible by integration'), '`contents: write`'],
  ['git/create-tree', refusal(502, 'Bad Gateway', { 'retry-after': '0' }), 'GitHub answered 502'],
  ['git/create-commit', refusal(403, 'API rate limit exceeded', { 'retry-after': '900' }), 'rate limit'],
  ['git/create-ref', refusal(422, 'Repository rule violations found'), 'allow refs/pageparity/'],
])('when %s fails, the comment stands without pictures, with one warning', async (operation, answer, fix) => {
  leftBy(1, 31);
  github.intercept = (id, perform) => (id === operation || id === 'git/delete-ref' ? answer : perform());
  await publish(['a']);
  expect(github.comments[0].body).toContain('| New a |');
  expect(warnings()).toEqual([expect.stringContaining(fix)]);
});

test('an edit that GitHub makes but reports as failed still has its pictures', async () => {
  const finish = await begin(['a']);
  github.intercept = (id, perform) =>
    id === 'issues/update-comment' ? perform() && refusal(502, 'Bad Gateway', { 'retry-after': '900' }) : perform();
  await finish();
  expect(picturesIn(github.comments[0])).toEqual(cropsOf('a'));
});

test("a fork's pictures are not stored, even with a token that could", async () => {
  await publish(['a'], { fromFork: true });
  expect(git.refs.size).toBe(0);
  expect(warnings()).toEqual([expect.stringContaining('from a fork')]);
});

const chosen = ({ report, out }) => leadingCrops(report, out).findings.map(({ id }) => id);

test('the first five failing findings are shown, as far as 3 MB go', () => {
  const many = found([...'abcdefg']);
  many.report.findings[0].accepted = true;
  expect(chosen(many)).toEqual([...'bcdef']);
  const heavy = (path) => Buffer.concat([pngOf(path), Buffer.alloc(path.includes('/c-') ? 0 : 1_000_000)]);
  expect(chosen(found([...'abc'], heavy))).toEqual(['a', 'c']);
});

test('a crop that is missing, no PNG, a link or outside the folder is not stored', () => {
  const run = found([...'abcde']);
  writeFileSync(join(run.out, 'private.png'), pngOf('private'));
  writeFileSync(join(run.out, 'images/text.png'), 'Longer than the start of a picture, but none.');
  symlinkSync(join(run.out, 'private.png'), join(run.out, 'images/link.png'));
  for (const [index, name] of ['gone', 'text', 'link', '../private'].entries()) {
    run.report.findings[index].example.crops.test = `images/${name}.png`;
  }
  expect(chosen(run)).toEqual(['e']);
});

import { afterAll, beforeEach, expect, test } from 'vitest';
import { PERSONAL_TOKEN, refusal, startGitHub, TOKEN } from '../../support/action/github.js';

const github = await startGitHub();
afterAll(github.close);
// The toolkit reads this as it loads.
process.env.GITHUB_API_URL = github.origin;
const { connect, retryDelay } = await import('../../../src/github/api.ts');
const { explainCommentFailure, keepComment } = await import('../../../src/github/comment.ts');

const BOT = 'github-actions[bot]';
const NOW = { 'retry-after': '0' };
const context = { repo: { owner: 'acme', repo: 'shop' }, commit: { sha: 'abc' }, pullRequest: 7, fromFork: false };
const post = (text, { id = 10, attempt = 1, name = '', token = TOKEN, ...run } = {}) =>
  keepComment(connect(token), { ...context, stamp: { id, attempt }, ...run }, name, text);
const texts = () => github.comments.map(({ body }) => body.split('\n').at(-1));

/** Answers the first call of an operation in GitHub's place. */
function once(operationId, answer) {
  let done = false;
  github.intercept = (id, perform) => {
    if (id !== operationId || done) return perform();
    done = true;
    return answer(perform);
  };
}

beforeEach(() => {
  github.comments.length = 0;
  github.intercept = (_, perform) => perform();
});

test('a later run edits the comment, even behind 150 others', async () => {
  for (let n = 0; n < 150; n++) github.addComment('reviewer', 'Looks good');
  await post('first');
  await post('second', { id: 11 });
  expect(texts().slice(150)).toEqual(['second']);
});

test('each name has a comment of its own, whatever it holds', async () => {
  const names = ['', 'mobile', 'mobile 2', '料金 -->'];
  for (const name of names) await post('old', { name });
  for (const name of names) await post(name, { name });
  expect(texts()).toEqual(names);
});

test.each([
  ['an older run', { id: 9 }, 'newer'],
  ['a re-run of an older run', { id: 9, attempt: 5 }, 'newer'],
  ['an earlier attempt', { id: 10, attempt: 1 }, 'newer'],
  ['a re-run', { id: 10, attempt: 3 }, 'late'],
])('after %s finishes late, the comment is the newest one', async (_, stamp, left) => {
  await post('newer', { id: 10, attempt: 2 });
  expect((await post('late', stamp)).outcome).toBe(left === 'late' ? 'written' : 'superseded');
  expect(texts()).toEqual([left]);
});

test.each([
  [9, 'ours'],
  [11, 'theirs'],
])('when run %i creates its comment in the same moment as run 10, one is left', async (id, left) => {
  once('issues/create-comment', (perform) => {
    github.addComment(BOT, `<!-- pageparity name= run=${id} attempt=1 -->\ntheirs`);
    return perform();
  });
  await post('ours');
  expect(texts()).toEqual([left]);
});

test("a person's comment that starts with our marker is neither edited nor obeyed", async () => {
  github.addComment('reviewer', '<!-- pageparity name= run=999 attempt=1 -->\npasted');
  await post('ours');
  expect(texts()).toEqual(['pasted', 'ours']);
});

test('a personal token finds its own comment again', async () => {
  await post('first', { token: PERSONAL_TOKEN });
  await post('second', { token: PERSONAL_TOKEN });
  expect(texts()).toEqual(['second']);
});

test('a 502 for a comment that was created after all does not make two', async () => {
  once('issues/create-comment', (perform) => perform() && refusal(502, 'Server Error', NOW));
  await post('ours');
  expect(texts()).toEqual(['ours']);
});

test('a short rate limit is waited out', async () => {
  once('issues/create-comment', () => refusal(403, 'You have exceeded a secondary rate limit', NOW));
  await post('ours');
  expect(texts()).toEqual(['ours']);
});

test("an event with only a commit comments on that commit's pull request, if there is one", async () => {
  github.pulls = [{ number: 8, sha: 'abc' }];
  await post('ours', { pullRequest: undefined });
  expect((await post('no', { pullRequest: undefined, commit: { sha: 'def' } })).outcome).toBe('no-pull-request');
  expect(github.comments.map(({ issue }) => issue)).toEqual([8]);
});

const forbidden = refusal(403, 'Resource not accessible by integration');
const usedUp = refusal(403, 'API rate limit exceeded', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '9e9' });
test.each([
  ['a missing permission', forbidden, {}, 'pull-requests: write'],
  ["a fork's token", forbidden, { fromFork: true }, 'from a fork'],
  ['an expired token', refusal(401, 'Bad credentials'), {}, '`github-token`'],
  ['a long rate limit', usedUp, {}, 'rate limit'],
  ['a lasting outage', refusal(503, 'Unavailable', NOW), {}, 'answered 503'],
])('%s is explained', async (_, reply, run, advice) => {
  github.intercept = () => reply;
  expect(await post('ours').catch((error) => explainCommentFailure(error, run))).toContain(advice);
});

test.each([
  [500, {}, 1, 1],
  [500, {}, 3, 4],
  [500, {}, 4, undefined],
  [429, { 'retry-after': '7' }, 1, 7],
  [429, {}, 1, 60],
  [403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1020' }, 1, 20],
  [403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '4000' }, 1, undefined],
  [403, { 'x-ratelimit-remaining': '12' }, 1, undefined],
  [422, {}, 1, undefined],
])('a %i with %j on attempt %i is retried after %s seconds', (status, headers, attempt, seconds) => {
  expect(retryDelay({ status, message: '', response: { headers } }, attempt, 1_000_000)).toBe(seconds);
});

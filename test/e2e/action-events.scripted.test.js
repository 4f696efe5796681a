// The built Action around a scripted engine: merge queues, comments, Dependabot and Enterprise Server.
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusal } from '../support/action/github.js';
import { page, report } from '../support/action/reports.js';
import { givenToEngine, HEAD_SHA, repository, scriptedEngine } from '../support/action/runner.js';

const FILES = { 'urls.txt': 'https://shop.example/\n' };
const DIRECT = { urls: 'urls.txt', container: 'false' };
const added = (digit) => ({ id: `${digit}`.repeat(10), kind: 'added', summary: `Banner ${digit}`, pages: [0] });
const finding = (...digits) =>
  scriptedEngine({ report: report([page('/', { status: 'changed' })], digits.map(added)) });
const offered = (body, digit) => new RegExp(`/pageparity accept ${added(digit).id}-\\w+`).exec(body)[0];

test('in a merge queue, what was accepted in the pull request and in those ahead of it counts', async () => {
  const { step, github } = await repository(FILES);
  // Each change is accepted in the pull request of its number.
  const numbers = [2, 3, 4, 5, 6, 7, 8];
  const { summary } = await step(DIRECT, { engine: finding(...numbers) });
  for (const number of numbers) github.addComment('maintainer', offered(summary, number), number);

  const head = (number) => `${number}`.repeat(40);
  const branch = (number) => `refs/heads/gh-readonly-queue/release/2/pr-${number}-${head(number - 1)}`;
  for (const number of [5, 6, 7, 8]) github.git.refs.set(branch(number), head(number));
  github.closed = [2, 3, 4];
  github.mergedAt = { 3: '2026-03-04T04:59:00Z', 4: '2026-03-04T05:01:00Z' };
  const merge_group = {
    head_ref: branch(7),
    head_sha: head(7),
    base_ref: 'refs/heads/release/2',
    base_sha: head(6),
    head_commit: { timestamp: '2026-03-04T14:00:00+09:00' },
  };
  const queued = (engine) => step(DIRECT, { engine, eventName: 'merge_group', event: { merge_group } });

  expect(await queued(finding(4, 5, 6, 7))).toMatchObject({ code: 0, warnings: '' });
  expect(github.comments[0].body).toContain('4 accepted changes');
  // Closed unmerged, merged before this entry was made, and behind it.
  expect(await queued(finding(2, 3, 7, 8))).toMatchObject({
    code: 1,
    outputs: { findings: '3', 'accepted-findings': '1' },
  });
});

test('a run that a comment starts answers on that pull request, about its head, with its acceptances', async () => {
  const { step, github } = await repository(FILES);
  github.pulls = [{ number: 12, sha: HEAD_SHA }];
  const commented = (issue) => step(DIRECT, { engine: finding(1), eventName: 'issue_comment', event: { issue } });
  const onPull = { number: 12, pull_request: {} };

  expect(await commented(onPull)).toMatchObject({ code: 1, warnings: '' });
  expect(github.comments).toMatchObject([{ issue: 12, body: expect.stringContaining(`/commit/${HEAD_SHA}`) }]);

  github.addComment('maintainer', offered(github.comments[0].body, 1), 12);
  github.intercept = (id, perform) => (id === 'pulls/get' ? refusal(404, 'Not Found') : perform());
  expect(await commented(onPull)).toMatchObject({ code: 0, warnings: expect.stringContaining("default branch's") });

  expect((await commented({ number: 13 })).warnings).toContain('belongs to no open pull request');
  expect(github.comments).toHaveLength(2);
});

test("a secret that Dependabot's run lacks is told in the comment, with where to store it", async () => {
  const { step, github } = await repository({
    ...FILES,
    'pageparity.yml': `auth:\n  test:\n    basic: \${STAGING_BASIC}`,
  });
  const by = (GITHUB_ACTOR) => step(DIRECT, { engine: finding(1), env: { GITHUB_ACTOR, STAGING_BASIC: '' } });
  expect((await by('dependabot[bot]')).errors).toMatch(/STAGING_BASIC, which is empty.*as a Dependabot secret/);
  expect(github.comments[0].body).toContain('as a Dependabot secret');
  expect((await by('maintainer')).errors).toMatch(/STAGING_BASIC, which is empty\. Export it/);
});

test('on Enterprise Server nothing advises another try, and shards are refused before comparing', async () => {
  const { step, github, workspace } = await repository(FILES);
  const there = { engine: finding(1), env: { GITHUB_SERVER_URL: 'https://git.corp.example' } };
  for (const inputs of [{ ...DIRECT, shard: '1/2' }, { merge: 'true' }]) {
    expect((await step(inputs, there)).errors).toMatch(/Enterprise Server\. Compare in one job/);
  }
  expect(givenToEngine(workspace)).toBeUndefined();

  const { warnings, log, outputs } = await step(DIRECT, there);
  expect(warnings).toMatch(/^.*Enterprise Server\. Upload the folder of the `report-path` output.*$/);
  expect(log).not.toMatch(/re-run|try again/i);
  expect(existsSync(outputs['report-path'])).toBe(true);
  expect(github.comments[0].body).toContain('Banner 1');
});

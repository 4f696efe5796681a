// The script of accept.yml, with the real `gh`, against the stand-in for GitHub.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startGitHub, TOKEN } from '../../support/action/github.js';
import { scratch } from '../../support/cli.js';
import { has } from '../../support/tools.js';
import { readWorkflow, runScript } from '../../support/workflows.js';

const { env, steps } = readWorkflow('docs/examples/accept.yml').jobs.rerun;
const SHA = 'c0ffee';

async function comment(runs, { sender = 'maintainer', whileAsleep } = {}) {
  const github = await startGitHub();
  onTestFinished(github.close);
  github.pulls = [{ number: 7, sha: SHA }];
  github.actions.runs = runs.map((run, index) => ({
    id: index + 1,
    workflow: env.WORKFLOW,
    head_sha: SHA,
    event: 'pull_request',
    status: 'completed',
    conclusion: 'failure',
    jobs: [{ id: 900 + index, name: 'parity' }],
    artifacts: [{ name: 'pageparity' }],
    ...run,
  }));
  const cwd = scratch();
  github.intercept = (_, perform) => {
    if (existsSync(join(cwd, 'slept'))) whileAsleep(github.actions.runs);
    return perform();
  };
  const result = await runScript(steps[0].run, {
    cwd,
    programs: { sleep: 'touch slept' },
    env: {
      ...env,
      GH_TOKEN: TOKEN,
      GH_REPO: 'acme/shop',
      NUMBER: '7',
      SENDER: sender,
      // `gh` speaks plain HTTP to this one host. Whatever it sends goes to the stand-in.
      GH_HOST: 'github.localhost',
      HTTP_PROXY: github.origin,
      HTTPS_PROXY: github.origin,
    },
  });
  return { ...result, rerun: github.actions.rerun };
}

const deployed = (conclusion) => ({ event: 'deployment_status', conclusion });
const shards = Array.from({ length: 31 }, (_, index) => index + 1);
const sharded = (expired, merge = 'parity') => ({
  jobs: [...shards.map((id) => ({ id, name: `shard (${id})` })), { id: 99, name: merge }],
  artifacts: shards.map((id) => ({ name: `pageparity.shard-${id}-of-31.attempt-1`, expired: id === expired })),
});

describe.skipIf(!has('gh'))('a comment that accepts', () => {
  test.each([
    ["the last run of the pull request's head", [{}, {}, { head_sha: 'other' }], ['run 2']],
    ['the run that compared the preview', [deployed('skipped'), deployed('failure'), deployed('skipped')], ['run 2']],
    ['both the push and the pull request', [{}, { event: 'push' }], ['run 1', 'run 2']],
    ['only the merge job of shards', [sharded()], ['job 99']],
    ["every shard once one's result has expired", [sharded(31)], ['run 1']],
    ['every shard if the merge job has another name', [sharded(undefined, 'join')], ['run 1']],
  ])('re-runs %s', async (_, runs, rerun) => {
    expect(await comment(runs)).toMatchObject({ code: 0, rerun });
  });

  test('waits for a run that is under way, and passes over it if it is then skipped', async () => {
    const runs = [deployed('failure'), { ...deployed(null), status: 'queued' }];
    const whileAsleep = (all) => Object.assign(all[1], { status: 'completed', conclusion: 'skipped' });
    expect(await comment(runs, { whileAsleep })).toMatchObject({ code: 0, rerun: ['run 1'] });
  });

  test('fails, and says why, if nothing was compared', async () => {
    expect(await comment([deployed('skipped')])).toEqual({
      code: 1,
      output: `parity.yml has no run for ${SHA}.\n`,
      rerun: [],
    });
  });

  test("re-runs nothing if it is a reader's", async () => {
    expect(await comment([{}], { sender: 'reader' })).toMatchObject({ code: 0, rerun: [] });
  });
});

test('the merge job has the name that shards.yml gives it', () => {
  expect(readWorkflow('docs/examples/shards.yml').jobs[env.MERGE_JOB].steps.at(-1).with.merge).toBe(true);
});

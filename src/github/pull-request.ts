// Finds the pull requests behind a run whose event does not carry them.
import { type Api, withRetries } from './api.ts';
import { type MergeGroup, queueEntryOf } from './merge-group.ts';
import { commitOf, type RunContext } from './run-context.ts';

/** `push` and `deployment_status` name only a commit. */
export async function pullRequestOf(api: Api, { pullRequest, repo, commit }: RunContext): Promise<number | undefined> {
  if (pullRequest !== undefined) return pullRequest;
  const { data } = await api.rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit.sha });
  return data.find((pull) => pull.state === 'open' && pull.head.sha === commit.sha)?.number;
}

/** Those whose changes the run sees. In a merge queue, the ones ahead are among them. */
export async function pullRequestsIn(api: Api, run: RunContext): Promise<number[]> {
  const own = await pullRequestOf(api, run);
  if (own === undefined) return [];
  return [...new Set([own, ...(run.mergeGroup ? await aheadInQueue(api, run, run.mergeGroup) : [])])];
}

async function aheadInQueue(api: Api, { repo }: RunContext, group: MergeGroup): Promise<number[]> {
  const base = group.base_ref.replace(/^refs\/heads\//, '');
  const branches = await api.rest.git.listMatchingRefs({ ...repo, ref: `heads/gh-readonly-queue/${base}/` });
  const entries = new Map(branches.data.map(({ ref, object }) => [object.sha, queueEntryOf(ref)]));
  const waiting = new Set<number>();
  let entry = entries.get(group.base_sha);
  while (entry && !waiting.has(entry.pullRequest)) {
    waiting.add(entry.pullRequest);
    entry = entries.get(entry.parent);
  }
  // One that was merged during this run has no branch any more. Asked second, so that none slips between the two.
  const closed = await api.rest.pulls.list({
    ...repo,
    base,
    state: 'closed',
    sort: 'updated',
    direction: 'desc',
    per_page: 100,
  });
  const since = Date.parse(group.head_commit.timestamp);
  const merged = closed.data.filter(({ merged_at }) => merged_at && Date.parse(merged_at) >= since);
  return [...waiting, ...merged.map(({ number }) => number)];
}

/** An `issue_comment` run starts on the default branch, whose commit is not what it tells about. */
export async function atPullRequestHead(api: Api, run: RunContext): Promise<RunContext> {
  const pull_number = run.pullRequest;
  if (run.event !== 'issue_comment' || pull_number === undefined) return run;
  const { data } = await withRetries(() => api.rest.pulls.get({ ...run.repo, pull_number }));
  return { ...run, commit: commitOf(run.repoUrl, data.head.sha) };
}

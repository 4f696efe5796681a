import { context } from '@actions/github';
import { type MergeGroup, queueEntryOf } from './merge-group.ts';

/** Orders the runs of a repository: a later run has a higher id, and a re-run keeps its id. */
export interface RunStamp {
  id: number;
  attempt: number;
}

/** What the runner says about the workflow run that we are part of. */
export interface RunContext {
  repo: { owner: string; repo: string };
  repoUrl: string;
  event: string;
  stamp: RunStamp;
  url: string;
  commit: { sha: string; url: string };
  /** Known only when the event carries it. */
  pullRequest?: number;
  mergeGroup?: MergeGroup;
  /** A fork's pull request, whose token cannot write. */
  fromFork: boolean;
}

export const commitOf = (repoUrl: string, sha: string) => ({ sha, url: `${repoUrl}/commit/${sha}` });

export function runContext(): RunContext {
  const { payload, repo, eventName } = context;
  const pull = payload.pull_request;
  const mergeGroup: MergeGroup | undefined = payload.merge_group;
  const commentedOn = payload.issue?.pull_request ? payload.issue.number : undefined;
  const repoUrl = `${context.serverUrl}/${repo.owner}/${repo.repo}`;
  // On a pull request GITHUB_SHA is a trial merge, which the reviewer finds nowhere.
  const sha: string = pull?.head?.sha ?? payload.workflow_run?.head_sha ?? context.sha;
  const foreignHead = pull !== undefined && pull.head?.repo?.full_name !== pull.base?.repo?.full_name;
  return {
    repo,
    repoUrl,
    event: eventName,
    stamp: { id: context.runId, attempt: context.runAttempt || 1 },
    url: `${repoUrl}/actions/runs/${context.runId}`,
    commit: commitOf(repoUrl, sha),
    pullRequest: pull?.number ?? commentedOn ?? (mergeGroup && queueEntryOf(mergeGroup.head_ref)?.pullRequest),
    mergeGroup,
    fromFork: foreignHead && eventName !== 'pull_request_target',
  };
}

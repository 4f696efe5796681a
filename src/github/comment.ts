// Keeps one comment per name on a pull request. A hidden first line says which name and run it belongs to.
import { type Api, type ApiError, isRateLimit, withRetries } from './api.ts';
import { pullRequestOf } from './pull-request.ts';
import type { RunContext, RunStamp } from './run-context.ts';

interface OwnComment {
  id: number;
  url: string;
  stamp: RunStamp;
}

export interface KeptComment {
  outcome: 'written' | 'superseded';
  url: string;
  pullRequest: number;
}

export type CommentResult = KeptComment | { outcome: 'no-pull-request' };

export const MARKER = /^<!-- pageparity name=(\S*) run=(\d+) attempt=(\d+) -->/;
const marker = (name: string, { id, attempt }: RunStamp) =>
  `<!-- pageparity name=${encodeURIComponent(name)} run=${id} attempt=${attempt} -->`;

export const byAge = (a: RunStamp, b: RunStamp) => a.id - b.id || a.attempt - b.attempt;

export function keepComment(api: Api, run: RunContext, name: string, markdown: string): Promise<CommentResult> {
  const body = `${marker(name, run.stamp)}\n${markdown}`;
  return withRetries(async () => {
    const issue_number = await pullRequestOf(api, run);
    if (issue_number === undefined) return { outcome: 'no-pull-request' };

    const list = () => ownComments(api, run, issue_number, name);
    let [comment, ...duplicates] = await list();
    if (!comment) {
      const { data } = await api.rest.issues.createComment({ ...run.repo, issue_number, body });
      const created = { id: data.id, url: data.html_url, stamp: run.stamp };
      // Another run may have created its own in the same moment.
      [comment = created, ...duplicates] = await list();
    } else if (byAge(comment.stamp, run.stamp) <= 0) {
      await api.rest.issues.updateComment({ ...run.repo, comment_id: comment.id, body });
    }
    for (const { id } of duplicates) {
      await api.rest.issues.deleteComment({ ...run.repo, comment_id: id }).catch(unlessStatus(404));
    }
    const outcome = byAge(comment.stamp, run.stamp) > 0 ? 'superseded' : 'written';
    return { outcome, url: comment.url, pullRequest: issue_number };
  });
}

/** The newest run's first. A comment that someone else started with our marker is not ours. */
async function ownComments(api: Api, run: RunContext, issue_number: number, name: string): Promise<OwnComment[]> {
  const all = await api.paginate(api.rest.issues.listComments, { ...run.repo, issue_number, per_page: 100 });
  const marked = all.flatMap(({ id, html_url, body, user }) => {
    const match = MARKER.exec(body ?? '');
    if (match?.[1] !== encodeURIComponent(name)) return [];
    return { id, url: html_url, user, stamp: { id: Number(match[2]), attempt: Number(match[3]) } };
  });
  const login = marked.some(({ user }) => user?.type !== 'Bot') ? await personalLogin(api) : undefined;
  return marked
    .filter(({ user }) => user && (user.type === 'Bot' || user.login === login))
    .sort((a, b) => byAge(b.stamp, a.stamp) || a.id - b.id);
}

/** Whose personal token this is. A workflow's or an app's token is refused here. */
async function personalLogin(api: Api): Promise<string | undefined> {
  return (await api.rest.users.getAuthenticated().catch(unlessStatus(403)))?.data.login;
}

export const unlessStatus = (status: number) => (error: ApiError) => {
  if (error.status !== status || isRateLimit(error)) throw error;
  return undefined;
};

/** The cause and the fix, for a warning. */
export function explainCommentFailure(error: ApiError, run: RunContext): string {
  if (isRateLimit(error)) return "GitHub's API rate limit is used up. Re-run the job once it has reset.";
  if (error.status === 401) return 'GitHub does not accept the `github-token`. Renew it, or leave the input out.';
  if (error.status === 403 && /locked/i.test(error.message)) return 'The conversation is locked. Unlock it and re-run.';
  if (error.status === 403 || error.status === 404) {
    return run.fromFork
      ? "A pull request from a fork gets a read-only token. Set `comment: false` for forks' pull requests to skip the attempt."
      : 'The token may not write to pull requests. Add `permissions: { contents: read, pull-requests: write }` to the job.';
  }
  const answer = error.response ? `answered ${error.status}` : `could not be reached (${error.message})`;
  return `GitHub ${answer}. Re-run the job later.`;
}

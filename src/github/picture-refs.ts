// Keeps the comment's pictures in the repository, as a token can upload them nowhere else that a comment shows.
// Each set is a commit with no parent under a ref that is never moved, so runs have nothing to race for.
import { createHash } from 'node:crypto';
import { type Api, type ApiError, isRateLimit, withRetries } from './api.ts';
import { byAge } from './comment.ts';
import type { RunContext, RunStamp } from './run-context.ts';

/** Repositories keep these refs, so every release must read them alike. */
const PICTURE_REF = /^refs\/pageparity\/pictures\/(\d+\/[\da-f]{12})\/(\d+)-(\d+)-(\d+)$/;
const NAMESPACE = 'pageparity/pictures/';

const KEPT = { refs: 100, days: 30 };
/** GitHub limits how fast one may write. A run adds one ref at most, so a backlog still shrinks. */
const DELETIONS_PER_RUN = 20;
const DAY_MS = 86_400_000;

/** Whose pictures they are: one comment's, as one run wrote it. */
export interface PictureOwner {
  pullRequest: number;
  name: string;
  stamp: RunStamp;
}

export interface StoredPictures {
  ref: string;
  /** The address of a file, which GitHub serves to whoever may read the repository. */
  urlOf: (file: string) => string;
}

const commentKey = ({ pullRequest, name }: PictureOwner) =>
  `${pullRequest}/${createHash('sha256').update(name).digest('hex').slice(0, 12)}`;

export function storePictures(
  api: Api,
  { repo, repoUrl }: RunContext,
  owner: PictureOwner,
  files: Map<string, Buffer>,
): Promise<StoredPictures> {
  const blobs = new Map<string, string>();
  return withRetries(async () => {
    for (const [path, png] of files) {
      if (blobs.has(path)) continue;
      const blob = await api.rest.git.createBlob({ ...repo, content: png.toString('base64'), encoding: 'base64' });
      blobs.set(path, blob.data.sha);
    }
    const entries = [...blobs].map(([path, sha]) => ({ path, sha, mode: '100644', type: 'blob' }) as const);
    const tree = await api.rest.git.createTree({ ...repo, tree: entries });
    // A "#7" here would put a mention on the pull request's timeline.
    const message = `pageparity pictures for pull request ${owner.pullRequest}`;
    const { sha } = (await api.rest.git.createCommit({ ...repo, message, tree: tree.data.sha, parents: [] })).data;
    const ref = `refs/${NAMESPACE}${commentKey(owner)}/${owner.stamp.id}-${owner.stamp.attempt}-${Date.now()}`;
    await api.rest.git.createRef({ ...repo, ref, sha });
    // raw.githubusercontent.com does not know the reader's session, so it would not do for a private repository.
    return { ref, urlOf: (file) => `${repoUrl}/blob/${sha}/${file}?raw=true` };
  });
}

function parseRef(ref: string) {
  const [, comment, id, attempt, time] = PICTURE_REF.exec(ref) ?? [];
  if (!comment) return [];
  const stamp = { id: Number(id), attempt: Number(attempt) };
  return { ref, comment, pullRequest: Number.parseInt(comment, 10), stamp, time: Number(time) };
}

/**
 * Deletes what `owner`'s comment showed up to this run, except `inUse`, and then what any comment has had for too long.
 * A newer run's pictures for the same comment are left to that run.
 */
export function prunePictures(api: Api, { repo }: RunContext, owner: PictureOwner, inUse?: string): Promise<void> {
  return withRetries(async () => {
    const listed = await api.paginate(api.rest.git.listMatchingRefs, { ...repo, ref: NAMESPACE });
    const all = listed.flatMap(({ ref }) => (ref === inUse ? [] : parseRef(ref))).sort((a, b) => b.time - a.time);
    const replaced = all.filter(
      ({ comment, stamp }) => comment === commentKey(owner) && byAge(stamp, owner.stamp) <= 0,
    );
    const others = all.filter((each) => !replaced.includes(each));

    const closed = others.length ? await lastClosed(api, repo) : [];
    const kept = others
      .filter(({ pullRequest, time }) => !closed.includes(pullRequest) && Date.now() - time < KEPT.days * DAY_MS)
      .slice(0, KEPT.refs - (inUse ? 1 : 0));
    const expired = others.filter((each) => !kept.includes(each)).reverse();
    for (const { ref } of [...replaced, ...expired].slice(0, DELETIONS_PER_RUN)) {
      await api.rest.git.deleteRef({ ...repo, ref: ref.slice('refs/'.length) }).catch(unlessGone);
    }
  });
}

/** One request, however many there are. Those that it misses go by their age. */
async function lastClosed(api: Api, repo: RunContext['repo']): Promise<number[]> {
  const query = { state: 'closed', sort: 'updated', direction: 'desc', per_page: 100 } as const;
  return (await api.rest.pulls.list({ ...repo, ...query })).data.map(({ number }) => number);
}

/** Another run may be deleting the same ref. */
function unlessGone(error: ApiError) {
  if (!/does not exist/i.test(error.message)) throw error;
}

/** The cause and the fix, for a warning. */
export function explainPictureFailure(error: ApiError): string {
  if (isRateLimit(error)) return "GitHub's API rate limit is used up. Re-run the job once it has reset.";
  if (error.status === 403 || error.status === 404) {
    return "The token may not write to the repository. Add `contents: write` to the job's `permissions`, or leave `inline-images` out.";
  }
  const said = error.message.split('\n')[0]?.replace(/ - https:\S+$/, '');
  if (error.status === 409 || error.status === 422) {
    return `GitHub refused (${said}). Let the repository's rules allow refs/pageparity/, or leave \`inline-images\` out.`;
  }
  return `${error.response ? `GitHub answered ${error.status}` : said}. Re-run the job later.`;
}

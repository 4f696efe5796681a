// A merge queue tests each pull request on a branch of its own, which starts from the branch of the one ahead.

/** Of the `merge_group` event. */
export interface MergeGroup {
  head_ref: string;
  base_ref: string;
  /** The head of the entry ahead, or of the base branch. */
  base_sha: string;
  head_commit: { timestamp: string };
}

/** Only the branch's name says which pull request it is for: `gh-readonly-queue/BASE/pr-NUMBER-PARENT`. */
export function queueEntryOf(ref: string): { pullRequest: number; parent: string } | undefined {
  const [, number, parent] = /\/pr-(\d+)-([\da-f]+)$/.exec(ref) ?? [];
  return parent ? { pullRequest: Number(number), parent } : undefined;
}

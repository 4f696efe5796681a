// Adds pictures to a comment that is up already, so that nothing that goes wrong here can lose it.
import * as core from '@actions/core';
import { type Api, type ApiError, connect } from '../github/api.ts';
import { type KeptComment, keepComment } from '../github/comment.ts';
import { explainPictureFailure, type PictureOwner, prunePictures, storePictures } from '../github/picture-refs.ts';
import type { RunContext } from '../github/run-context.ts';
import type { Report } from '../model/report.ts';
import { both } from '../model/sides.ts';
import { type Publication, renderComment } from '../report/markdown.ts';
import { leadingCrops } from './crops.ts';
import type { Commenting } from './inputs.ts';

export interface Shown {
  report: Report;
  out: string;
  publication: Publication;
  /** The pages are behind a login, and no input allows their pictures. */
  withheld: boolean;
}

const NO_PICTURES = 'The comment has links in place of pictures.';

/** With nothing `shown`, it only clears away the pictures of the comment that was replaced. Warns once at most. */
export async function inlineImages(comment: KeptComment, inputs: Commenting, run: RunContext, shown?: Shown) {
  if (!inputs.inlineImages) return;
  const api = connect(inputs.token);
  const owner = { pullRequest: comment.pullRequest, name: inputs.name, stamp: run.stamp };
  let inUse: string | undefined;
  let problem: string | undefined;
  try {
    const stored = shown && (await store(api, run, owner, shown));
    inUse = stored?.ref;
    // If this fails it may still have taken effect, so the ref stays.
    if (stored && (await keepComment(api, run, inputs.name, stored.markdown)).outcome !== 'written') inUse = undefined;
  } catch (error) {
    problem = `${NO_PICTURES} ${explainPictureFailure(error as ApiError)}`;
  }
  if (!run.fromFork) {
    await prunePictures(api, run, owner, inUse).catch((error) => {
      problem ??= `Earlier pictures were not deleted from refs/pageparity/. ${explainPictureFailure(error)}`;
    });
  }
  if (problem) core.warning(problem);
}

/** Gives the ref and the comment that shows it, unless there is nothing to show. */
async function store(api: Api, run: RunContext, owner: PictureOwner, { report, out, publication, withheld }: Shown) {
  const crops = leadingCrops(report, out);
  if (crops.files.size === 0) return undefined;
  if (run.fromFork) {
    core.warning(
      `${NO_PICTURES} Those of a pull request from a fork are not stored in the repository. Push its branch to this repository, or set \`inline-images: \${{ !github.event.pull_request.head.repo.fork }}\`.`,
    );
    return undefined;
  }
  if (withheld) {
    core.notice(
      `${NO_PICTURES} The pages may be behind a login. If everyone who can read the repository may see them, set \`inline-images-behind-login: true\`.`,
    );
    return undefined;
  }
  const { ref, urlOf } = await storePictures(api, run, owner, crops.files);
  const pictures = new Map(
    crops.findings.map(({ id, size, files }) => [id, { size, urls: both((side) => urlOf(files[side])) }]),
  );
  return { ref, markdown: renderComment(report, { ...publication, pictures }) };
}

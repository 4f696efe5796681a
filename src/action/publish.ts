// Hands the result to the reviewer. Each way of doing so may fail alone, and then only warns.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { type ApiError, connect } from '../github/api.ts';
import { explainUploadFailure, hasArtifacts, uploadFile, uploadZip } from '../github/artifact.ts';
import { explainCommentFailure, type KeptComment, keepComment } from '../github/comment.ts';
import type { RunContext } from '../github/run-context.ts';
import type { Report } from '../model/report.ts';
import type { Publication } from '../report/markdown.ts';
import { recordClarity } from '../run/clarity/history.ts';
import { journeyFiles } from '../run/results/journey-files.ts';
import { OutputFolder } from '../run/results/output.ts';
import { pictureSets } from '../run/results/picture-sets.ts';
import { artifactName, type Commenting, type Inputs } from './inputs.ts';

type Uploaded = Pick<Publication, 'artifactUrl' | 'reportUrl'>;

export async function uploadResults(report: Report, out: string, inputs: Inputs, run: RunContext): Promise<Uploaded> {
  if (!hasArtifacts()) {
    core.warning(
      'The report and images were not uploaded: the Action cannot use artifacts on GitHub Enterprise Server. Upload the folder of the `report-path` output in a step of your own, with actions/upload-artifact@v3.',
    );
    return {};
  }
  const { retentionDays } = inputs;
  const name = artifactName(inputs);
  const html = join(out, 'report.html');
  const uploaded: Uploaded = {};
  try {
    uploaded.artifactUrl = await uploadZip({ run, name, retentionDays }, out, resultFiles(report, out));
    if (existsSync(html)) uploaded.reportUrl = await uploadFile({ run, name: `${name}-report`, retentionDays }, html);
  } catch (error) {
    const what = uploaded.artifactUrl ? 'The report is in the zip only' : 'The report and images were not uploaded';
    core.warning(`${what}. ${explainUploadFailure(error as Error)}`);
  }
  return uploaded;
}

/** Only what the run wrote: the output folder may hold the user's own files. */
export function resultFiles({ pages, findings, journeys, forMerge }: Report, out: string): string[] {
  const pictures = pictureSets({ pages, findings: forMerge?.traces.flatMap((trace) => trace.findings) ?? findings });
  // The merge makes its own HTML, which holds the pictures a second time. A junit.xml of ours is this run's.
  const reports = forMerge
    ? ['report.json']
    : [
        'report.json',
        'report.html',
        ...(['summary.md', 'junit.xml'] as const).filter((name) => new OutputFolder(out).isOurs(name)),
      ];
  const names = new Set([
    ...reports,
    ...new OutputFolder(out).recordings(),
    ...[...pictures, ...journeyFiles({ journeys })].flatMap((paths) => Object.values(paths)),
  ]);
  return [...names].map((name) => join(out, name)).filter((file) => existsSync(file));
}

/** Into the checkout, for a later step to commit or cache. */
export function keepHistory(report: Report, file: string): void {
  try {
    recordClarity(report, file);
  } catch (error) {
    core.warning(`Jev's answers were not added to the history. ${(error as Error).message}`);
  }
}

export async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    core.warning(`The job summary was not written. ${(error as Error).message}`);
  }
}

/** Gives the comment if it now says `markdown`. */
export async function postComment(
  markdown: string,
  inputs: Commenting,
  run: RunContext,
): Promise<KeptComment | undefined> {
  if (!inputs.comment) return undefined;
  const warn = (why: string) => void core.warning(`No comment was posted; the result is in the job summary. ${why}`);
  if (!inputs.token) return warn('`github-token` is empty. Leave it out to use the token of the workflow.');
  try {
    const result = await keepComment(connect(inputs.token), run, inputs.name, markdown);
    if (result.outcome === 'no-pull-request') {
      warn(
        `This ${run.event} run belongs to no open pull request. Run on \`pull_request\`, or set \`comment: false\`.`,
      );
    } else if (result.outcome === 'superseded') {
      core.notice('A newer run has commented already, so its comment stays. This result is in the job summary.');
    } else {
      core.info(`Comment: ${result.url}`);
      return result;
    }
  } catch (error) {
    warn(explainCommentFailure(error as ApiError, run));
  }
  return undefined;
}

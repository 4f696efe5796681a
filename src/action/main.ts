import { join } from 'node:path';
import * as core from '@actions/core';
import { redactUrls } from '../config/access/url-secrets.ts';
import { statusesOf } from '../findings/verdict.ts';
import { connect } from '../github/api.ts';
import { atPullRequestHead } from '../github/pull-request.ts';
import { type RunContext, runContext } from '../github/run-context.ts';
import { mapWords, say } from '../messages/message.ts';
import { english } from '../messages/render.ts';
import { InputError } from '../model/input-error.ts';
import type { Report } from '../model/report.ts';
import { type Publication, renderComment, renderFailure, renderSummary } from '../report/markdown.ts';
import { headline, sortFindings, tally } from '../report/tally.ts';
import { OutputFolder } from '../run/results/output.ts';
import { acceptTexts, applyComments } from './accept.ts';
import { annotate } from './annotate.ts';
import { isBehindLogin, takeVouchers, vouchForCrops } from './behind-login.ts';
import { compare, type Outcome } from './compare.ts';
import { inlineImages } from './inline-images.ts';
import { type Inputs, isMerging, isShard, langWithoutReport, readCommenting, readInputs } from './inputs.ts';
import { keepHistory, postComment, uploadResults, writeSummary } from './publish.ts';
import { mergeArtifacts, requireArtifacts, uploadShard, withdrawEarlierAttempt } from './shards.ts';

async function act(run: RunContext, origin: Publication): Promise<void> {
  const inputs = readInputs();
  if (inputs.merge || isShard()) requireArtifacts();
  if (inputs.merge) return publish(await mergeArtifacts(inputs), inputs, run, origin);
  if (!isShard()) return publish(await compare(inputs), inputs, run, origin);

  await withdrawEarlierAttempt(inputs, run);
  const { report, out } = await compare(inputs);
  if (!isBehindLogin(inputs.flags, report)) {
    vouchForCrops(report);
    new OutputFolder(out).writeJson(report);
  }
  setResultOutputs(report, out, { artifactUrl: await uploadShard(report, out, inputs, run) });
  // So that "Re-run failed jobs" repeats just these shards. Changes and missing pages may yet be accepted in the merge.
  const failed = statusesOf({ ...report, pages: report.pages.filter(({ error }) => !error?.id) }).includes('error');
  if (failed && inputs.failOn.includes('error')) core.setFailed(headline(report));
}

async function publish(outcome: Outcome, inputs: Inputs, run: RunContext, origin: Publication): Promise<void> {
  const { report: compared, out, known, history } = outcome;
  const behindLogin = inputs.merge
    ? !takeVouchers(compared)
    : inputs.inlineImages && isBehindLogin(inputs.flags, compared);
  const { report, outgrown } = await applyComments(compared, known, inputs.token, run);
  const output = new OutputFolder(out);
  if (report !== compared || inputs.merge) output.writeJson(report);
  if (report !== compared) output.writeViews(report);
  keepHistory(report, history);
  const publication = {
    ...origin,
    accepting: { texts: acceptTexts(report), outgrown },
    ...(await uploadResults(report, out, inputs, run)),
  };
  setResultOutputs(report, out, publication);
  await writeSummary(renderSummary(report, publication));
  const comment = await postComment(renderComment(report, publication), inputs, run);
  const withheld = behindLogin && !inputs.inlineBehindLogin;
  if (comment) await inlineImages(comment, inputs, run, { report, out, publication, withheld });
  annotate(report, sortFindings(report).failing, inputs.failOn.includes('changed') ? 'error' : 'notice');
  if (statusesOf(report).some((status) => inputs.failOn.includes(status))) core.setFailed(headline(report));
}

/** With no report there is no verdict for `fail-on` to let through, so the step always fails. */
async function publishFailure(error: unknown, run: RunContext, origin: Publication): Promise<void> {
  const message = mapWords(
    error instanceof InputError ? error.data : say('ending.unexpected', { cause: String(error) }),
    redactUrls,
  );
  if (error instanceof Error) core.debug(redactUrls(error.stack ?? ''));
  core.setFailed(english(message));
  setOutputs({ verdict: 'error' });
  const markdown = renderFailure(message, new Date().toISOString(), origin, {
    merging: isMerging(),
    lang: langWithoutReport(),
  });
  await writeSummary(markdown);
  const commenting = readCommenting();
  const comment = !isShard() && (await postComment(markdown, commenting, run));
  if (comment) await inlineImages(comment, commenting, run);
}

const countFailed = (results: { status: string }[] = []) =>
  results.filter(({ status }) => status === 'failed' || status === 'error').length;

function setResultOutputs(report: Report, out: string, publication: Partial<Publication>): void {
  const counts = tally(report);
  setOutputs({
    verdict: report.verdict,
    pages: counts.pages,
    'same-pages': counts.same,
    'changed-pages': counts.changed,
    'error-pages': counts.error,
    findings: counts.findings,
    'accepted-findings': counts.accepted,
    'already-different-findings': counts.alreadyDifferent,
    'failed-journeys': countFailed(report.journeys),
    'failed-clarity-checks': countFailed(report.clarity?.checks),
    'report-path': join(out, 'report.html'),
    'json-path': join(out, 'report.json'),
    'report-url': publication.reportUrl,
    'artifact-url': publication.artifactUrl,
  });
}

function setOutputs(outputs: Record<string, string | number | undefined>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

async function findRun(): Promise<RunContext> {
  const run = runContext();
  const { token } = readCommenting();
  if (!token) return run;
  return atPullRequestHead(connect(token), run).catch(({ message }: Error) => {
    core.warning(
      `The pull request could not be read (${message}), so the result names the default branch's commit. Check that the job has \`pull-requests: write\`.`,
    );
    return run;
  });
}

const run = await findRun();
const origin = { name: readCommenting().name, commit: run.commit, runUrl: run.url };
await act(run, origin).catch((error) => publishFailure(error, run, origin));

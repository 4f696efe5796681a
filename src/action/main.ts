import { join } from 'node:path';
import * as core from '@actions/core';
import { redactUrls } from '../config/url-secrets.ts';
import { type RunContext, runContext } from '../github/run-context.ts';
import { InputError } from '../model/input-error.ts';
import { type Publication, renderComment, renderFailure, renderSummary } from '../report/markdown.ts';
import { headline, sortFindings, tally } from '../report/tally.ts';
import { OutputFolder } from '../run/output.ts';
import { acceptTexts, applyComments } from './accept.ts';
import { annotate } from './annotate.ts';
import { compare } from './compare.ts';
import { readCommenting, readInputs } from './inputs.ts';
import { postComment, uploadResults, writeSummary } from './publish.ts';

async function compareAndPublish(run: RunContext, origin: Publication): Promise<void> {
  const inputs = readInputs();
  const { report: compared, out, plan } = await compare(inputs);
  const { report, outgrown } = await applyComments(compared, plan.known, inputs.token, run);
  if (report !== compared) {
    const output = new OutputFolder(out);
    output.writeJson(report);
    output.writeHtml(report);
  }
  const counts = tally(report);
  const publication = {
    ...origin,
    accepting: { texts: acceptTexts(report), outgrown },
    ...(await uploadResults(report, out, inputs, run)),
  };
  setOutputs({
    verdict: report.verdict,
    pages: counts.pages,
    'same-pages': counts.same,
    'changed-pages': counts.changed,
    'error-pages': counts.error,
    findings: counts.findings,
    'accepted-findings': counts.accepted,
    'already-different-findings': counts.alreadyDifferent,
    'report-path': join(out, 'report.html'),
    'json-path': join(out, 'report.json'),
    'report-url': publication.reportUrl,
    'artifact-url': publication.artifactUrl,
  });
  await writeSummary(renderSummary(report, publication));
  await postComment(renderComment(report, publication), inputs, run);
  annotate(report, sortFindings(report).failing, inputs.failOn.includes('changed') ? 'error' : 'notice');
  if (inputs.failOn.some((status) => status === report.verdict || counts[status] > 0)) core.setFailed(headline(report));
}

/** With no report there is no verdict for `fail-on` to let through, so the step always fails. */
async function publishFailure(error: unknown, run: RunContext, origin: Publication): Promise<void> {
  const message = redactUrls(error instanceof InputError ? error.message : `pageparity failed unexpectedly. ${error}`);
  if (error instanceof Error) core.debug(redactUrls(error.stack ?? ''));
  core.setFailed(message);
  setOutputs({ verdict: 'error' });
  const markdown = renderFailure(message, new Date().toISOString(), origin);
  await writeSummary(markdown);
  await postComment(markdown, readCommenting(), run);
}

function setOutputs(outputs: Record<string, string | number | undefined>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

const run = runContext();
const origin = { name: readCommenting().name, commit: run.commit, runUrl: run.url };
await compareAndPublish(run, origin).catch((error) => publishFailure(error, run, origin));

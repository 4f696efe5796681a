// Carries the shards' results from the jobs of a matrix to the job that merges them, as artifacts.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as core from '@actions/core';
import { readKnown } from '../config/plan.ts';
import { loadSettings } from '../config/settings.ts';
import type { Shard } from '../config/values/shard.ts';
import { type Artifact, downloadZip, hasArtifacts, listArtifacts, uploadZip } from '../github/artifact.ts';
import type { RunContext } from '../github/run-context.ts';
import { inTemporaryFolder } from '../github/temporary-folder.ts';
import { InputError } from '../model/input-error.ts';
import type { Report } from '../model/report.ts';
import { MERGE_OPTIONS, mergeShards } from '../run/shards/merge.ts';
import type { Outcome } from './compare.ts';
import { artifactName, type Inputs, outputFolder } from './inputs.ts';
import { resultFiles } from './publish.ts';

/** No slug has a dot, so no other `name` can pass for this one. A name that was taken has gained a suffix. */
const SHARD_ARTIFACT = /^([^.]+)\.shard-(\d+-of-\d+)\.attempt-(\d+)(\.started)?(?:-[\da-f]+)?$/;

const nameOf = (inputs: Inputs, { index, count }: Shard, run: RunContext) =>
  `${artifactName(inputs)}.shard-${index}-of-${count}.attempt-${run.stamp.attempt}`;

function settingsOf({ flags }: Inputs, names: readonly string[]) {
  const own = Object.entries(flags).filter(([name]) => name === 'config' || names.includes(name));
  return loadSettings({ flags: Object.fromEntries(own), cwd: process.cwd(), env: process.env }, names).settings;
}

const failing = (what: string) => (error: Error) => {
  const cause = error.message.split('\n')[0]?.replace(/\.$/, '');
  throw new InputError(`${what}: ${cause}. Re-run the job.`);
};

export function requireArtifacts(): void {
  if (hasArtifacts()) return;
  throw new InputError(
    '`shard` and `merge` pass results as artifacts, which the Action cannot use on GitHub Enterprise Server. Compare in one job, or run `pageparity --shard` and `pageparity merge` in steps of your own.',
  );
}

/** Should this attempt die, the merge must miss the shard rather than take its earlier result. */
export async function withdrawEarlierAttempt(inputs: Inputs, run: RunContext): Promise<void> {
  const { shard } = settingsOf(inputs, ['shard']);
  if (!shard || run.stamp.attempt === 1) return;
  await inTemporaryFolder((folder) => {
    const file = join(folder, 'started.txt');
    writeFileSync(file, `${new Date().toISOString()}\n`);
    const name = `${nameOf(inputs, shard, run)}.started`;
    return uploadZip({ run, name, retentionDays: inputs.retentionDays }, folder, [file]);
  }).catch(failing('The shard cannot upload artifacts'));
}

/** Unlike other uploads it must succeed, as nothing else tells this result. */
export function uploadShard(report: Report, out: string, inputs: Inputs, run: RunContext): Promise<string> {
  const name = nameOf(inputs, report.run.shard as Shard, run);
  return uploadZip({ run, name, retentionDays: inputs.retentionDays }, out, resultFiles(report, out)).catch(
    failing("The shard's result was not uploaded"),
  );
}

/** The results of each shard's latest attempt. A shard that ran twice in one attempt has two, which the merge refuses. */
function latestResults(all: Artifact[], name: string): Artifact[] {
  const own = all.flatMap((artifact) => {
    const [, owner, shard, attempt, started] = SHARD_ARTIFACT.exec(artifact.name) ?? [];
    return owner === name ? { artifact, shard, attempt: Number(attempt), started } : [];
  });
  return own
    .filter(
      ({ shard, attempt, started }) => !started && !own.some((each) => each.shard === shard && each.attempt > attempt),
    )
    .map(({ artifact }) => artifact);
}

export async function mergeArtifacts(inputs: Inputs): Promise<Outcome> {
  const settings = settingsOf(inputs, MERGE_OPTIONS);
  const known = readKnown(settings);
  const out = outputFolder(inputs, settings);
  const all = await listArtifacts().catch(failing("The run's artifacts could not be listed"));
  const results = latestResults(all, artifactName(inputs));
  if (results.length === 0) {
    throw new InputError(
      'No shard of this run has left a result. Check that their jobs got to the end, that this job `needs` them, and that all have the same `name`.',
    );
  }
  return inTemporaryFolder(async (root) => {
    for (const artifact of results) {
      core.info(`Downloading ${artifact.name}`);
      await downloadZip(artifact, join(root, artifact.name)).catch(failing(`${artifact.name} was not downloaded`));
    }
    const folders = results.map(({ name }) => join(root, name));
    return {
      report: mergeShards(folders, { ...settings, out }, known, basename),
      out,
      known,
      history: settings['clarity-history'],
    };
  });
}

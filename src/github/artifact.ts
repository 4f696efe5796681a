import { randomBytes } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import artifacts, { type Artifact } from '@actions/artifact';
import { warning } from '@actions/core';
import { context } from '@actions/github';
import type { RunContext } from './run-context.ts';
import { inTemporaryFolder } from './temporary-folder.ts';

export interface Upload {
  run: RunContext;
  name: string;
  retentionDays: number;
}

/** Enterprise Server does not. The toolkit goes by the same hosts, but takes its own refusal for a passing fault. */
export const hasArtifacts = () => /^github\.com$|\.(?:ghe\.com|localhost)$/.test(new URL(context.serverUrl).hostname);

/** Uploads files under `root` as one zip, and gives its address. */
export function uploadZip({ run, name, retentionDays }: Upload, root: string, files: string[]): Promise<string> {
  // Mostly PNGs, which are compressed already.
  return underFreeName(run, name, (free) =>
    artifacts.uploadArtifact(free, files, root, { retentionDays, compressionLevel: 1 }),
  );
}

/** Uploads one file unzipped, so that its address opens in the browser. */
export function uploadFile({ run, name, retentionDays }: Upload, file: string): Promise<string> {
  return inTemporaryFolder((folder) =>
    underFreeName(run, name, (free) => {
      // Such an artifact is named after its file.
      const copy = join(folder, free + extname(file));
      copyFileSync(file, copy);
      return artifacts.uploadArtifact(free, [copy], folder, { retentionDays, skipArchive: true });
    }),
  );
}

async function underFreeName(run: RunContext, name: string, upload: (name: string) => Promise<{ id?: number }>) {
  const { id } = await upload(name).catch((error: Error) => {
    if (!error.message.includes('(409)')) throw error;
    warning(
      `This run already has an artifact named ${name}. Give each pageparity step and matrix job its own \`name\`, or they overwrite each other's comment.`,
    );
    return upload(`${name}-${randomBytes(3).toString('hex')}`);
  });
  return `${run.url}/artifacts/${id}`;
}

export type { Artifact };

/** Those of this run, with the ones that a partial re-run takes over from earlier attempts. Needs no permission. */
export const listArtifacts = async () => (await artifacts.listArtifacts()).artifacts;

export async function downloadZip({ id, name, digest }: Artifact, path: string): Promise<void> {
  const { digestMismatch } = await artifacts.downloadArtifact(id, { path, expectedHash: digest });
  if (digestMismatch) throw new Error(`${name} was damaged on its way`);
}

/** The cause and the fix, for a warning. */
export function explainUploadFailure(error: Error): string {
  if (/quota|usage/i.test(error.message)) {
    return 'The artifact storage quota is used up. Delete old artifacts, or lower `retention-days`.';
  }
  return `${error.message.split('\n')[0]?.replace(/\.$/, '')}. Re-run the job, or upload the folder of the \`report-path\` output in a step of your own.`;
}

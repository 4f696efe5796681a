// The output folder. It may be reused, and may hold the user's own files, so only what we listed is ever deleted.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../model/input-error.ts';
import type { Report } from '../model/report.ts';
import { renderHtml } from '../report/html.ts';

const LEDGER = '.pageparity-files';
export const IMAGE_PATH = /^images\/[\w.-]{1,200}\.png$/;

/** How each report of ours begins, in every release. */
const REPORTS = {
  'report.json': /^\{\s*"schemaVersion": ?\d+,\s*"verdict"/,
  'report.html': /^<!doctype html>[\s\S]{0,2000}<title>pageparity: /,
};

const FIXES: Record<string, string> = {
  ENOSPC: 'the disk is full. Free some space, or choose another `out`.',
  EDQUOT: 'the disk quota is used up. Free some space, or choose another `out`.',
  EEXIST: 'a file is in the way. Choose another `out`.',
  ENOTDIR: 'a file is in the way. Choose another `out`.',
};

export class OutputFolder {
  private readonly written = new Set<string>();
  private closed = false;

  constructor(readonly path: string) {}

  /** Refuses to stand where the baseline is. */
  spare(baseline: string | undefined) {
    if (!baseline || ![this.path, join(this.path, 'report.json')].includes(resolve(baseline))) return;
    throw new InputError('This run would overwrite its own `baseline`. Move that report, or choose another `out`.');
  }

  /** Clears away an earlier run. */
  prepare() {
    this.guarded(() => {
      mkdirSync(this.path, { recursive: true });
      const ledger = this.read(LEDGER)?.toString().split('\n');
      // In a folder that has other uses, ignoring everything would hide the user's files from git.
      if (!readdirSync(this.path).length) writeFileSync(join(this.path, '.gitignore'), '*\n');
      for (const [name, beginning] of Object.entries(REPORTS)) {
        const content = this.read(name)?.toString('utf8', 0, 4000);
        if (!content || beginning.test(content)) continue;
        throw new InputError(
          `${join(this.path, name)} is not pageparity's and would be overwritten. Choose another \`out\`.`,
        );
      }
      for (const name of ledger ?? []) if (IMAGE_PATH.test(name)) rmSync(join(this.path, name), { force: true });
      // An earlier verdict must not outlive a run that fails to write its own.
      for (const name of Object.keys(REPORTS)) rmSync(join(this.path, name), { force: true });
      writeFileSync(join(this.path, LEDGER), '');
    });
  }

  /** Returns the path to put in the report. */
  writeImage(name: string, png: Uint8Array): string {
    return this.guarded(() => {
      mkdirSync(join(this.path, 'images'), { recursive: true });
      let path = `images/${name}.png`;
      for (let n = 2; !this.written.has(path) && existsSync(join(this.path, path)); n++)
        path = `images/${name}.${n}.png`;
      appendFileSync(join(this.path, LEDGER), `${path}\n`);
      this.written.add(path);
      writeFileSync(join(this.path, path), png);
      return path;
    });
  }

  writeJson(report: Report) {
    this.replace('report.json', `${JSON.stringify(report, null, 2)}\n`);
  }

  /** For a run that is failing already: its own error is the one to tell, even if this write fails too. */
  salvageJson(report: Report) {
    try {
      this.writeJson(report);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  writeHtml(report: Report) {
    this.replace(
      'report.html',
      renderHtml(report, (path) => (IMAGE_PATH.test(path) ? this.read(path) : undefined)),
    );
  }

  /** Pages that are still under way when the run ends can write nothing after this. */
  close() {
    this.closed = true;
  }

  private read(name: string): Buffer | undefined {
    return existsSync(join(this.path, name)) ? readFileSync(join(this.path, name)) : undefined;
  }

  /** A reader sees the old file or the new one, never half of it. */
  private replace(name: string, content: string) {
    const draft = join(this.path, `.${name}.${process.pid}`);
    this.guarded(() => {
      try {
        writeFileSync(draft, content);
        renameSync(draft, join(this.path, name));
      } finally {
        rmSync(draft, { force: true });
      }
    });
  }

  private guarded<T>(work: () => T): T {
    if (this.closed) throw new Error('The run has ended.');
    try {
      return work();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      throw new InputError(
        `Cannot write to ${this.path} (${code}): ${FIXES[code] ?? 'choose an `out` that you may write to.'}`,
      );
    }
  }
}

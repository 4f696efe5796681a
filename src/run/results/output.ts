// The output folder. It may be reused, and may hold the user's own files, so only what we listed is ever deleted.
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { acquireLock, type Lock, STALE_MS } from '../../config/files/lock.ts';
import { replaceFile } from '../../config/files/replace-file.ts';
import { shownPath } from '../../config/files/text-file.ts';
import { say } from '../../messages/message.ts';
import { IMAGE_PATH, TRACE_PATH } from '../../model/fields.ts';
import { InputError } from '../../model/input-error.ts';
import type { Report } from '../../model/report.ts';
import { renderAgentSummary, SUMMARY_MARK } from '../../report/agent-summary.ts';
import { renderHtml } from '../../report/html.ts';
import { renderJunit } from '../../report/junit.ts';

const LEDGER = '.pageparity-files';
/** Long enough for the lock of a run that was killed in another container to go stale. */
const PATIENCE_MS = STALE_MS + 1000;
const RECORDING_PATH = /^recordings\/[\w.-]{1,200}\.(json|png)$/;

/** How each report of ours begins, in every release. */
const REPORTS = {
  'report.json': /^\{\s*"schemaVersion": ?\d+,\s*"verdict"/,
  'report.html': /^<!doctype html>[\s\S]{0,2000}<title>pageparity: /,
  'junit.xml': /^<\?xml [^>]*>\s*<testsuites name="pageparity"/,
  'summary.md': new RegExp(`^${SUMMARY_MARK}`),
};

type ReportName = keyof typeof REPORTS;

export interface Views {
  /** Written only when asked for. */
  junit?: boolean;
  /** The arguments that repeat the run, for summary.md. */
  rerun?: string[];
}

const FIXES: Record<string, string> = {
  ENOSPC: 'the disk is full. Free some space, or choose another `out`.',
  EDQUOT: 'the disk quota is used up. Free some space, or choose another `out`.',
  EEXIST: 'a file is in the way. Choose another `out`.',
  ENOTDIR: 'a file is in the way. Choose another `out`.',
};

export class OutputFolder {
  private readonly written = new Set<string>();
  private closed = false;
  private held?: Lock;

  constructor(readonly path: string) {}

  /** Refuses to stand where the baseline is. */
  spare(baseline: string | undefined) {
    if (!baseline || ![this.path, join(this.path, 'report.json')].includes(resolve(baseline))) return;
    throw new InputError('This run would overwrite its own `baseline`. Move that report, or choose another `out`.');
  }

  /** Keeps other processes from writing here until `close`. The first write does this by itself. */
  lock() {
    this.held ??= this.explained(() => acquireLock(join(this.path, 'pageparity'), PATIENCE_MS));
    if (!this.held) {
      throw new InputError(say('lock.folder', { path: this.path }));
    }
    if (!this.held.isHeld()) {
      throw new InputError(say('lock.lost', { path: this.path }));
    }
  }

  /** Clears away an earlier run, and refuses now what `writeViews` would refuse at the end. */
  prepare({ junit }: Views = {}) {
    this.explained(() => {
      mkdirSync(this.path, { recursive: true });
      // In a folder that has other uses, ignoring everything would hide the user's files from git.
      if (!readdirSync(this.path).length) writeFileSync(join(this.path, '.gitignore'), '*\n');
    });
    this.guarded(() => {
      this.claim('report.json');
      this.claim('report.html');
      if (junit) this.claim('junit.xml');
      for (const name of this.listed())
        if ([IMAGE_PATH, TRACE_PATH, RECORDING_PATH].some((path) => path.test(name)))
          rmSync(join(this.path, name), { force: true });
      // An earlier verdict must not outlive a run that fails to write its own.
      for (const name of Object.keys(REPORTS) as ReportName[]) if (this.isOurs(name)) rmSync(join(this.path, name));
      writeFileSync(join(this.path, LEDGER), '');
    });
  }

  /** Returns the path to put in the report. */
  writeImage(name: string, png: Uint8Array): string {
    return this.writeListed('images', name, 'png', png);
  }

  writeTrace(name: string, zip: Uint8Array): string {
    return this.writeListed('traces', name, 'zip', zip);
  }

  writeRecording(name: string, ending: 'json' | 'png', content: Uint8Array) {
    this.writeListed('recordings', name, ending, content);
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

  /** Returns the files' names. A junit.xml of ours that is there already is kept in step with report.html. */
  writeViews(report: Report, { junit, rerun }: Views = {}): string[] {
    const withJunit = junit || this.isOurs('junit.xml');
    this.claim('report.html');
    if (withJunit) this.claim('junit.xml');
    this.replace(
      'report.html',
      renderHtml(report, (path) => (this.hasImage(path) ? this.read(path) : undefined)),
    );
    const names = ['report.html', ...this.writeSummary(report, rerun)];
    if (!withJunit) return names;
    this.replace(
      'junit.xml',
      renderJunit(report, (path) => this.attachment(path)),
    );
    return [...names, 'junit.xml'];
  }

  isOurs(name: ReportName): boolean {
    try {
      return REPORTS[name].test(readFileSync(join(this.path, name)).toString('utf8', 0, 4000));
    } catch {
      return false;
    }
  }

  recordings(): string[] {
    return this.listed().filter((name) => RECORDING_PATH.test(name));
  }

  hasImage(path: string): boolean {
    return IMAGE_PATH.test(path) && existsSync(join(this.path, path)) && statSync(join(this.path, path)).isFile();
  }

  /** Pages that are still under way when the run ends can write nothing after this. */
  close() {
    this.closed = true;
    this.held?.release();
  }

  /** Nobody asked for it, so a file of the user's by that name is left alone and stops nothing. */
  private writeSummary(report: Report, rerun?: string[]): string[] {
    if (lstatSync(join(this.path, 'summary.md'), { throwIfNoEntry: false }) && !this.isOurs('summary.md')) return [];
    this.replace('summary.md', renderAgentSummary(report, { folder: shownPath(this.path), rerun }));
    return ['summary.md'];
  }

  private listed(): string[] {
    return this.read(LEDGER)?.toString().split('\n') ?? [];
  }

  private writeListed(folder: string, name: string, ending: string, content: Uint8Array): string {
    return this.guarded(() => {
      mkdirSync(join(this.path, folder), { recursive: true });
      let path = `${folder}/${name}.${ending}`;
      for (let n = 2; !this.written.has(path) && existsSync(join(this.path, path)); n++)
        path = `${folder}/${name}.${n}.${ending}`;
      appendFileSync(join(this.path, LEDGER), `${path}\n`);
      this.written.add(path);
      writeFileSync(join(this.path, path), content);
      return path;
    });
  }

  private claim(name: ReportName) {
    const path = join(this.path, name);
    if (!existsSync(path) || !statSync(path).size || this.isOurs(name)) return;
    throw new InputError(`${path} is not pageparity's and would be overwritten. Move it, or choose another \`out\`.`);
  }

  /** CI systems look for a picture from the root of the checkout, and nowhere outside it. */
  private attachment(image: string): string | undefined {
    const { CI_PROJECT_DIR, WORKSPACE } = process.env;
    const path = relative(CI_PROJECT_DIR || WORKSPACE || '.', join(this.path, image));
    const isInside = !isAbsolute(path) && !path.startsWith(`..${sep}`);
    return isInside && this.hasImage(image) ? path.replaceAll(sep, '/') : undefined;
  }

  private read(name: string): Buffer | undefined {
    return existsSync(join(this.path, name)) ? readFileSync(join(this.path, name)) : undefined;
  }

  private replace(name: string, content: string) {
    this.guarded(() => replaceFile(join(this.path, name), content));
  }

  private guarded<T>(work: () => T): T {
    if (this.closed) throw new Error('The run has ended.');
    this.lock();
    return this.explained(work);
  }

  private explained<T>(work: () => T): T {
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

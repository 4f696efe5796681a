// What we need of launchd and of systemd.
import { spawnSync } from 'node:child_process';
import { InputError } from '../../model/input-error.ts';
import type { Job } from './job.ts';

/** Tells our file from one that the user wrote under the same name. Later releases must keep it. */
export const MARK = 'Written by `pageparity service install`.';

const PATIENCE_MS = 60_000;

export type State = 'running' | 'starting' | 'stopped';

/** Its methods throw InputErrors. */
export interface Manager {
  file: string;
  /** A file, or the command that shows the log. */
  log: string;
  textOf(job: Job): string;
  state(): State;
  /** Starts what the file says, now and at every login, in place of what runs. */
  start(): Promise<void>;
  stop(): Promise<void>;
  /** After the file is gone. */
  forget(): void;
  lastLines(): string;
}

export function ask(command: string, args: string[]) {
  const { error, status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', timeout: PATIENCE_MS });
  const problem = error ? (error as NodeJS.ErrnoException).code : stderr.trim() || `exit code ${status}`;
  return { status, stdout: stdout ?? '', problem: `\`${[command, ...args].join(' ')}\` failed: ${problem}` };
}

export function order(command: string, args: string[]) {
  const { status, problem } = ask(command, args);
  if (status !== 0) throw new InputError(problem);
}

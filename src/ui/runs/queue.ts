// Runs comparisons one at a time, each in a child process.
import { type ChildProcess, fork } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { reportIfAny } from '../../config/files/report-file.ts';
import type { Invocation } from '../../config/settings.ts';
import { causeOf } from '../../messages/error.ts';
import { type Message, mapWords, say } from '../../messages/message.ts';
import { withEnglish } from '../../messages/render.ts';
import { maskText, type Order } from '../order.ts';
import { sizeOf } from '../store/files.ts';
import type { RunRecord, Store } from '../store/store.ts';
import type { FinishedPage, Job, News } from './worker.ts';

export type RunState = NonNullable<RunRecord['end']> | 'queued' | 'running' | 'unfinished';

/** The script and arguments that end in `work`. */
export type WorkerCommand = [script: string, ...args: string[]];

const PATIENCE_MS = 10_000;
const WEIGH_EVERY_MS = 5000;

interface Running {
  id: string;
  child: ChildProcess;
  closed: Promise<void>;
  pages: FinishedPage[];
  stoppedAs?: 'cancelled' | 'tooLarge';
}

export class Queue {
  private readonly waiting = new Map<string, Job>();
  private running?: Running;
  private isClosed = false;

  constructor(
    private readonly store: Store,
    private readonly invocation: Invocation,
    private readonly worker: WorkerCommand,
  ) {}

  get isFull() {
    return this.waiting.size >= this.store.limits.waiting;
  }

  isActive = (id: string) => this.running?.id === id || this.waiting.has(id);

  stateOf(id: string, record: RunRecord): RunState {
    if (this.running?.id === id) return 'running';
    return this.waiting.has(id) ? 'queued' : (record.end ?? 'unfinished');
  }

  pagesOf = (id: string): FinishedPage[] => (this.running?.id === id ? this.running.pages : []);

  add(id: string, order: Order, accepted: string): void {
    this.waiting.set(id, { order, flags: this.invocation.flags, accepted, out: this.outOf(id) });
    this.store.prune(this.isActive);
    this.next();
  }

  /** Resolves once the run has ended. */
  async cancel(id: string): Promise<void> {
    if (this.waiting.delete(id)) this.store.runs.update(id, { end: 'cancelled' });
    else if (this.running?.id === id) await this.stop(this.running, 'cancelled');
  }

  /** What is cut short here keeps no `end`, just as if the server had been killed. */
  async close(): Promise<void> {
    this.isClosed = true;
    if (this.running) await this.stop(this.running, 'cancelled');
  }

  /** A run that loses its server still reports what it has compared, but nobody hears its verdict. */
  recover(id: string): void {
    const record = this.store.runs.get(id);
    const out = this.outOf(id);
    // report.json is there from the start, and report.html once that is final.
    if (!record || record.end || record.verdict || this.isActive(id) || !existsSync(join(out, 'report.html'))) return;
    const verdict = reportIfAny(join(out, 'report.json'))?.verdict;
    if (verdict) this.conclude(id, { verdict });
  }

  private outOf = (id: string) => join(this.store.runs.folderOf(id), 'out');

  private async stop(running: Running, as: Running['stoppedAs']): Promise<void> {
    running.stoppedAs ??= as;
    running.child.send('cancel', () => {});
    const timer = setTimeout(() => running.child.kill('SIGKILL'), PATIENCE_MS);
    await running.closed;
    clearTimeout(timer);
  }

  private next(): void {
    const [first] = this.waiting;
    if (this.running || this.isClosed || !first) return;
    const [id, job] = first;
    this.waiting.delete(id);
    const [script, ...args] = this.worker;
    const { cwd, env } = this.invocation;
    const child = fork(script, args, { cwd, env, execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const result: Pick<RunRecord, 'verdict'> & { failure?: Message } = {};
    const scales = setInterval(() => {
      if (sizeOf(job.out) > this.store.limits.bytes) void this.stop(running, 'tooLarge');
    }, WEIGH_EVERY_MS);

    const closed = new Promise<Message>((resolve) => {
      child.on('close', (code, signal) => resolve(say('ending.process', { how: signal ?? `exit code ${code}` })));
      child.on('error', (error) => resolve(causeOf(error)));
    }).then((exit) => {
      clearInterval(scales);
      this.running = undefined;
      if (this.isClosed) return;
      const end = running.stoppedAs ?? (result.verdict ? 'done' : 'failed');
      const failure = end === 'failed' ? withEnglish({ failure: mapWords(result.failure ?? exit, maskText) }) : {};
      this.conclude(id, { end, ...failure, verdict: result.verdict });
      this.next();
    });
    const running: Running = { id, child, closed, pages: [] };
    this.running = running;
    child.on('message', (news: News) => ('page' in news ? running.pages.push(news.page) : Object.assign(result, news)));
    child.send?.(job, () => {});
  }

  private conclude(id: string, result: Partial<RunRecord>): void {
    try {
      // It is rendered on request, in the reader's language and with what has been accepted since.
      rmSync(join(this.outOf(id), 'report.html'), { force: true });
      this.store.runs.update(id, { ...result, bytes: sizeOf(this.store.runs.folderOf(id)) });
      this.store.prune((other) => other === id || this.isActive(other));
    } catch (error) {
      process.stderr.write(`The end of run ${id} could not be recorded: ${(error as Error).message}\n`);
    }
  }
}

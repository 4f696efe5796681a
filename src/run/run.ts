import { availableParallelism, totalmem } from 'node:os';
import manifest from '../../package.json' with { type: 'json' };
import { Camera } from '../capture/camera.ts';
import type { Plan } from '../config/plan.ts';
import { groupFindings } from '../findings/group.ts';
import { InputError } from '../model/input-error.ts';
import type { Finding, PageResult, Report, Status } from '../model/report.ts';
import type { Target } from '../model/target.ts';
import { comparePage, type PageOutcome, type Workshop } from './compare-page.ts';
import { PageFailure } from './load-pair.ts';
import { Origins } from './origins.ts';
import { OutputFolder } from './output.ts';

export interface RunHooks {
  /** Called as each page finishes, in any order. */
  onPage?(page: PageResult, finished: number, total: number): void;
  /** Ends the run early; the unfinished pages are reported as errors. */
  signal?: AbortSignal;
}

const BYTES_PER_PAIR = 2 ** 30;

const defaultConcurrency = () =>
  Math.max(1, Math.min(availableParallelism(), 8, Math.floor(totalmem() / BYTES_PER_PAIR)));

const verdictOf = (pages: PageResult[]): Status =>
  (['error', 'changed'] as const).find((status) => pages.some((page) => page.status === status)) ?? 'same';

const entryFor = ({ production, test, viewport, state }: Target) => ({
  production,
  test,
  viewport: viewport.name,
  state,
});

const failed = (error: PageResult['error']): PageOutcome => ({ result: { status: 'error', error }, findings: [] });

async function outcomeOf(workshop: Workshop, target: Target, index: number): Promise<PageOutcome> {
  try {
    return await comparePage(workshop, target, index);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (error instanceof PageFailure) return failed(error.error);
    const [cause] = String((error as Error).message).split('\n');
    return failed({ side: 'both', message: `pageparity could not finish this page: ${cause}` });
  }
}

/** Compares the plan's pages and writes report.json, report.html and images/ into its output folder. */
export async function run({ settings, targets }: Plan, { onPage, signal }: RunHooks = {}): Promise<Report> {
  const startedAt = new Date();
  const output = new OutputFolder(settings.out);
  const camera = new Camera(settings);
  const workshop: Workshop = { camera, origins: new Origins(), output, only: settings.only };
  const unfinished = failed({ side: 'both', message: 'The run was stopped before this page was compared.' }).result;
  const pages = targets.map((target): PageResult => ({ ...entryFor(target), ...unfinished }));
  const findings: Finding[] = [];
  const report = (): Report => ({
    schemaVersion: 1,
    verdict: verdictOf(pages),
    run: {
      version: manifest.version,
      startedAt: startedAt.toISOString(),
      durationMs: Date.now() - startedAt.getTime(),
      browser: camera.description,
      only: settings.only,
    },
    pages,
    findings: groupFindings(findings),
  });

  const queue = targets.entries();
  let finished = 0;
  let stopped = false;
  async function work() {
    for (const [index, target] of queue) {
      const outcome = await outcomeOf(workshop, target, index);
      if (stopped) return;
      const page = { ...entryFor(target), ...outcome.result };
      pages[index] = page;
      findings.push(...outcome.findings);
      onPage?.(page, ++finished, targets.length);
    }
  }

  output.prepare();
  // Should the process be killed outright, this is the report that stays.
  output.writeJson(report());
  try {
    await camera.start();
    const aborted = new Promise((resolve) =>
      signal?.aborted ? resolve(0) : signal?.addEventListener('abort', resolve),
    );
    const workers = Array.from({ length: settings.concurrency ?? defaultConcurrency() }, work);
    await Promise.race([aborted, Promise.all(workers)]);
  } finally {
    stopped = true;
    await camera.close();
    output.writeJson(report());
  }
  const result = report();
  output.writeJson(result);
  output.writeHtml(result);
  return result;
}

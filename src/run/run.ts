import { once, setMaxListeners } from 'node:events';
import manifest from '../../package.json' with { type: 'json' };
import { Camera } from '../capture/camera.ts';
import type { Plan } from '../config/plan.ts';
import { hostShare, listDigest, optionDigests, shardOf } from '../config/shard.ts';
import type { PageResult, Report } from '../model/report.ts';
import { withLang } from './choose-lang.ts';
import type { Workshop } from './compare-page.ts';
import { withCrew } from './crew.ts';
import { Hosts } from './hosts.ts';
import { Origins } from './origins.ts';
import { outcomeOf } from './outcome.ts';
import { OutputFolder } from './output.ts';
import { Results } from './results.ts';
import { carriedPages } from './retry.ts';

export interface RunHooks {
  /** Called as each page finishes, in any order. */
  onPage?(page: PageResult, finished: number, total: number): void;
  /** Ends the run early; the unfinished pages are reported as errors. A reason that is text names who asked. */
  signal?: AbortSignal;
}

const UNFINISHED = {
  stopped: (by: unknown) =>
    `The run was stopped${typeof by === 'string' ? ` by ${by}` : ''} before this page was compared.`,
  late: (seconds: number) =>
    `The run reached its time limit of ${seconds} s before this page was compared. Raise \`time-limit\`, or list fewer pages.`,
  failed: (error: unknown) =>
    `The run ended before this page was compared: ${String((error as Error).message).split('\n')[0]}`,
};

/** Aborts, with the error of the unfinished pages as its reason, when the caller or the time limit says so. */
function endOfRun(signal: AbortSignal | undefined, timeLimit: number | undefined): AbortController {
  const end = new AbortController();
  setMaxListeners(0, end.signal);
  const stop = () => end.abort(UNFINISHED.stopped(signal?.reason));
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop, { signal: end.signal });
  if (timeLimit) setTimeout(() => end.abort(UNFINISHED.late(timeLimit)), timeLimit * 1000).unref();
  return end;
}

/** Compares the plan's pages and writes report.json, report.html and images/ into its output folder. */
export async function run(plan: Plan, { onPage, signal }: RunHooks = {}): Promise<Report> {
  const { settings, targets } = plan;
  const { shard, lang, junit } = settings;
  const output = new OutputFolder(settings.out);
  output.spare(settings.baseline);
  const options = optionDigests(plan);
  const own = shardOf(targets, shard);
  const carried = carriedPages(plan, own, options);
  const startedAt = new Date();
  const end = endOfRun(signal, settings['time-limit']);
  const camera = new Camera(settings);
  const origins = new Origins(new Hosts(hostShare(settings['host-concurrency'], shard), end.signal));
  const workshop: Workshop = {
    confirmed: new Set(),
    camera,
    origins,
    output,
    only: settings.only,
    align: settings.align,
  };
  const results = new Results(targets, plan.redact, plan.known, plan.listedOnlyBy);
  const part = shard && { indexes: [...own.keys()], list: listDigest(plan), lang };
  const found = () =>
    results.report(
      {
        version: manifest.version,
        startedAt: startedAt.toISOString(),
        durationMs: Date.now() - startedAt.getTime(),
        browser: camera.description,
        only: settings.only,
        warnings: plan.warnings.length ? plan.warnings : undefined,
        options,
        shard: shard && { ...shard, total: targets.length },
      },
      end.signal.reason ?? UNFINISHED.stopped(undefined),
      part,
    );
  const report = () => withLang(found(), lang);

  const toCompare = new Map(own);
  for (const [index, target] of own) {
    const result = carried.get(index);
    if (!result) continue;
    results.add(index, target, { result, findings: [] });
    toCompare.delete(index);
  }
  const queue = toCompare.entries();
  async function work() {
    for (const [index, target] of queue) {
      const outcome = await outcomeOf(workshop, target, index);
      if (end.signal.aborted) return;
      const page = results.add(index, target, outcome);
      onPage?.(page, results.count - carried.size, toCompare.size);
    }
  }

  output.prepare({ junit });
  // Should the process be killed outright, this is the report that stays.
  output.writeJson(report());
  try {
    if (!end.signal.aborted) await Promise.race([once(end.signal, 'abort'), withCrew(work, settings.concurrency)]);
    // The report comes before the browser's exit, since whoever sent a signal may not wait long.
    const result = report();
    output.writeJson(result);
    output.writeViews(result, { junit });
    return result;
  } catch (error) {
    end.abort(UNFINISHED.failed(error));
    output.salvageJson(report());
    if (error instanceof Error) {
      Object.assign(error, { message: plan.redact(error.message), stack: plan.redact(error.stack ?? '') });
    }
    throw error;
  } finally {
    output.close();
    await camera.close();
  }
}

import { once, setMaxListeners } from 'node:events';
import manifest from '../../package.json' with { type: 'json' };
import { PageLoader } from '../capture/page-loader.ts';
import type { Plan } from '../config/plan.ts';
import { hostShare, listDigest, optionDigests, shardOf } from '../config/shard.ts';
import { causeOf, redactError } from '../messages/error.ts';
import { type Message, say } from '../messages/message.ts';
import { withEnglish } from '../messages/render.ts';
import type { ClarityResult } from '../model/clarity.ts';
import type { JourneyResult } from '../model/journey.ts';
import type { PageResult, Report } from '../model/report.ts';
import type { Target } from '../model/target.ts';
import { ClarityRun } from './clarity/clarity.ts';
import { JourneyRun } from './journeys/journeys.ts';
import { freshMemory, type PageOutcome } from './page/context.ts';
import { outcomeOf, type RunContext } from './page/outcome.ts';
import { withLang } from './results/choose-lang.ts';
import { OutputFolder } from './results/output.ts';
import { Results } from './results/results.ts';
import { carriedPages } from './results/retry.ts';
import { optimiseLater } from './schedule/compiler.ts';
import { Hosts } from './schedule/hosts.ts';
import { Origins } from './schedule/origins.ts';
import { Stretches } from './schedule/stretches.ts';
import { withWorkers } from './schedule/workers.ts';

export interface RunHooks {
  /** Called as each page finishes, in any order. */
  onPage?(page: PageResult, finished: number, total: number): void;
  onJourney?(result: JourneyResult): void;
  onCheck?(result: ClarityResult): void;
  /** Ends the run early; the unfinished pages are reported as errors. A reason that is text names who asked. */
  signal?: AbortSignal;
  /** The arguments that repeat the run, without secrets. */
  rerun?: string[];
}

type Unfinished = 'page' | 'journey';

/** The error of whatever the end of the run has left unfinished. */
type Ending = Record<Unfinished, Message>;

const ending = (about: (what: Unfinished) => Message): Ending => ({ page: about('page'), journey: about('journey') });

const ENDINGS = {
  stopped: (who: unknown) =>
    ending((what) =>
      typeof who === 'string' ? say('ending.stopped-by', { who, what }) : say('ending.stopped', { what }),
    ),
  late: (seconds: number) => ending((what) => say('ending.late', { seconds, what })),
  failed: (error: unknown) => ending((what) => say('ending.failed', { what, cause: causeOf(error) })),
};

/** Aborts, with an Ending as its reason, when the caller or the time limit says so. */
function endOfRun(signal: AbortSignal | undefined, timeLimit: number | undefined): AbortController {
  const end = new AbortController();
  setMaxListeners(0, end.signal);
  const stop = () => end.abort(ENDINGS.stopped(signal?.reason));
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop, { signal: end.signal });
  if (timeLimit) setTimeout(() => end.abort(ENDINGS.late(timeLimit)), timeLimit * 1000).unref();
  return end;
}

/** Compares the plan's pages and writes report.json, report.html and images/ into its output folder. */
export async function run(plan: Plan, { onPage, onJourney, onCheck, signal, rerun }: RunHooks = {}): Promise<Report> {
  optimiseLater();
  const { settings, targets } = plan;
  const { shard, lang, junit } = settings;
  const output = new OutputFolder(settings.out);
  output.spare(settings.baseline);
  const options = optionDigests(plan);
  const own = shardOf(targets, shard);
  const carried = carriedPages(plan, own, options);
  const startedAt = new Date();
  const end = endOfRun(signal, settings['time-limit']);
  const loader = new PageLoader(settings);
  const origins = new Origins(new Hosts(hostShare(settings['host-concurrency'], shard), end.signal));
  const context: RunContext = { plan, loader, origins, output, memory: freshMemory() };
  const results = new Results(targets, plan.redact, plan.known);
  const part = shard && { indexes: [...own.keys()], list: listDigest(plan), lang };
  const hasOthers = (shard?.index ?? 1) === 1;
  const journeys =
    hasOthers && plan.journeys.length ? new JourneyRun(plan.journeys, plan, context, end.signal) : undefined;
  const clarity =
    hasOthers && plan.clarity.length ? new ClarityRun(plan.clarity, plan, context, end.signal) : undefined;
  const unfinished = (): Ending => end.signal.reason ?? ENDINGS.stopped(undefined);
  const found = () =>
    results.report(
      {
        version: manifest.version,
        startedAt: startedAt.toISOString(),
        durationMs: Date.now() - startedAt.getTime(),
        browser: loader.description,
        only: settings.only,
        ...(plan.warnings.length > 0 && withEnglish({ warnings: plan.warnings })),
        options,
        shard: shard && { ...shard, total: targets.length },
      },
      unfinished().page,
      part,
      { journeys: journeys?.results(unfinished().journey), clarity: clarity?.report(unfinished().page) },
    );
  const report = () => withLang(found(), lang);

  const toCompare = new Map(own);
  for (const [index, target] of own) {
    const result = carried.get(index);
    if (!result) continue;
    results.add(index, target, { result, findings: [] });
    toCompare.delete(index);
  }
  function add(index: number, target: Target, outcome: PageOutcome) {
    if (end.signal.aborted) return;
    const page = results.add(index, target, outcome);
    onPage?.(page, results.count - carried.size, toCompare.size);
  }
  const pages = [...toCompare].filter(([, { checkpoint }]) => !checkpoint);
  const stretches = new Stretches(pages);
  async function work() {
    for (const [index, target] of stretches.take()) {
      add(index, target, await outcomeOf(context, target, index));
      if (end.signal.aborted) return;
    }
  }
  // Journeys come last, as they may change the data that the other parts look at.
  async function runParts() {
    await withWorkers(work, { fixed: settings.concurrency, pages: pages.length });
    if (!end.signal.aborted) await clarity?.start((check) => onCheck?.(results.withoutSecrets(check)));
    if (end.signal.aborted) return;
    await journeys?.start({
      onJourney: (journey) => onJourney?.(results.withoutSecrets(journey)),
      onCheckpoint: (target, outcome) => add(targets.indexOf(target), target, outcome),
    });
  }

  output.prepare({ junit });
  // Should the process be killed outright, this is the report that stays.
  output.writeJson(report());
  try {
    if (!end.signal.aborted) await Promise.race([once(end.signal, 'abort'), runParts()]);
    // The report comes before the browser's exit, since whoever sent a signal may not wait long.
    const result = report();
    output.writeJson(result);
    output.writeViews(result, { junit, rerun });
    return result;
  } catch (error) {
    end.abort(ENDINGS.failed(error));
    output.salvageJson(report());
    redactError(error, plan.redact);
    throw error;
  } finally {
    output.close();
    await loader.close();
  }
}

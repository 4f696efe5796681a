// The two commands that end in a report.
import { join } from 'node:path';
import { readKnown } from '../config/plan.ts';
import type { Settings } from '../config/schema.ts';
import { type Flags, type Invocation, loadSettings } from '../config/settings.ts';
import { discoverPlan } from '../discover/plan.ts';
import { say } from '../messages/message.ts';
import { render } from '../messages/render.ts';
import { InputError } from '../model/input-error.ts';
import { langOf } from '../model/lang.ts';
import type { PageResult, Report } from '../model/report.ts';
import { checkProgressLine, journeyProgressLine } from '../report/terminal/parts.ts';
import { progressLine, summaryText } from '../report/terminal.ts';
import { wordsOf } from '../report/words.ts';
import { recordClarity } from '../run/clarity/history.ts';
import { planOfFoundPages } from '../run/found-pages.ts';
import { chooseLang } from '../run/results/choose-lang.ts';
import { MERGE_OPTIONS, mergeShards } from '../run/shards/merge.ts';
import { acceptFlags } from './accept.ts';
import { EXIT_CODES, speak, stopSignal, usesColour } from './process.ts';
import { rerunArguments, warnOfForeignSummary } from './summary-file.ts';

/** Runs what is declared and returns the exit code. `record` lets it add to the clarity history. */
export async function compare(
  flags: Flags,
  urlArguments: string[],
  foundPages?: string,
  record = true,
): Promise<number> {
  const signal = stopSignal();
  const invocation = { flags, cwd: process.cwd(), env: process.env };
  speak(chooseLang(langOption(invocation), [], process.env));
  const plan = foundPages
    ? planOfFoundPages(foundPages, invocation)
    : await discoverPlan(invocation, urlArguments, signal).catch((error) => {
        throw signal.aborted ? new InputError(say('ending.no-list')) : error;
      });
  // Loaded late, so that bad input is answered without waiting for the browser's code.
  const { run } = await import('../run/run.ts');
  // The first page to tell its language stands for all, so that the lines do not change theirs midway.
  let first: PageResult | undefined;
  const style = () => ({
    colour: usesColour(process.stderr),
    lang: chooseLang(plan.settings.lang, first ? [first] : [], process.env),
  });
  const report = await run(plan, {
    signal,
    rerun: foundPages ? undefined : rerunArguments(flags, urlArguments, plan.redact),
    onPage(page, finished, total) {
      if (page.lang) first ??= page;
      speak(style().lang);
      print(process.stderr, progressLine(page, finished, total, style()));
    },
    onJourney: (journey) => print(process.stderr, journeyProgressLine(journey, style())),
    onCheck: (check) => print(process.stderr, checkProgressLine(check, style())),
  });
  return conclude(report, plan.settings, flags, record && !plan.settings.shard);
}

/** Read by itself, as finding the pages may fail before there is a plan. Mistakes are left for the plan to tell. */
function langOption({ flags: { lang, config }, ...rest }: Invocation) {
  try {
    return loadSettings({ ...rest, flags: { lang, config } }, ['lang']).settings.lang;
  } catch {
    return undefined;
  }
}

/** Joins the shards' folders and returns the exit code. */
export function merge(flags: Flags, folders: string[]): number {
  const { settings } = loadSettings({ flags, cwd: process.cwd(), env: process.env }, MERGE_OPTIONS);
  return conclude(mergeShards(folders, settings, readKnown(settings)), settings, flags, true);
}

export function conclude(report: Report, settings: Settings, flags: Flags, record: boolean): number {
  const reportPath = join(settings.out, 'report.html');
  print(
    process.stdout,
    summaryText(report, { reportPath, acceptFlags: acceptFlags(flags), colour: usesColour(process.stdout) }),
  );
  warnOfForeignSummary(report, settings.out);
  if (record) recordOrWarn(report, settings['clarity-history']);
  return EXIT_CODES[report.verdict];
}

/** The verdict stands without its history. */
function recordOrWarn(report: Report, file: string): void {
  try {
    recordClarity(report, file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print(process.stderr, wordsOf(report).clarity.notRecorded(render(error.data, langOf(report))));
  }
}

function print(stream: NodeJS.WriteStream, lines: string): void {
  stream.write(`${lines.trimEnd()}\n`);
}

// Runs the clarity checks: reads every screen, then asks Jev about the test side, then about production.

import { CallBudget } from '../../clarity/call-budget.ts';
import { siteOf } from '../../clarity/destination.ts';
import { type History, pointOf, trendOf } from '../../clarity/history.ts';
import { type Ask, connect, keyIn, modelIn } from '../../clarity/jev.ts';
import { judgeSide, obstacleOf, type SideProgress, statusOf } from '../../clarity/judge.ts';
import { sheetFor } from '../../clarity/question.ts';
import { wordingChange } from '../../clarity/wording.ts';
import type { ClarityCheck } from '../../config/clarity/clarity.ts';
import { addClaritySecrets } from '../../config/clarity/secrets.ts';
import type { Plan } from '../../config/plan.ts';
import { type Message, say } from '../../messages/message.ts';
import type { ClarityReport, ClarityResult } from '../../model/clarity.ts';
import { type Both, both, type Side } from '../../model/sides.ts';
import type { LoadContext } from '../page/browser-pair.ts';
import { withWorkers } from '../schedule/workers.ts';
import { readHistory } from './history.ts';
import { Screens } from './screens.ts';

interface Entry extends Both<SideProgress> {
  check: ClarityCheck;
}

const phrasesOf = ({ sheet }: SideProgress) =>
  sheet?.right.length ? sheet.right.flatMap(({ phrases }) => phrases) : undefined;

export class ClarityRun {
  private readonly entries: Entry[];
  private readonly history: History;
  private readonly budget?: CallBudget;
  private readonly startedAt = new Date().toISOString();

  /** Throws an InputError for what can be told before the browser starts. `ask` takes Jev's place. */
  constructor(
    checks: ClarityCheck[],
    private readonly plan: Plan,
    private readonly context: LoadContext,
    private readonly signal: AbortSignal,
    ask?: Ask,
  ) {
    const { env } = process;
    const { settings, redact } = plan;
    addClaritySecrets(settings.secrets, checks, env, keyIn(env));
    this.history = readHistory(settings['clarity-history']);
    this.entries = checks.map((check) => ({ check, ...both((side) => ({ url: check.target[side] })) }));
    const asker = ask ?? connect({ env, timeout: settings.timeout, signal, redact });
    this.budget = asker && new CallBudget(asker, settings['clarity-max-calls']);
  }

  /** Throws only what ends the whole run. */
  async start(onCheck: (result: ClarityResult) => void): Promise<void> {
    const screens = new Screens(this.context);
    const queue = this.entries.values();
    await withWorkers(
      async () => {
        for (const entry of queue) {
          await Promise.all(entry.check.sides.map((side) => this.read(entry, side, screens)));
          if (this.signal.aborted) return;
        }
      },
      { fixed: this.plan.settings.concurrency },
    );

    for (const { check, test } of this.entries) await this.ask(check, test);
    for (const entry of this.entries) {
      // Production's answer is only there to compare with.
      if (entry.test.outcome && 'replies' in entry.test.outcome) await this.ask(entry.check, entry.production);
      if (!this.signal.aborted) onCheck(this.resultOf(entry, say('ending.stopped', { what: 'page' })));
    }
  }

  /** As things stand. `unfinished` is the error of those that have no result. */
  report(unfinished: Message): ClarityReport {
    return {
      gates: this.plan.settings['clarity-gate'] ?? true,
      checks: this.entries.map((entry) => this.resultOf(entry, unfinished)),
      calls: this.budget?.calls ?? 0,
      tokens: { input: 0, output: 0, ...this.budget?.tokens },
    };
  }

  private async read(entry: Entry, side: Side, screens: Screens) {
    const { goal, answer, target } = entry.check;
    const outcome = await screens.of(entry.check, side);
    if (this.signal.aborted) return;
    if ('failure' in outcome) entry[side].failure = outcome.failure;
    else {
      const site = siteOf(target, side, outcome.screen.url);
      const model = modelIn(process.env);
      entry[side].sheet = sheetFor(outcome.screen, { goal, answer, site, model, redact: this.plan.redact });
    }
  }

  private async ask(check: ClarityCheck, progress: SideProgress) {
    const { sheet } = progress;
    if (this.signal.aborted || !sheet || obstacleOf(sheet, check.answer)) return;
    const outcome = await this.budget?.put(sheet.question, check.samples);
    if (!this.signal.aborted) progress.outcome = outcome;
  }

  private resultOf({ check, production, test }: Entry, unfinished: Message): ClarityResult {
    const { id, page, goal, answer, thresholds } = check;
    const judged = judgeSide(
      { failure: unfinished, ...test },
      answer,
      this.budget ? { reason: 'not-answered', message: unfinished } : { reason: 'no-key' },
    );
    const [before, after] = [phrasesOf(production), phrasesOf(test)];
    const result: ClarityResult = {
      id,
      page,
      goal,
      answer: check.writtenAnswer,
      thresholds,
      ...statusOf(judged, thresholds),
      readings: {
        ...(check.sides.includes('production') && {
          production: judgeSide({ failure: unfinished, ...production }, answer, {}).reading,
        }),
        test: judged.reading,
      },
      wording: before && after && wordingChange(before, after),
    };
    const trend = trendOf(this.history, id, pointOf(result, this.startedAt));
    return trend.length ? { ...result, trend } : result;
  }
}

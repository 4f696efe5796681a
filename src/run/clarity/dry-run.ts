// A run of the clarity checks that calls nobody and writes nothing.
import { once } from 'node:events';
import { PageLoader } from '../../capture/page-loader.ts';
import type { Ask } from '../../clarity/jev.ts';
import { NONE, type Question } from '../../clarity/question.ts';
import type { Plan } from '../../config/plan.ts';
import { redactError } from '../../messages/error.ts';
import type { ClarityResult } from '../../model/clarity.ts';
import { InputError } from '../../model/input-error.ts';
import { Hosts } from '../schedule/hosts.ts';
import { Origins } from '../schedule/origins.ts';
import { ClarityRun } from './clarity.ts';

export interface DryRun {
  /** One for each call, in order. */
  questions: Question[];
  /** Of these, only what is known without Jev holds. */
  checks: ClarityResult[];
}

/** It takes the path of a real run, so the questions cannot differ from that run's. */
export async function runDry(plan: Plan, signal: AbortSignal): Promise<DryRun> {
  const { settings } = plan;
  const dryRun: DryRun = { questions: [], checks: [] };
  const noteDown: Ask = async (question) => {
    dryRun.questions.push(question);
    return { model: question.model, label: NONE, confidence: 0, tokens: { input: 0, output: 0 } };
  };
  const loader = new PageLoader(settings);
  const origins = new Origins(new Hosts(settings['host-concurrency'], signal));
  try {
    const run = new ClarityRun(plan.clarity, plan, { loader, origins }, signal, noteDown);
    if (!signal.aborted) await Promise.race([once(signal, 'abort'), run.start((check) => dryRun.checks.push(check))]);
    if (signal.aborted) throw new InputError('The dry run was stopped.');
    return dryRun;
  } catch (error) {
    redactError(error, plan.redact);
    throw error;
  } finally {
    await loader.close();
  }
}

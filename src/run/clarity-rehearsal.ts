// A run of the clarity checks that calls nobody and writes nothing.
import { once } from 'node:events';
import { Camera } from '../capture/camera.ts';
import type { Ask } from '../clarity/jev.ts';
import { NONE, type Question } from '../clarity/question.ts';
import type { Plan } from '../config/plan.ts';
import type { ClarityResult } from '../model/clarity.ts';
import { InputError } from '../model/input-error.ts';
import { ClarityRun } from './clarity.ts';
import { Hosts } from './hosts.ts';
import { Origins } from './origins.ts';

export interface Rehearsal {
  /** One for each call, in order. */
  questions: Question[];
  /** Of these, only what is known without Jev holds. */
  checks: ClarityResult[];
}

/** It takes the path of a real run, so the questions cannot differ from that run's. */
export async function rehearse(plan: Plan, signal: AbortSignal): Promise<Rehearsal> {
  const { settings } = plan;
  const rehearsal: Rehearsal = { questions: [], checks: [] };
  const noteDown: Ask = async (question) => {
    rehearsal.questions.push(question);
    return { model: question.model, label: NONE, confidence: 0, tokens: { input: 0, output: 0 } };
  };
  const camera = new Camera(settings);
  const origins = new Origins(new Hosts(settings['host-concurrency'], signal));
  try {
    const run = new ClarityRun(plan.clarity, plan, { camera, origins }, signal, noteDown);
    if (!signal.aborted)
      await Promise.race([once(signal, 'abort'), run.start((check) => rehearsal.checks.push(check))]);
    if (signal.aborted) throw new InputError('The dry run was stopped.');
    return rehearsal;
  } catch (error) {
    if (error instanceof Error) {
      Object.assign(error, { message: plan.redact(error.message), stack: plan.redact(error.stack ?? '') });
    }
    throw error;
  } finally {
    await camera.close();
  }
}

// Loads plans from real files, as the CLI does.
import { loadPlan } from '../../src/config/plan.ts';
import { InputError } from '../../src/model/input-error.ts';
import { scratch } from './cli.js';

export function planOf({ files, flags = {}, env = {}, args, cwd = scratch(files) }) {
  return { ...loadPlan({ flags, cwd, env }, args), cwd };
}

/** The message of the InputError that loading ends in. */
export function refusalOf(input) {
  try {
    planOf(input);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('The input was accepted.');
}

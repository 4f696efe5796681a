import { homedir } from 'node:os';
import { join } from 'node:path';

/** Outside the checkout, so that every checkout shares it. */
export const CACHE =
  process.env.PAGEPARITY_BENCH_CACHE ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pageparity-bench');

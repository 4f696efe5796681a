import { loadPlan, type Plan } from '../config/plan.ts';
import type { Invocation } from '../config/settings.ts';

/**
 * The full plan, with the pages of `sitemap` and `crawl`, in an order that is the same for every shard.
 * It talks to the sites, so call it once they are up. Throws an InputError, or the signal's reason.
 *
 * A page that only one side's sitemap has is among `targets` like any other, and `listedOnlyBy` maps its
 * production URL to that side.
 */
export async function discoverPlan(
  invocation: Invocation,
  urlArguments: string[] = [],
  signal?: AbortSignal,
): Promise<Plan> {
  signal?.throwIfAborted();
  return loadPlan(invocation, urlArguments);
}

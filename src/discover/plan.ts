import { splitUserInfo } from '../config/access/url-secrets.ts';
import { pairOf } from '../config/pages/pairs.ts';
import { nothingWanted, type Plan, planFor, readInput } from '../config/plan.ts';
import type { Invocation } from '../config/settings.ts';
import { isWanted } from '../config/values/path-pattern.ts';
import { ValueError } from '../config/values/values.ts';
import { say } from '../messages/message.ts';
import { InputError } from '../model/input-error.ts';
import type { Both, Side } from '../model/sides.ts';
import { findPages } from './find-pages.ts';
import { identityOf } from './sitemap-pages.ts';
import { countWithExamples, safeToShow } from './words.ts';

const MOST_PAGES = 50_000;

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
  const { loaded, listed, sources, passedOver } = readInput(invocation, urlArguments);
  if (!sources) return planFor(listed, loaded, invocation.env, sources, passedOver);

  const { settings, placeOf } = loaded;
  const found = await findPages(sources, loaded, invocation.env, signal);
  const wanted = found.pages.filter(({ production }) => isWanted(settings, production));
  if (wanted.length > MOST_PAGES) {
    throw new InputError(
      `${placeOf(['sitemap'])}: ${wanted.length} pages are more than the ${MOST_PAGES} that a list may have. Narrow it with \`include\` or \`exclude\`.`,
    );
  }

  const pages = [...listed];
  const byProduction = new Map(listed.map((page) => [identityOf(page.production), page]));
  const byTest = new Map(listed.map((page) => [identityOf(page.test), page]));
  const listedOnlyBy = new Map<string, Side>();
  const unusable: string[] = [];
  for (const { production, listedOnlyBy: side } of wanted) {
    let pair: Both<string>;
    try {
      pair = pairOf([production], settings);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      unusable.push(production);
      continue;
    }
    const written = byProduction.get(identityOf(production));
    const twinWritten = byTest.get(identityOf(pair.test));
    // A line of `urls` that pairs two different paths says that the page has moved.
    if (written !== twinWritten && (written || side === 'test')) continue;
    if (!written) pages.push(pair);
    if (side) listedOnlyBy.set(splitUserInfo((written ?? pair).production).url, side);
  }
  if (pages.length === 0) throw nothingWanted(loaded);

  const plan = planFor(pages, loaded, invocation.env, sources, passedOver);
  if (unusable.length > 0) found.warnings.push(say('sitemap.no-twin', { examples: countWithExamples(unusable) }));
  return {
    ...plan,
    listedOnlyBy,
    warnings: [...plan.warnings, ...found.warnings.map((warning) => safeToShow(warning, plan.redact))],
  };
}

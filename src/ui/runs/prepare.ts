// Turns the form's order into a plan, or into its mistakes. It needs no network.
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '../../config/files/text-file.ts';
import { parseWithinLimits } from '../../config/pages/list-limits.ts';
import { pairOf } from '../../config/pages/pairs.ts';
import { checkTemplate } from '../../config/pages/twin.ts';
import { type Plan, planFor } from '../../config/plan.ts';
import { type Invocation, type LoadedSettings, loadSettings } from '../../config/settings.ts';
import { quote } from '../../config/values/address.ts';
import { ValueError } from '../../config/values/values.ts';
import { parseViewport } from '../../config/values/viewport.ts';
import { type Message, say } from '../../messages/message.ts';
import { InputError } from '../../model/input-error.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import { hasMask, type Order } from '../order.ts';
import { hasSecretOf, originOf, ownOrigins, withheldFrom } from './scope.ts';

export type OwnProblem = 'noUrls' | 'noViewports' | 'masked' | 'mixedSites' | 'secretInUrl';

export type Problem = { field: 'urls' | 'test' | 'viewports' | 'config'; line?: number } & (
  | { code: OwnProblem }
  | { message: Message }
);

export interface Prepared {
  plan?: Plan;
  problems: Problem[];
  /** The config has credentials or stored values that these sites do not get. */
  withheld?: boolean;
}

type Row = Both<string> & { line: number };

export function prepare(order: Order, invocation: Invocation, paths: { accepted: string; out?: string }): Prepared {
  try {
    const loaded = loadSettings(invocation);
    const problems: Problem[] = [];
    const attempt: Attempt = (place, read) => {
      try {
        return [read()];
      } catch (error) {
        if (!(error instanceof ValueError)) throw error;
        problems.push({
          ...place,
          message:
            place.field === 'test' ? say('about', { subject: quote(order.test), problem: error.data }) : error.data,
        });
        return [];
      }
    };
    if (hasMask(order.test)) return { problems: [{ field: 'test', code: 'masked' }] };
    const [test] = attempt({ field: 'test' }, () => (order.test ? checkTemplate(order.test) : loaded.settings.test));
    if (!test) return { problems };
    const viewports = order.viewports.flatMap((name) => attempt({ field: 'viewports' }, () => parseViewport(name)));
    if (!order.viewports.length) problems.push({ field: 'viewports', code: 'noViewports' });

    const listed = parseWithinLimits(decodeText(Buffer.from(order.urls)));
    if (listed.problems.length) {
      return { problems: [...problems, ...listed.problems.map((problem): Problem => ({ field: 'urls', ...problem }))] };
    }
    if (!listed.rows.length) problems.push({ field: 'urls', code: 'noUrls' });
    const rows = listed.rows.flatMap(({ line, cells }): Row[] => {
      if (!cells.some(hasMask)) {
        return attempt({ field: 'urls', line }, () => ({ ...pairOf(cells, { ...loaded.settings, test }), line }));
      }
      problems.push({ field: 'urls', line, code: 'masked' });
      return [];
    });

    const own = ownOrigins(loaded, invocation.cwd);
    problems.push(...strayRows(rows, own, loaded));
    if (problems.length) return { problems };

    const isOwn = both((side) => rows.every((row) => own[side].has(originOf(row[side]))));
    const scoped = withheldFrom(loaded, isOwn);
    // Viewports other than the config's hold for every page, as the flag does.
    const namesOf = (list: typeof viewports) => list.map(({ name }) => name).sort();
    const isChosen = !isDeepStrictEqual(namesOf(viewports), namesOf(scoped.viewports));
    const settings = {
      ...scoped,
      ...paths,
      test,
      viewports,
      only: order.only,
      parts: ['pages' as const],
      baseline: undefined,
      shard: undefined,
      'retry-from': undefined,
    };
    const isFlag = (name: string) => (name === 'viewports' && isChosen) || loaded.isFlag(name);
    const pages = new Map(rows.map(({ line: _, ...page }) => [`${page.production} ${page.test}`, page]));
    const passedOver = listed.passedOver ? [listed.passedOver] : [];
    const plan = planFor([...pages.values()], { ...loaded, settings, isFlag }, invocation.env, undefined, passedOver);
    return { plan, problems, withheld: !isDeepStrictEqual(scoped, loaded.settings) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [{ field: 'config', message: error.data }] };
  }
}

type Attempt = <T>(place: Pick<Problem, 'field' | 'line'>, read: () => T) => T[];

/** A side's credentials go to all of a run's pages, so the config's site and another cannot share a run. */
function strayRows(rows: Row[], own: Both<Set<string>>, { settings }: LoadedSettings): Problem[] {
  const guarded = SIDES.filter((side) => settings.auth[side] && rows.some((row) => own[side].has(originOf(row[side]))));
  return rows.flatMap(({ line, ...row }): Problem[] => {
    const isStray = both((side) => !own[side].has(originOf(row[side])));
    if (guarded.some((side) => isStray[side])) return [{ field: 'urls', line, code: 'mixedSites' }];
    const wouldLeak = isStray.test && hasSecretOf(settings, row.test);
    return wouldLeak ? [{ field: 'urls', line, code: 'secretInUrl' }] : [];
  });
}

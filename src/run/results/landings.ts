// A login page looks the same on both sides, whatever is behind it. So pages that were sent to one are not compared.
import { createHash } from 'node:crypto';
import { say } from '../../messages/message.ts';
import type { Landing, PageError, Trace } from '../../model/report.ts';
import { both, SIDES, type Side } from '../../model/sides.ts';
import { pageError } from '../page/failure.ts';

/** Two URLs that lead to one page are an everyday merger. */
const CROWD = { login: 2, other: 3 };

const LOGIN_PATH =
  /(^|[/_-])(log[-_]?[io]n|sign[-_]?in|sso|authori[sz]e|sessions?\/new)(\.\w+)?$|\/(login|signin|oauth2?|saml)\//i;
const LOGIN_HOST = /^(login|signin|sso|auth|accounts?|id)\./i;
const WAY_BACK = /^(next|continue|(return|redirect|callback|back)[-_]?(to|url|uri|path)?)$/i;

/** Takes in the route of a hash router, and leaves out what only spells the same page another way. */
function routeOf({ pathname, hash }: URL): string {
  const path = pathname.replace(/\/(index\.\w+)?$/, '');
  return path + (/^#!?(\/[^?]*)/.exec(hash)?.[1]?.replace(/\/$/, '') ?? '');
}

const namesLogin = (url: URL) =>
  LOGIN_PATH.test(routeOf(url)) || [...url.searchParams.keys()].some((name) => WAY_BACK.test(name));

export function isLoginUrl(listedUrl: string): boolean {
  const url = new URL(listedUrl);
  return LOGIN_PATH.test(routeOf(url)) || (LOGIN_HOST.test(url.host) && !routeOf(url));
}

export function landingOf(listedUrl: string, landedUrl: string, from: number): Landing | undefined {
  const [listed, landed] = [new URL(listedUrl), new URL(landedUrl)];
  const atLoginHost = landed.host !== listed.host && LOGIN_HOST.test(landed.host) && !LOGIN_HOST.test(listed.host);
  const isLogin = (atLoginHost || namesLogin(landed)) && !namesLogin(listed);
  if (!isLogin && routeOf(listed) === routeOf(landed)) return undefined;
  // Elsewhere the query may name the page (/item?id=7), unless it only repeats where the visitor came from.
  const query = [...landed.searchParams].filter(([, value]) => !isLogin && !value.includes(listed.pathname));
  const search = query.length ? `?${new URLSearchParams(query)}` : '';
  const digest = createHash('sha256').update(search).digest('hex').slice(0, 8);
  return { place: `${landed.origin}${routeOf(landed) || '/'}${search}`, query: digest, isLogin, from };
}

/** For a page that shows a login form at its own URL. `from` tells the listed paths apart. */
export function landingInPlace(listedUrl: string, loginForm: string, from: number): Landing | undefined {
  const listed = new URL(listedUrl);
  return namesLogin(listed)
    ? undefined
    : { place: listed.origin, query: loginForm, isLogin: true, inPlace: true, from };
}

const keyOf = ({ place, query }: Landing) => `${query} ${place}`;

export class Landings {
  /** The listed URLs that ended up at each place. */
  private readonly crowds = both(() => new Map<string, Set<number>>());
  private readonly ofPage = new Map<number, Trace['landings']>();

  add({ index, landings }: Trace) {
    if (!landings) return;
    this.ofPage.set(index, landings);
    for (const side of SIDES) {
      const [landing, crowds] = [landings[side], this.crowds[side]];
      if (landing) crowds.set(keyOf(landing), (crowds.get(keyOf(landing)) ?? new Set()).add(landing.from));
    }
  }

  /** As it stands, given all that were added so far. A state shares the fate of the page that it starts from. */
  errorOf({ start }: Trace): PageError | undefined {
    const landings = this.ofPage.get(start);
    if (!landings) return undefined;
    const atLoginOnBoth = SIDES.every((side) => landings[side]?.isLogin && !landings[side].inPlace);
    const astray = SIDES.filter((side) => atLoginOnBoth || this.isCrowded(side, landings[side]));
    const [first] = astray;
    if (!first) return undefined;
    if (landings.production?.inPlace && first === 'production') return pageError(first, say('error.login-form'));
    const places = astray.map((side) => say('landing', { side, place: landings[side]?.place ?? '' }));
    const id = astray.some((side) => landings[side]?.isLogin) ? 'error.login-page' : 'error.shared-landing';
    return pageError(astray.length > 1 ? 'both' : first, say(id, { landings: places }));
  }

  private isCrowded(side: Side, landing?: Landing): boolean {
    if (!landing) return false;
    return (this.crowds[side].get(keyOf(landing))?.size ?? 0) >= CROWD[landing.isLogin ? 'login' : 'other'];
  }
}

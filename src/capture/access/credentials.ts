// What one side's tab presents to be let in, cut down to the origins that may see it.
import { type Access, hasSession } from '../../config/access/access.ts';
import { type Cookie, reaches, type StorageState } from '../../config/access/storage-state.ts';
import type { RunSettings } from '../../config/plan.ts';
import type { Side } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';

export interface Session extends StorageState {
  /** The items of one origin, which a storage state has no place for. */
  sessionStorage?: { origin: string; items: [string, string][] };
}

export interface Credentials {
  /** The page's own comes first. */
  origins: [string, ...string[]];
  basic?: string;
  headers: Record<string, string>;
  /** Each is for one origin, although browsers give a cookie to every port of its host. */
  cookies: { origin: string; cookie: Cookie }[];
  hasSecretCookies: boolean;
  storage: StorageState['origins'];
  sessionStorage?: Session['sessionStorage'];
}

const plainCookies = (pairs: Record<string, string>, { hostname, protocol }: URL) =>
  Object.entries(pairs).map(
    ([name, value]): Cookie => ({
      name,
      value,
      domain: hostname,
      path: '/',
      expires: -1,
      httpOnly: false,
      secure: protocol === 'https:' || /^__(?:Secure|Host)-/.test(name),
      sameSite: 'Lax',
    }),
  );

/** A cookie for a whole domain would reach its other hosts, production among them, so it is tied to this one. */
function cookiesFor(origin: string, seeded: Record<string, string>, access: Access, session?: Session) {
  const url = new URL(origin);
  const stored = (session?.cookies ?? []).filter((cookie) => reaches(cookie, url.hostname));
  return [...plainCookies({ ...seeded, ...access.cookies }, url), ...stored].map((cookie) => ({
    origin,
    cookie: { ...cookie, domain: url.hostname },
  }));
}

function storageFor(origin: string, seeded: Record<string, string>, session?: Session): StorageState['origins'] {
  const stored = session?.origins.find((each) => each.origin === origin);
  const items = Object.entries(seeded).map(([name, value]) => ({ name, value }));
  if (!stored && !items.length) return [];
  return [{ ...stored, origin, localStorage: [...items, ...(stored?.localStorage ?? [])] }];
}

/** `session` is what a login has left; without one, the side's storage state counts. */
export function credentialsOf(settings: RunSettings, target: Target, side: Side, session?: Session): Credentials {
  const access = settings.access[side];
  const own = new URL(target[side]).origin;
  const origins: Credentials['origins'] = [own, ...(access.origins ?? []).filter((origin) => origin !== own)];
  const state = session ?? access.state;
  return {
    origins,
    basic: target.basic?.[side] ?? access.basic,
    headers: access.headers ?? {},
    cookies: origins.flatMap((origin) => cookiesFor(origin, origin === own ? settings.cookies : {}, access, state)),
    hasSecretCookies: hasSession(access),
    storage: origins.flatMap((origin) => storageFor(origin, origin === own ? settings['local-storage'] : {}, state)),
    sessionStorage: origins.includes(session?.sessionStorage?.origin ?? '') ? session?.sessionStorage : undefined,
  };
}

export const isAnonymous = ({ basic, headers, cookies, hasSecretCookies, storage, sessionStorage }: Credentials) =>
  !(basic || Object.keys(headers).length || cookies.length || hasSecretCookies || storage.length || sessionStorage);

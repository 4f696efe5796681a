// A config's credentials belong to the sites that it names, but anything can be pasted beside them.

import { splitUserInfo, tokensIn } from '../../config/access/url-secrets.ts';
import { listPages } from '../../config/pages/page-list.ts';
import { homeOf, sourcesOf } from '../../config/pages/sources.ts';
import { isTemplate, twinOf } from '../../config/pages/twin.ts';
import type { Settings } from '../../config/schema.ts';
import type { LoadedSettings } from '../../config/settings.ts';
import { InputError } from '../../model/input-error.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';

const ANY_PAGE = new URL('https://example.com/');

export const originOf = (url: string) => new URL(url).origin;

/** A list that cannot be read vouches for no site. */
function unlessUnreadable(read: () => Both<string>[]): Both<string>[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The origins at which a plain run of this config would present each side's credentials. */
export function ownOrigins(loaded: LoadedSettings, cwd: string): Both<Set<string>> {
  const { auth, production, test } = loaded.settings;
  const pages = [
    ...unlessUnreadable(() => listPages(loaded, [], cwd).pages),
    ...unlessUnreadable(() => {
      const site = production ? new URL(production) : sourcesOf(loaded)?.site;
      return site ? [homeOf(site, loaded)] : [];
    }),
  ];
  const own = both((side) => new Set([...pages.map((page) => originOf(page[side])), ...(auth[side]?.origins ?? [])]));
  if (production) own.production.add(originOf(production));
  const isFixed = !isTemplate(test.replaceAll('{path}', ''));
  if (isFixed) own.test.add(twinOf(ANY_PAGE, test).origin);
  return own;
}

/** The settings without whatever could be a secret for a side that is not the config's own. */
export function withheldFrom({ settings, writtenAt }: LoadedSettings, isOwn: Both<boolean>): Settings {
  if (SIDES.every((side) => isOwn[side])) return settings;
  const auth = Object.fromEntries(
    SIDES.flatMap((side) => (isOwn[side] && settings.auth[side] ? [[side, settings.auth[side]]] : [])),
  );
  // Both sides get these, and what a state types may be a password.
  const pages = settings.pages.map((rule, index) => {
    const written = JSON.stringify(writtenAt(['pages', index, 'states']) ?? '');
    return /\$\{|"fill"/.test(written) ? { ...rule, states: {} } : rule;
  });
  return { ...settings, auth, cookies: {}, 'local-storage': {}, pages };
}

const secretsIn = (url: string) => [splitUserInfo(url).basic ?? [], tokensIn(url)].flat();

/** A test URL inherits the password of the `test` template, and the query of `production`. */
export function hasSecretOf({ production, test }: Settings, url: string): boolean {
  const configured = [production ?? [], twinOf(ANY_PAGE, test).href].flat().flatMap(secretsIn);
  return secretsIn(url).some((secret) => configured.includes(secret));
}

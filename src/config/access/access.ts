// Works out what each side's pages are opened with, and which of it is secret.
import { InputError } from '../../model/input-error.ts';
import type { JourneyStep } from '../../model/journey-steps.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import { type Environment, namesIn } from '../environment.ts';
import { proxiesIn } from '../proxy.ts';
import type { LoadedSettings } from '../settings.ts';
import type { SideAuth } from './auth.ts';
import { Secrets } from './secrets.ts';
import { reaches, readStorageState, type StorageState } from './storage-state.ts';
import { tokensIn } from './url-secrets.ts';

export interface Access extends Omit<SideAuth, 'storage-state'> {
  state?: StorageState;
}

export const hasSession = ({ cookies, state, login }: Access) => !!(cookies || state || login);

export const basicHeader = (basic: string) => `Basic ${Buffer.from(basic).toString('base64')}`;

export function accessOf(loaded: LoadedSettings, targets: Target[]): Both<Access> {
  const access = both((side): Access => {
    const { 'storage-state': state, ...rest } = loaded.settings.auth[side] ?? {};
    const place = loaded.placeOf(['auth', side, 'storage-state']);
    const own = { ...rest, state: state ? readStorageState(state, place) : undefined };
    checkStateFits(own, side, targets, place);
    return own;
  });
  checkEngine(loaded, access, targets);
  return access;
}

/** Otherwise the run would compare two login pages. */
function checkStateFits({ state, origins = [] }: Access, side: Side, targets: Target[], place: string) {
  if (!state || targets.length === 0) return;
  const sites = [...origins, ...targets.map((target) => target[side])].map((url) => new URL(url));
  const fits = ({ origin, hostname }: URL) =>
    state.cookies.some((cookie) => reaches(cookie, hostname)) || state.origins.some((each) => each.origin === origin);
  if (sites.some(fits)) return;
  throw new InputError(
    `${place}: storage-state holds nothing for ${sites.at(-1)?.origin}. Save it on the ${side} site.`,
  );
}

/** Playwright's portable calls can neither map a host nor see each hop of a redirect. */
function checkEngine({ settings, placeOf }: LoadedSettings, access: Both<Access>, targets: Target[]) {
  if (settings.browser === 'chromium') return;
  const refuse = (keys: string[], why: string) => {
    throw new InputError(`${placeOf(keys)}: with \`browser: ${settings.browser}\`, ${why}, or use chromium.`);
  };
  if (settings.resolve.length) refuse(['resolve'], '`resolve` cannot be applied. Put the hosts in /etc/hosts');
  const sharesHost = targets.some(({ production, test }) => {
    const [a, b] = [new URL(production), new URL(test)];
    return a.hostname === b.hostname && a.origin !== b.origin;
  });
  for (const side of SIDES) {
    const { headers, basic, origins } = access[side];
    if (headers)
      refuse(['auth', side, 'headers'], 'headers would follow a redirect to any site. Use `basic` or `cookies`');
    if (basic && origins) refuse(['auth', side, 'origins'], '`basic` can go to one origin only. Leave out `origins`');
    if (sharesHost && hasSession(access[side])) {
      refuse(['auth', side], "cookies would reach the other side's port too. Give each side a host name of its own");
    }
  }
}

export const passwordsIn = (step: JourneyStep): string[] =>
  step.action === 'fill' && /pass|pw|パスワード/i.test(JSON.stringify(step.target)) ? [step.value] : [];

export function addStateSecrets(secrets: Secrets, { cookies, origins }: StorageState) {
  for (const { name, value } of [...cookies, ...origins.flatMap((origin) => origin.localStorage)]) {
    secrets.addIfSecret(name, value);
  }
}

/** Under these keys, whatever comes from the environment is taken for a secret. Elsewhere it is a host or a number. */
function secretVariables({ settings, writtenAt }: LoadedSettings): string[] {
  const written = ['auth', 'cookies', 'local-storage', 'pages'].map((key) => writtenAt([key]));
  const steps = settings.journeys.map((_, index) => writtenAt(['journeys', index, 'steps']));
  const names: string[] = [];
  JSON.stringify([written, steps], (key, value) => {
    // What follows the host may be a token, as in an invitation's link.
    if ((key === 'open' || key === 'url') && typeof value === 'string')
      names.push(...namesIn(value.replace(/^(?:\w+:\/\/)?[^/?#]*/, '')));
    if (
      /^(?:origins|open|url|storage-state|match|ignore|remove|ignore-text|scope|share|markup|viewports|max-diff-ratio)$/.test(
        key,
      )
    )
      return undefined;
    if (typeof value === 'string') names.push(...namesIn(value));
    return value;
  });
  return names;
}

export function secretsOf(loaded: LoadedSettings, access: Both<Access>, targets: Target[], env: Environment): Secrets {
  const secrets = new Secrets();
  secrets.add(...secretVariables(loaded).map((name) => env[name] ?? ''));
  for (const proxy of Object.values(proxiesIn(env))) if (proxy?.basic) secrets.addBasic(proxy.basic);
  for (const side of SIDES) {
    const { basic, headers = {}, cookies = {}, state, login = [] } = access[side];
    for (const each of [basic, ...targets.map((target) => target.basic?.[side])]) if (each) secrets.addBasic(each);
    for (const [name, value] of [headers, cookies].flatMap(Object.entries)) secrets.addIfSecret(name, value);
    if (state) addStateSecrets(secrets, state);
    const steps = [...login, ...loaded.settings.journeys.flatMap((journey) => journey.steps)];
    for (const step of steps) {
      if (step.action === 'seed') for (const { key, value = '' } of step.items) secrets.addIfSecret(key, value);
      secrets.add(...passwordsIn(step));
    }
    const urls = [...targets.map((target) => target[side]), ...steps.map((step) => ('url' in step ? step.url : ''))];
    // A short one is masked in URLs all the same, and elsewhere may be a plain word.
    secrets.add(...urls.flatMap(tokensIn).filter((token) => token.length >= 8));
  }
  return secrets;
}

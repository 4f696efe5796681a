// Reads `journeys`, and finds their mistakes before anything runs.
import { isLocalHost } from '../../model/hosts.ts';
import { InputError } from '../../model/input-error.ts';
import { referencesIn } from '../../model/journey-steps.ts';
import type { Both, Side } from '../../model/sides.ts';
import type { Target } from '../../model/target.ts';
import type { KeyPath } from '../files/config-file.ts';
import { pairOf } from '../pages/pairs.ts';
import { targetsFor } from '../pages/targets.ts';
import { DEFAULT_TEST, twinOf } from '../pages/twin.ts';
import type { LoadedSettings } from '../settings.ts';
import { isPath, narrow, onSite, parseAddress, quote } from '../values/address.ts';
import { didYouMean } from '../values/nearest.ts';
import { ValueError } from '../values/values.ts';
import type { WrittenJourney } from './schema.ts';

export interface Journey extends Pick<WrittenJourney, 'name' | 'steps' | 'wait' | 'repeat'> {
  sides: Side[];
  /** What its paths are on. */
  sites: Sites;
  /** The first page, which decides the sites, the credentials and the viewport. */
  start: Target;
  /** One for each checkpoint that is compared, with `checkpoint` set. */
  checkpoints: Target[];
}

export interface Sites {
  production?: string;
  test: string;
}

const fixedSite = (test: string) =>
  test.includes('{host}') ? undefined : parseAddress(test.replace(/\/?\{path\}/g, '/'));

/** As in a URL list, any other public address is production's, and so is never opened by the test side. */
function isOnTestSite({ origin, hostname }: URL, { production, test }: Sites): boolean {
  if (origin === fixedSite(test)?.origin) return true;
  if (!production) return isLocalHost(hostname);
  const site = new URL(production);
  return origin !== site.origin && (isLocalHost(hostname) || origin === twinOf(site, test).origin);
}

/** Where `open` leads on each side. Without a production site, both are the test site. Throws a ValueError. */
export function addressesOf(written: string, sites: Sites): Both<string> {
  const { production, test } = sites;
  const testSite = fixedSite(test);
  const alone = (url: URL) => ({ production: url.href, test: url.href });
  if (!isPath(written)) {
    if (isOnTestSite(parseAddress(written), sites)) return alone(parseAddress(written));
  } else if (testSite && (!production || production === testSite.href)) {
    return alone(onSite(testSite, narrow(written)));
  } else if (!production) {
    throw new ValueError(
      test === DEFAULT_TEST
        ? 'is a path. Set `test` to the site that it is on, such as http://localhost:3000.'
        : 'is a path. Set `production` to the site that it is on.',
    );
  }
  try {
    return pairOf([written], { production, test }, '');
  } catch (error) {
    throw error instanceof ValueError ? new ValueError(error.message.replace(/^"" /, '')) : error;
  }
}

/** Where the config does not name the sites, the first page does. */
function sitesOf(first: Both<string>, { production, test }: Sites): Sites {
  const [own, other] = [new URL(first.test).origin, new URL(first.production).origin];
  if (first.production !== first.test) return { production: production ?? other, test };
  return production || own === fixedSite(test)?.origin ? { production, test } : { test: own };
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, item]) => [key, ...textsIn(item)])
    : [];
}

function planJourney(written: WrittenJourney, index: number, loaded: LoadedSettings): Journey {
  const { name, steps, wait, repeat, production: isCompared } = written;
  const refuse = (keys: KeyPath, message: string) =>
    new InputError(`${loaded.placeOf(['journeys', index, ...keys])}: ${message}`);
  const addresses = (url: string, at: number, sites: Sites) => {
    try {
      const page = addressesOf(url, sites);
      if (!isCompared || page.production !== page.test) return page;
      throw refuse(
        ['production'],
        'this journey has no production site to run on. Set `production` at the top, and `open` paths.',
      );
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      const shown = String(loaded.writtenAt(['journeys', index, 'steps', at, 'open']));
      throw refuse(['steps', at], `open ${quote(shown)} ${error.message}`);
    }
  };

  const first = steps.findIndex(({ action }) => action !== 'seed');
  const opening = steps[first];
  if (opening?.action !== 'open') {
    throw refuse(['steps', Math.max(first, 0)], 'a journey starts with `open`, and only `seed` can come before it.');
  }
  const page = addresses(opening.url, first, loaded.settings);
  const sites = sitesOf(page, loaded.settings);
  const remembered: string[] = [];
  const checkpoints: string[] = [];
  for (const [at, step] of steps.entries()) {
    const references = textsIn(step).flatMap(referencesIn);
    const unknown = references.find((each) => !remembered.includes(each));
    if (unknown) {
      const hint =
        didYouMean(unknown, remembered, (each) => `{{${each}}}`) || ` Add \`remember\` with \`as: ${unknown}\`.`;
      throw refuse(['steps', at], `no earlier step remembers {{${unknown}}}.${hint}`);
    }
    if (step.action === 'remember') remembered.push(step.as);
    if (step.action === 'open' && !references.length) addresses(step.url, at, sites);
    if (step.action !== 'checkpoint') continue;
    if (checkpoints.includes(step.checkpoint)) {
      throw refuse(['steps', at], `this journey already has a checkpoint ${quote(step.checkpoint)}. Rename one.`);
    }
    checkpoints.push(step.checkpoint);
  }

  const [target] = targetsFor(page, loaded);
  const start = { ...target, viewport: written.viewport ?? target.viewport, click: [] };
  return {
    name,
    steps,
    wait,
    repeat,
    sites,
    sides: isCompared ? ['production', 'test'] : ['test'],
    start,
    checkpoints: isCompared
      ? checkpoints.map((each) => ({ ...start, state: `${name}: ${each}`, checkpoint: true }))
      : [],
  };
}

export function planJourneys(loaded: LoadedSettings): Journey[] {
  return loaded.settings.journeys.map((journey, index, all) => {
    if (all.findIndex(({ name }) => name === journey.name) < index) {
      const place = loaded.placeOf(['journeys', index, 'name']);
      throw new InputError(`${place}: another journey is already named ${quote(journey.name)}. Rename one.`);
    }
    return planJourney(journey, index, loaded);
  });
}

// Opens one side of a clarity check, sets it up, and reads what a reader could choose from.

import { say } from '../messages/message.ts';
import type { ElementQuery, Screen } from '../model/clarity.ts';
import { InputError } from '../model/input-error.ts';
import type { Step } from '../model/steps.ts';
import { maskSecrets } from './access/mask.ts';
import { challengeOn } from './challenge.ts';
import { CaptureFailure } from './failure.ts';
import { Frames } from './frames.ts';
import { hostSpellings } from './host-spellings.ts';
import { loadAndSettle } from './load.ts';
import type { PageLoader, PageRequest } from './page-loader.ts';
import { approach, refuseStoppedForm, seedStorage, setUpFailure } from './screen-set-up.ts';
import { reachState } from './steps/state.ts';
import type { Tab } from './tab.ts';

export interface ScreenRequest extends PageRequest {
  storage: Record<string, string>;
  /** The steps before the target is opened. */
  before: Step[];
  /** The element to mark among the controls. */
  query?: ElementQuery;
  /** Where the check is written. */
  place: string;
}

/** It serves no goal, so `none` would pass on it. */
async function refuseLoginPage(tab: Tab, url: string) {
  const pathOf = (address: string) => new URL(address).pathname.replace(/\/$/, '');
  const landed = pathOf(tab.page.url());
  if (landed === pathOf(url) || !(await tab.call('readLoginForm'))) return;
  throw new CaptureFailure(say('screen.login', { side: tab.side, path: landed }));
}

async function arrive(tab: Tab, { target, side, seed, storage, before }: ScreenRequest) {
  const url = target[side];
  await seedStorage(tab, url, storage);
  if (before.length) await tab.gate.stopWrites();
  await approach(tab, url, before);

  const { startedAt, random } = seed;
  const { ignore, remove } = target;
  await tab.prepare({ startedAt, random, ignore, remove, hosts: hostSpellings(target) }, url, false);
  const loaded = await loadAndSettle(tab, url, url);
  await refuseLoginPage(tab, url);
  if (target.steps.length) {
    if (!before.length) await tab.gate.stopWrites();
    await tab.callEverywhere('refold');
  }
  const { settler, missedSteps } = await reachState(tab, loaded, target.steps);
  const challenge = await challengeOn(tab);
  if (challenge) throw challenge;
  if (missedSteps[0]) throw setUpFailure(tab, missedSteps[0], say('obstacle.unusable'));
  refuseStoppedForm(tab);
  return settler;
}

async function read(tab: Tab, query: ElementQuery | null): Promise<Screen> {
  await tab.callEverywhere('refold');
  const inner = tab.childFrames().length ? (await new Frames(tab).read()).shown.slice(1) : [];
  const top = await tab.call('readScreen', query);
  const framed = await Promise.all(inner.map(({ frame }) => tab.tryIn(frame, 'readScreen', query)));
  const controls = [top, ...framed].flatMap((part) => part?.controls ?? []);
  const bestFit = controls.reduce((best, { fit }) => Math.max(best, fit), 1);
  return {
    url: tab.page.url(),
    title: top.title,
    headings: top.headings,
    controls: controls.map(({ fit, ...control }) => ({ ...control, matches: fit === bestFit })),
  };
}

/** Throws a CaptureFailure, or an InputError for a selector that is none. */
export async function readScreen(loader: PageLoader, request: ScreenRequest): Promise<Screen> {
  const { target, side, query, place } = request;
  const tab = await loader.newTab(target, side);
  try {
    const settler = await arrive(tab, request);
    const selectors = [...target.ignore, ...target.remove, ...(query && 'selector' in query ? [query.selector] : [])];
    const [invalid] = await tab.call('invalidSelectors', selectors);
    if (invalid)
      throw new InputError(
        `${place}: "${invalid}" is not a CSS selector. Fix it in \`answer\`, \`ignore\` or \`remove\`.`,
      );
    await settler.freeze();
    await maskSecrets(tab, tab.options.settings.secrets);
    return await read(tab, query ?? null);
  } catch (error) {
    throw tab.explain(error);
  } finally {
    await tab.close();
  }
}

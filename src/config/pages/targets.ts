// Turns a pair of URLs into what is compared: one target for each viewport and state.

import type { ExploredPart } from '../../model/exploring.ts';
import { type Both, both } from '../../model/sides.ts';
import type { Step } from '../../model/steps.ts';
import type { Target, Viewport } from '../../model/target.ts';
import { splitUserInfo } from '../access/url-secrets.ts';
import { optionNamed } from '../options.ts';
import type { Settings } from '../schema.ts';
import type { LoadedSettings } from '../settings.ts';
import { matchesPath } from '../values/path-pattern.ts';

/** The first is the page as it loads, in its first viewport. */
export const targetsFor = (page: Both<string>, loaded: LoadedSettings) =>
  targetsOf(withoutUserInfo(page), settingsFor(page.production, loaded)) as [Target, ...Target[]];

type Page = Pick<Target, 'production' | 'test' | 'basic'>;

function withoutUserInfo(page: Both<string>): Page {
  const parts = both((side) => splitUserInfo(page[side]));
  const urls = both((side) => parts[side].url);
  return parts.production.basic || parts.test.basic ? { ...urls, basic: both((side) => parts[side].basic) } : urls;
}

type PageSettings = Settings & { states: Record<string, Step[]> };

/** The general settings with each matching `pages` entry applied in turn. A flag is never replaced. */
function settingsFor(url: string, { settings, isFlag }: LoadedSettings): PageSettings {
  const values: Record<string, unknown> = { ...settings };
  const states: PageSettings['states'] = {};
  for (const { match, states: ownStates, ...overrides } of settings.pages) {
    if (!match.some((pattern) => matchesPath(pattern, url))) continue;
    Object.assign(states, ownStates);
    for (const [name, value] of Object.entries(overrides)) {
      if (optionNamed(name)?.perPage === 'adds') values[name] = [values[name], value].flat();
      else if (!isFlag(name)) values[name] = value;
    }
  }
  return { ...(values as Settings), states };
}

/** A touch screen has no pointer, and other widths are the same from whichever viewport. */
function exploredIn({ mobile }: Viewport, isFirst: boolean, { explore, only }: Settings): Target['explore'] {
  const leftOut: ExploredPart[] = [
    ...(mobile ? (['hover', 'cursor'] as const) : []),
    ...(isFirst ? [] : (['widths'] as const)),
    ...(only ? (['cursor', 'motion'] as const) : []),
  ];
  const parts = explore.filter((part) => !leftOut.includes(part));
  return parts.length && (!only || only === 'visual') ? parts : undefined;
}

function targetsOf(page: Page, settings: PageSettings): Target[] {
  const viewports = new Map(settings.viewports.map((viewport) => [viewport.name, viewport]));
  const states: [string, Step[]][] = [['default', []], ...Object.entries(settings.states)];
  return [...viewports.values()].flatMap((viewport, i) =>
    states.map(([state, steps]) => ({
      ...page,
      viewport,
      state,
      steps,
      ignore: [...new Set(settings.ignore)],
      remove: [...new Set(settings.remove)],
      ignoreText: [...new Set(settings['ignore-text'])],
      scope: [...new Set(settings.scope)],
      share: [...new Set(settings.share)],
      // Clicked twice, an accordion would close again.
      click: [...new Set(settings.click)],
      markup: settings.markup,
      maxDiffRatio: settings['max-diff-ratio'],
      explore: steps.length ? undefined : exploredIn(viewport, i === 0, settings),
    })),
  );
}

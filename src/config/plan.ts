import type { Both } from '../model/sides.ts';
import type { Step } from '../model/steps.ts';
import type { Target } from '../model/target.ts';
import { optionNamed } from './options.ts';
import { listPages } from './page-list.ts';
import { matchesPath } from './path-pattern.ts';
import type { Settings } from './schema.ts';
import { type Invocation, type LoadedSettings, loadSettings } from './settings.ts';

/** All that a run needs. Paths in it are absolute. */
export interface Plan {
  settings: Settings;
  targets: Target[];
}

/** `urlArguments` is a production URL and optionally its test URL, in place of a list. Throws an InputError. */
export function loadPlan(invocation: Invocation, urlArguments: string[] = []): Plan {
  const loaded = loadSettings(invocation);
  const pages = listPages(loaded, urlArguments, invocation.cwd);
  return {
    settings: loaded.settings,
    targets: pages.flatMap((page) => targetsOf(page, settingsFor(page.production, loaded))),
  };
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

function targetsOf(page: Both<string>, settings: PageSettings): Target[] {
  const viewports = new Map(settings.viewports.map((viewport) => [viewport.name, viewport]));
  const states: [string, Step[]][] = [['default', []], ...Object.entries(settings.states)];
  return [...viewports.values()].flatMap((viewport) =>
    states.map(([state, steps]) => ({
      ...page,
      viewport,
      state,
      steps,
      ignore: [...new Set(settings.ignore)],
      // Clicked twice, an accordion would close again.
      click: [...new Set(settings.click)],
      maxDiffRatio: settings['max-diff-ratio'],
    })),
  );
}

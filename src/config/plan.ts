import { existsSync } from 'node:fs';
import type { Known } from '../model/acceptance.ts';
import { InputError } from '../model/input-error.ts';
import { type Both, both, type Side } from '../model/sides.ts';
import type { Step } from '../model/steps.ts';
import type { Target } from '../model/target.ts';
import { readAccepted } from './accepted-file.ts';
import { type Access, accessOf, secretsOf } from './access.ts';
import type { Environment } from './environment.ts';
import { optionNamed } from './options.ts';
import { listPages } from './page-list.ts';
import { matchesPath } from './path-pattern.ts';
import { readReport } from './report-file.ts';
import type { Settings } from './schema.ts';
import type { Secrets } from './secrets.ts';
import { type Invocation, type LoadedSettings, loadSettings } from './settings.ts';
import { addSourceSecrets, homeOf, type Sources, sourcesOf } from './sources.ts';
import { splitUserInfo } from './url-secrets.ts';

export interface RunSettings extends Settings {
  access: Both<Access>;
  /** Grows when a login yields a session. */
  secrets: Secrets;
}

/** All that a run needs. Paths in it are absolute. */
export interface Plan {
  settings: RunSettings;
  targets: Target[];
  /**
   * The pages that only one side's sitemap has: that side, by the target's `production` URL.
   * Such a page must not pass as the same, even when both sides answer alike.
   */
  listedOnlyBy: ReadonlyMap<string, Side>;
  /** What the reader of the report must know about the list, such as that a crawl met its bound. Already redacted. */
  warnings: string[];
  known: Known;
  /** Masks every secret in a text, and the passwords and tokens of the URLs in it. */
  redact(text: string): string;
}

/**
 * Checks all input without the network. Where `sitemap` or `crawl` gives the pages, the site's address stands in for
 * them: `discoverPlan` has the full list.
 * `urlArguments` is a production URL and optionally its test URL, in place of a list. Throws an InputError.
 */
export function loadPlan(invocation: Invocation, urlArguments: string[] = []): Plan {
  const { loaded, listed, sources } = readInput(invocation, urlArguments);
  const home = sources?.site ? [homeOf(sources.site, loaded)] : [];
  return planFor([...listed, ...home], loaded, invocation.env, sources);
}

export function readInput(invocation: Invocation, urlArguments: string[]) {
  const loaded = loadSettings(invocation);
  const listed = listPages(loaded, urlArguments, invocation.cwd);
  const sources = urlArguments.length > 0 ? undefined : sourcesOf(loaded);
  if (!sources && listed.length === 0) throw nothingWanted(loaded);
  return { loaded, listed, sources };
}

export function nothingWanted({ settings, placeOf }: LoadedSettings): InputError {
  const place = placeOf([settings.include.length > 0 ? 'include' : 'exclude']);
  return new InputError(
    `${place}: \`include\` and \`exclude\` leave no page to compare. A pattern matches the whole path, as in /docs/**.`,
  );
}

export function planFor(pages: Both<string>[], loaded: LoadedSettings, env: Environment, sources?: Sources): Plan {
  const targets = pages.flatMap((page) => targetsOf(withoutUserInfo(page), settingsFor(page.production, loaded)));
  const access = accessOf(loaded, targets);
  const secrets = secretsOf(loaded, access, targets, env);
  if (sources) addSourceSecrets(secrets, sources);
  return {
    settings: { ...loaded.settings, access, secrets },
    targets,
    listedOnlyBy: new Map(),
    warnings: [],
    known: readKnown(loaded.settings),
    redact: (text) => secrets.redact(text),
  };
}

export const readKnown = (settings: Settings): Known => ({
  accepted: existsSync(settings.accepted) ? readAccepted(settings.accepted).entries : [],
  alsoAccepted: settings['also-accepted'].flatMap((path) => readAccepted(path).entries),
  baseline: settings.baseline
    ? readReport(settings.baseline, "Give `baseline` an earlier run's report.json, or its folder.")
    : undefined,
});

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

function targetsOf(page: Page, settings: PageSettings): Target[] {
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

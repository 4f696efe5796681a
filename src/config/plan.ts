import { existsSync } from 'node:fs';
import type { Message } from '../messages/message.ts';
import type { Known } from '../model/acceptance.ts';
import { InputError } from '../model/input-error.ts';
import type { Both, Side } from '../model/sides.ts';
import type { Target } from '../model/target.ts';
import { type Access, accessOf, secretsOf } from './access/access.ts';
import type { Secrets } from './access/secrets.ts';
import { type ClarityCheck, planClarity } from './clarity/clarity.ts';
import type { Environment } from './environment.ts';
import { readAccepted } from './files/accepted-file.ts';
import { readReport } from './files/report-file.ts';
import { type Journey, planJourneys } from './journeys/journeys.ts';
import { chooseFolders } from './pages/folder-choice.ts';
import { type Folders, folderSettings, readFolders } from './pages/folders.ts';
import { listWarnings, type PassedOver } from './pages/list-warnings.ts';
import { listPages } from './pages/page-list.ts';
import { addSourceSecrets, homeOf, type Sources, sourcesOf } from './pages/sources.ts';
import { targetsFor } from './pages/targets.ts';
import { partsToRun } from './parts.ts';
import type { Settings } from './schema.ts';
import { type Invocation, type LoadedSettings, loadSettings } from './settings.ts';

export interface RunSettings extends Settings {
  access: Both<Access>;
  /** Grows when a login yields a session. */
  secrets: Secrets;
  /** Whoever starts a browser serves them. */
  folders?: Folders;
}

/** All that a run needs. Paths in it are absolute. */
export interface Plan {
  settings: RunSettings;
  /** The listed pages, then the journeys' checkpoints. */
  targets: Target[];
  journeys: Journey[];
  clarity: ClarityCheck[];
  /**
   * The pages that only one side's sitemap has: that side, by the target's `production` URL.
   * Such a page must not pass as the same, even when both sides answer alike.
   */
  listedOnlyBy: ReadonlyMap<string, Side>;
  /** What the reader of the report must know about the list, such as that a crawl met its bound. Already redacted. */
  warnings: Message[];
  known: Known;
  /** Masks every secret in a text, and the passwords and tokens of the URLs in it. */
  redact(text: string): string;
}

/**
 * Checks all input without the network. Where `sitemap` or `crawl` gives the pages, the site's address stands in for
 * them: `discoverPlan` has the full list.
 * `urlArguments` is a production URL and optionally its test URL, or two folders, in place of a list. Throws an InputError.
 */
export function loadPlan(invocation: Invocation, urlArguments: string[] = []): Plan {
  const { loaded, listed, sources, passedOver } = readInput(invocation, urlArguments);
  const home = sources?.site ? [homeOf(sources.site, loaded)] : [];
  return planFor([...listed, ...home], loaded, invocation.env, sources, passedOver);
}

export function readInput(invocation: Invocation, urlArguments: string[]) {
  const loaded = loadSettings(invocation);
  const roots = chooseFolders(loaded, urlArguments, invocation.cwd);
  if (roots) {
    loaded.folders = readFolders(roots, loaded.settings);
    Object.assign(loaded.settings, folderSettings(loaded.folders));
  }
  const parts = partsToRun(loaded, urlArguments.length > 0);
  loaded.settings.parts = parts;
  if (!parts.includes('pages')) return { loaded, listed: [], sources: undefined, passedOver: [] };
  const { pages: listed, passedOver } = loaded.folders
    ? { pages: loaded.folders.pages, passedOver: [] }
    : listPages(loaded, urlArguments, invocation.cwd);
  const sources = urlArguments.length > 0 ? undefined : sourcesOf(loaded);
  if (!sources && listed.length === 0) throw nothingWanted(loaded);
  return { loaded, listed, sources, passedOver };
}

export function nothingWanted({ settings, placeOf }: LoadedSettings): InputError {
  const place = placeOf([settings.include.length > 0 ? 'include' : 'exclude']);
  return new InputError(
    `${place}: \`include\` and \`exclude\` leave no page to compare. A pattern matches the whole path, as in /docs/**.`,
  );
}

export function planFor(
  pages: Both<string>[],
  loaded: LoadedSettings,
  env: Environment,
  sources?: Sources,
  passedOver: PassedOver[] = [],
): Plan {
  const { parts = [] } = loaded.settings;
  const journeys = parts.includes('journeys') ? planJourneys(loaded) : [];
  const clarity = parts.includes('clarity') ? planClarity(loaded) : [];
  const targets = [
    ...pages.flatMap((page) => targetsFor(page, loaded)),
    ...journeys.flatMap(({ checkpoints }) => checkpoints),
  ];
  const visited = [...targets, ...journeys.map(({ start }) => start), ...clarity.map(({ target }) => target)];
  const access = accessOf(loaded, visited);
  const secrets = secretsOf(loaded, access, visited, env);
  if (sources) addSourceSecrets(secrets, sources);
  const redact = (text: string) => secrets.redact(text);
  return {
    settings: { ...loaded.settings, access, secrets, folders: loaded.folders },
    targets,
    journeys,
    clarity,
    listedOnlyBy: new Map(),
    warnings: [...listWarnings(pages, passedOver, redact), ...(loaded.folders?.warnings ?? [])],
    known: readKnown(loaded.settings),
    redact,
  };
}

export const readKnown = (settings: Settings): Known => ({
  accepted: existsSync(settings.accepted) ? readAccepted(settings.accepted).entries : [],
  alsoAccepted: settings['also-accepted'].flatMap((path) => readAccepted(path).entries),
  baseline: settings.baseline
    ? readReport(settings.baseline, "Give `baseline` an earlier run's report.json, or its folder.")
    : undefined,
});

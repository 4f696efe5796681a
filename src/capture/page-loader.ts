// Owns the browsers, and turns a request for one side of one page into an open page.
import type { Browser } from 'playwright-core';
import { addStateSecrets } from '../config/access/access.ts';
import type { RunSettings } from '../config/plan.ts';
import { MessageError } from '../messages/error.ts';
import { say } from '../messages/message.ts';
import type { Media } from '../model/exploring.ts';
import { isLocalHost } from '../model/hosts.ts';
import { InputError } from '../model/input-error.ts';
import { Memo } from '../model/memo.ts';
import type { Side } from '../model/sides.ts';
import type { Target, Viewport } from '../model/target.ts';
import { type Credentials, credentialsOf, isAnonymous, type Session } from './access/credentials.ts';
import { logIn } from './access/login.ts';
import { maskSecrets } from './access/mask.ts';
import { BrowserPage } from './browser-page.ts';
import { challengeOn } from './challenge.ts';
import { clickEveryMatch } from './click.ts';
import { MAX_ELEMENTS } from './element-limit.ts';
import { emulate } from './emulate.ts';
import { CaptureFailure, crashFailure } from './failure.ts';
import { hostSpellings } from './host-spellings.ts';
import { Incidents } from './incidents.ts';
import { launch } from './launch.ts';
import { serveCopy } from './live/show-copy.ts';
import { type PageCopy, Visit } from './live/visit.ts';
import { loadAndSettle } from './load.ts';
import { type FolderServer, serveFolders } from './network/folder-server.ts';
import { Sharing } from './network/share.ts';
import type { SharedAnswers } from './network/shared-answers.ts';
import { isTracker } from './network/trackers.ts';
import { freezeWithPatterns, selectorsOf } from './patterns.ts';
import { reachState } from './steps/state.ts';
import { Tab } from './tab.ts';
import { TabPool } from './tab-pool.ts';

const IDLE_TABS = 8;
const MAX_PARSED_SHEETS = 200;

/** What the two sides of one load share. */
export interface LoadSeed {
  startedAt: number;
  /** Seeds `Math.random`. */
  random: number;
  bypassCache?: boolean;
}

export interface PageRequest {
  target: Target;
  side: Side;
  seed: LoadSeed;
  media?: Media;
  /** Shown in the page's place. */
  copy?: PageCopy;
  /** For `share`: production's load fills it, and then the test side's is answered from it. */
  answers?: SharedAnswers;
}

type Place = Pick<PageRequest, 'target' | 'side'>;

interface Precautions {
  skipLinks?: boolean;
  startAt?: string;
}

async function refuseChallenge(tab: Tab) {
  const challenge = await challengeOn(tab, true);
  if (challenge) throw challenge;
}

/** A challenge may come with an error status, or reload itself for ever. */
const mayBeChallenge = (failure: unknown) =>
  failure instanceof CaptureFailure && (failure.details.status !== undefined || failure.details.loops);

export class PageLoader {
  /** The browser's name and version, once it has started. */
  description?: string;
  /** By whether it has a mouse. */
  private readonly browsers = new Map<boolean, Promise<Browser>>();
  private folderServer?: Promise<FolderServer>;
  private closed = false;
  private readonly pool = new TabPool(IDLE_TABS);
  private readonly endlessEndpoints = new Set<string>();
  /** By origin, as a page is given none of another's. */
  private readonly feedLessons = new Map<string, Set<string>>();
  private readonly parsedSheets = new Memo(MAX_PARSED_SHEETS);
  private readonly sessions = new Map<string, Promise<Session>>();

  constructor(
    private readonly settings: RunSettings,
    /** Further ones for Chromium. */
    private readonly switches: string[] = [],
  ) {}

  /** Starts the browser for this viewport, or another if it has died. */
  async start(viewport: Viewport): Promise<Browser> {
    if (this.closed) throw new MessageError(say('error.browser-closed'));
    const hasMouse = !viewport.mobile;
    const starting = this.browsers.get(hasMouse) ?? this.launch(hasMouse);
    this.browsers.set(hasMouse, starting);
    const browser = await starting;
    this.description = `${browser.browserType().name()} ${browser.version()}`;
    if (browser.isConnected()) return browser;
    if (this.browsers.get(hasMouse) === starting) this.browsers.delete(hasMouse);
    return this.start(viewport);
  }

  private async launch(hasMouse: boolean): Promise<Browser> {
    const { settings } = this;
    this.folderServer ??= settings.folders && serveFolders(settings.folders);
    const rules = (await this.folderServer)?.rules ?? [];
    return launch({ ...settings, resolve: [...rules, ...settings.resolve] }, hasMouse, this.switches);
  }

  async load(request: PageRequest, precautions: Precautions = {}): Promise<BrowserPage> {
    const { target, side, seed, copy, answers } = request;
    const trustsAll = this.settings['ignore-https-errors'];
    const url = precautions.startAt ?? copy?.url ?? target[side];
    const trustsOwn = isLocalHost(new URL(url).hostname);
    const credentials = credentialsOf(this.settings, target, side, copy?.session ?? (await this.sessionFor(request)));
    // A tab that presents nothing can go on to another origin. The sides never share one.
    const isFree = isAnonymous(credentials) && !isTracker(credentials.origins[0]) && !precautions.startAt;
    const key = JSON.stringify([
      side,
      target.viewport,
      trustsOwn,
      isFree || [new URL(url).origin, credentials.origins, credentials.basic],
    ]);
    const tab =
      (copy || answers ? undefined : await this.pool.take(key)) ?? (await this.openTab(request, url, credentials));
    tab.options.credentials = credentials;
    tab.options.feedLessons = this.lessonsOf(url);
    // Clicks and steps leave the pointer somewhere, and the requests routed.
    const release = async () =>
      copy || answers || target.click.length || target.steps.length ? tab.close() : this.pool.give(key, tab);
    const incidents = new Incidents(tab.page, tab.gate, this.settings.secrets);
    const again = (more: Precautions) => tab.close().then(() => this.load(request, { ...precautions, ...more }));

    try {
      const { bypassCache = false, ...shared } = seed;
      const { ignore, remove, scope } = target;
      const setup = { ...shared, ignore, remove, scope, hosts: hostSpellings(target), mostElements: MAX_ELEMENTS };
      await emulate(tab, request.media ?? {});
      await tab.prepare({ ...setup, feedLessons: [...tab.options.feedLessons] }, url, bypassCache || !!answers);
      const sharing = answers && (await Sharing.start(tab, target.share, answers));
      if (copy) await serveCopy(tab, copy);
      const settler = await loadAndSettle(tab, url, target[side]);
      // Trust is given per tab, so a page that leads to a public host is loaded from there without it.
      const landed = new URL(tab.page.url());
      if (trustsOwn && !trustsAll && landed.protocol === 'https:' && !isLocalHost(landed.hostname)) {
        return await again({ startAt: landed.href });
      }
      await refuseChallenge(tab);
      const selectors = [...selectorsOf(target), ...target.click];
      const [invalid] = selectors.length ? await tab.call('invalidSelectors', selectors) : [];
      if (invalid) throw new InputError(say('input.selector', { selector: invalid }));
      if (target.click.length || target.steps.length) await tab.gate.stopWrites();
      if (target.click.length && !(await clickEveryMatch(tab, settler, target.click, !!precautions.skipLinks))) {
        return await again({ skipLinks: true });
      }
      const reached = await reachState(tab, settler, target.steps);
      if (target.steps.length) await refuseChallenge(tab);
      const patterns = [...(await freezeWithPatterns(tab, reached.settler, target)), ...(sharing?.uses ?? [])];
      const secrets = copy?.secrets ?? this.settings.secrets;
      if (await maskSecrets(tab, secrets)) await reached.settler.repaint();
      for (const { kind, message } of [...(copy?.notes ?? []), ...incidents.notes(), ...(sharing?.notes() ?? [])])
        reached.settler.note(kind, message);
      const missedSteps = target.steps.length ? reached.missedSteps : undefined;
      const { ignoreText } = target;
      return await BrowserPage.open({
        tab,
        settler: reached.settler,
        secrets,
        missedSteps,
        patterns,
        isAsServed: !(copy || answers || target.click.length || target.steps.length),
        ignoreText,
        release,
      });
    } catch (error) {
      const failure = tab.explain(error);
      const challenge = mayBeChallenge(failure) ? await challengeOn(tab) : undefined;
      await tab.close();
      throw challenge ?? failure;
    }
  }

  /** A new visitor of one side, who has yet to open a page. */
  async newTab(target: Target, side: Side): Promise<Tab> {
    const credentials = credentialsOf(this.settings, target, side, await this.sessionFor({ target, side }));
    return this.openTab({ target, side }, target[side], credentials);
  }

  async visit(target: Target, side: Side): Promise<Visit> {
    const tab = await this.newTab(target, side);
    tab.agrees = true;
    return Visit.begin(tab);
  }

  private lessonsOf(url: string): Set<string> {
    const { origin } = new URL(url);
    const lessons = this.feedLessons.get(origin) ?? new Set();
    this.feedLessons.set(origin, lessons);
    return lessons;
  }

  private async openTab({ target, side }: Place, url: string, credentials: Credentials): Promise<Tab> {
    const { settings, endlessEndpoints, parsedSheets } = this;
    const browser = await this.start(target.viewport);
    return Tab.open(browser, {
      side,
      viewport: target.viewport,
      settings,
      credentials,
      trustAnyCertificate: settings['ignore-https-errors'] || isLocalHost(new URL(url).hostname),
      timeout: settings.timeout,
      endlessEndpoints,
      parsedSheets,
      feedLessons: this.lessonsOf(url),
    }).catch((error) => {
      const [cause] = String(error.message).split('\n');
      throw !browser.isConnected() || /closed|crash/i.test(error.message) ? crashFailure(side) : new Error(cause);
    });
  }

  /** Logs in once for each side and origin. A refusal is kept too, as more tries could lock the account. */
  private sessionFor(request: Place): Promise<Session> | undefined {
    const { target, side } = request;
    const { access, secrets } = this.settings;
    const steps = access[side].login;
    if (!steps?.length) return undefined;
    const key = `${side} ${new URL(target[side]).origin}`;
    const run = async () => {
      // The steps are written for one layout.
      const tab = await this.openTab(
        { ...request, target: { ...target, viewport: this.settings.viewports[0] ?? target.viewport } },
        target[side],
        credentialsOf(this.settings, target, side),
      );
      const session = await logIn(tab, steps, target[side]).finally(() => tab.close());
      addStateSecrets(secrets, session);
      for (const item of session.sessionStorage?.items ?? []) secrets.addIfSecret(...item);
      return session;
    };
    const session =
      this.sessions.get(key) ??
      run().catch((error) => {
        if (error instanceof CaptureFailure && error.details.transient) this.sessions.delete(key);
        throw error;
      });
    this.sessions.set(key, session);
    return session;
  }

  async close() {
    this.closed = true;
    await Promise.allSettled([...this.browsers.values()].map(async (browser) => (await browser).close()));
    await this.folderServer?.then(
      (server) => server.close(),
      () => {},
    );
  }
}

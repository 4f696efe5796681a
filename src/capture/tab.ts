// One browser tab showing one side of one page, and the line to our code inside it.
import type { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Browser, Frame, Page, Response } from 'playwright-core';
import type { RunSettings } from '../config/plan.ts';
import type { InPageApi, Setup } from '../in-page/main.ts';
import { say } from '../messages/message.ts';
import type { Media } from '../model/exploring.ts';
import type { Memo } from '../model/memo.ts';
import type { Side } from '../model/sides.ts';
import type { Viewport } from '../model/target.ts';
import type { Credentials } from './access/credentials.ts';
import { credentialOptions, present } from './access/present.ts';
import { within } from './deadline.ts';
import { CaptureFailure, crashFailure } from './failure.ts';
import { Gate, isMainDocument } from './network/gate.ts';
import { limitArrivingSizes, limitStatedSizes } from './network/size-limit.ts';
import { forgetRefetched, KnownFiles, Resources } from './resources.ts';
import { evaluate, isDisconnection, openSessions, type Session, type Sessions } from './sessions.ts';
import { Traffic } from './traffic.ts';
import { completeVisitor, visitorOptions } from './visitor.ts';

export const API_KEY = '__pageparity';

const INSTALL_KEY = '__pageparityInstall';
const LOAD_EVENTS = [
  'request',
  'response',
  'requestfinished',
  'requestfailed',
  'framenavigated',
  'framedetached',
  'pageerror',
  'crash',
  'dialog',
  'popup',
  'close',
];

let inPageSource: string | undefined;

export function inPageCode(): string {
  inPageSource ??= readFileSync(new URL('./in-page.js', import.meta.url), 'utf8');
  return inPageSource;
}

export interface TabOptions {
  side: Side;
  viewport: Viewport;
  settings: RunSettings;
  credentials: Credentials;
  trustAnyCertificate: boolean;
  /** Seconds. */
  timeout: number;
  /** Shared by all tabs of a run; see Traffic. */
  endlessEndpoints: Set<string>;
  /** Shared likewise; see in-page/feeds.ts. */
  feedLessons: Set<string>;
  /** Shared likewise; see outline/parsed-sheet.ts. */
  parsedSheets: Memo;
}

type Result<Name extends keyof InPageApi> = Awaited<ReturnType<InPageApi[Name]>>;

/** What outlives one load. */
interface Lasting {
  gate: Gate;
  files: KnownFiles;
  loads: number;
  bypassesCache: boolean;
  /** The tab that has taken the first one's place. */
  current?: Tab;
}

export class Tab {
  readonly traffic: Traffic;
  readonly resources: Resources;
  readonly gate: Gate;
  /** The latest response that gave the tab a document. */
  answer?: Response;
  /** Whether a `confirm` is answered with OK. */
  agrees = false;
  /** Where the window is in the page, once it is in a view. */
  viewAt?: { x: number; y: number };
  /** How it differs from the run's settings for now. */
  media: Media = {};
  /** Those that its frames have been at. */
  private readonly origins = new Set<string>();
  private setupScript?: { dispose(): Promise<void> };
  private crashed = false;
  private failure?: CaptureFailure;

  private constructor(
    readonly page: Page,
    /** Chromium alone has them. */
    private readonly sessions: Sessions | undefined,
    readonly options: TabOptions,
    private readonly lasting: Lasting,
  ) {
    this.traffic = new Traffic(page, options.endlessEndpoints);
    this.resources = new Resources(page, this.cdp, lasting.files);
    this.gate = lasting.gate;
    page.on('framenavigated', (frame) => {
      if (frame.url().startsWith('http')) this.origins.add(new URL(frame.url()).origin);
    });
    page.on('crash', () => {
      this.crashed = true;
    });
    page.on('response', (response) => {
      if (isMainDocument(response.request(), page)) this.answer = response;
    });
    page.on('dialog', (dialog) =>
      (this.agrees || dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss()).catch(() => {}),
    );
    page.on('popup', (popup) => {
      this.origins.add('a popup');
      popup.close().catch(() => {});
    });
    limitStatedSizes(page, options.side, (failure) => this.fail(failure));
  }

  /** All the set-up that does not depend on which of an origin's pages is loaded. */
  static async open(browser: Browser, options: TabOptions): Promise<Tab> {
    const { settings, viewport, credentials } = options;
    const hasCdp = settings.browser === 'chromium';
    const context = await browser.newContext({
      ...visitorOptions(browser, settings, viewport),
      ...credentialOptions(credentials, hasCdp),
      ignoreHTTPSErrors: options.trustAnyCertificate,
      acceptDownloads: false,
      // A first visit is served without one, and it would carry state from load to load.
      serviceWorkers: 'block',
    });
    try {
      const page = await context.newPage();
      const sessions = hasCdp ? await openSessions(page) : undefined;
      const cdp = sessions?.own;
      const lasting: Lasting = {
        gate: new Gate(page, settings, credentials),
        files: new KnownFiles(),
        loads: 0,
        bypassesCache: false,
      };
      const tab = new Tab(page, sessions, options, lasting);
      if (sessions) {
        forgetRefetched(sessions.shared, lasting.files);
        limitArrivingSizes(sessions.shared, options.side, (failure) => (lasting.current ?? tab).fail(failure));
      }
      await Promise.all([
        cdp && completeVisitor(cdp, browser, settings, viewport),
        present(credentials, page, cdp),
        tab.gate.open(cdp),
      ]);
      return tab;
    } catch (error) {
      await context.close().catch(() => {});
      throw error;
    }
  }

  get cdp(): Session | undefined {
    return this.sessions?.own;
  }

  get side() {
    return this.options.side;
  }

  get viewport(): Viewport {
    const { viewport } = this.options;
    return { ...viewport, width: this.media.width ?? viewport.width };
  }

  get isDead() {
    return this.crashed || this.page.isClosed();
  }

  /** Ends the load from outside. Whatever is waiting on the tab then fails, and `explain` tells why. */
  fail(failure: CaptureFailure) {
    if (this.failure) return;
    this.failure = failure;
    void this.close();
  }

  /** The real cause of an error that may only be a consequence of the tab's end. */
  explain(error: unknown): unknown {
    return (
      this.failure ?? (this.isEndedBy(error) && !(error instanceof CaptureFailure) ? crashFailure(this.side) : error)
    );
  }

  private isEndedBy(error: unknown) {
    return this.isDead || isDisconnection(error);
  }

  /** Readies the tab for one load of `url`. */
  async prepare(setup: Setup, url: string, bypassCache: boolean) {
    const { page, lasting } = this;
    // Going to the address that it is at would be a reload, which restores fields and the scroll position.
    if (page.url().replace(/#.*/, '') === url.replace(/#.*/, '')) await this.bounded(page.goto('about:blank'));
    // The code stays apart from its settings, so that the browser compiles it once.
    if (!lasting.loads++)
      await page.addInitScript(`(() => { ${inPageCode()}; window.${INSTALL_KEY} = inPage.install; })()`);
    const install = `{ const install = window.${INSTALL_KEY}; delete window.${INSTALL_KEY}; install('${API_KEY}', ${JSON.stringify(setup)}); }`;
    [this.setupScript] = await Promise.all([
      page.addInitScript(install),
      bypassCache !== lasting.bypassesCache && this.bypassCache(bypassCache),
    ]);
  }

  private async bypassCache(cacheDisabled: boolean) {
    await this.sessions?.shared.send('Network.setCacheDisabled', { cacheDisabled });
    this.lasting.bypassesCache = cacheDisabled;
  }

  get loads() {
    return this.lasting.loads;
  }

  /** A tab as good as new but for its cache, or nothing if this one had to be closed. */
  async reset(): Promise<Tab | undefined> {
    const { page, cdp, options, lasting } = this;
    const emitter = page as unknown as EventEmitter;
    const origin = options.credentials.origins[0];
    const strayed = [...this.origins].some((each) => each !== origin);
    const isSeeded = options.credentials.storage.length > 0 || !!options.credentials.sessionStorage;
    try {
      if (!cdp || strayed || isSeeded || this.failure || this.traffic.open.length)
        throw new Error('Not worth the doubt.');
      const hadSrcset = (await this.callEverywhere('retire')).includes(true);
      await this.bounded(
        Promise.all([
          this.setupScript?.dispose(),
          cdp.send('Network.clearBrowserCookies'),
          cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,cache_storage,file_systems' }),
          cdp.send('Page.resetNavigationHistory'),
        ]),
      );
      // Turning the cache off empties its memory, and keeps what is on disk.
      if (lasting.files.wereInspected || hadSrcset) await this.bypassCache(true);
      lasting.files.wereInspected = false;
      await present(options.credentials, page, cdp);
      const old = LOAD_EVENTS.flatMap((event) => emitter.listeners(event).map((listener) => ({ event, listener })));
      lasting.current = new Tab(page, this.sessions, options, lasting);
      // Only now, or Playwright would end each subscription and begin it again.
      for (const { event, listener } of old) emitter.off(event, listener as () => void);
      lasting.current.media = this.media;
      return lasting.current;
    } catch {
      await this.close();
      return undefined;
    }
  }

  /** Bounds a call to the browser, which a page's endless script would block for ever. */
  async bounded<T>(work: Promise<T>): Promise<T> {
    const { side, timeout } = this.options;
    const frozen = () => new CaptureFailure(say('failure.frozen', { side, seconds: timeout }));
    try {
      return await within(timeout * 1000, work, frozen);
    } catch (error) {
      throw this.failure ?? (this.isEndedBy(error) ? crashFailure(side) : error);
    }
  }

  evaluate<T>(expression: string, frame = this.page.mainFrame()): Promise<T> {
    const { sessions, page } = this;
    return sessions && frame === page.mainFrame() ? evaluate(sessions, expression) : frame.evaluate<T>(expression);
  }

  /** JSON crosses the wire as one string, many times faster than Playwright's own serialiser. */
  async callIn<Name extends keyof InPageApi>(frame: Frame, name: Name, ...args: Parameters<InPageApi[Name]>) {
    const call = `${API_KEY}.json(${API_KEY}.${name}(...${JSON.stringify(args)}))`;
    const json = await this.bounded(this.evaluate<string | undefined>(call, frame));
    return (json === undefined ? undefined : JSON.parse(json)) as Result<Name>;
  }

  call<Name extends keyof InPageApi>(name: Name, ...args: Parameters<InPageApi[Name]>) {
    return this.callIn(this.page.mainFrame(), name, ...args);
  }

  /** The frames that hold a document. One that is still waiting for its first would never answer. */
  childFrames(parent?: Frame): Frame[] {
    const frames = parent ? parent.childFrames() : this.page.frames().slice(1);
    return frames.filter((frame) => !frame.isDetached() && /^(https?|about|blob|data):/.test(frame.url()));
  }

  /** A child frame may go away at any moment, which is no failure of the page. */
  async tryIn<Name extends keyof InPageApi>(frame: Frame, name: Name, ...args: Parameters<InPageApi[Name]>) {
    return this.callIn(frame, name, ...args).catch((error) => {
      if (error instanceof CaptureFailure) throw error;
      return undefined;
    });
  }

  /** The main frame's result comes first. */
  callEverywhere<Name extends keyof InPageApi>(name: Name, ...args: Parameters<InPageApi[Name]>) {
    return Promise.all([
      this.call(name, ...args),
      ...this.childFrames().map((frame) => this.tryIn(frame, name, ...args)),
    ]);
  }

  async close() {
    await within(5000, this.page.context().close(), () => new Error()).catch(() => {});
  }
}

// One browser tab showing one side of one page, and the line to our code inside it.
import { readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, CDPSession, Frame, Page } from 'playwright-core';
import type { InPageApi, Setup } from '../in-page/main.ts';
import type { Side } from '../model/sides.ts';
import type { Viewport } from '../model/target.ts';
import { within } from './deadline.ts';
import { CaptureFailure, crashFailure } from './failure.ts';
import { Resources } from './resources.ts';
import { Traffic } from './traffic.ts';

export const API_KEY = '__pageparity';

let inPageSource: string | undefined;

export interface TabOptions {
  side: Side;
  viewport: Viewport;
  trustAnyCertificate: boolean;
  /** Seconds. */
  timeout: number;
  /** Shared by all tabs of a run; see Traffic. */
  endlessEndpoints: Set<string>;
}

type Result<Name extends keyof InPageApi> = Awaited<ReturnType<InPageApi[Name]>>;

function contextOptions({ viewport, trustAnyCertificate }: TabOptions): BrowserContextOptions {
  return {
    viewport: { width: viewport.width, height: viewport.height },
    isMobile: viewport.mobile,
    hasTouch: viewport.mobile,
    ignoreHTTPSErrors: trustAnyCertificate,
    acceptDownloads: false,
    // A first visit is served without one, and it would carry state from load to load.
    serviceWorkers: 'block',
  };
}

export class Tab {
  readonly traffic: Traffic;
  readonly resources: Resources;
  private crashed = false;

  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
    readonly options: TabOptions,
  ) {
    this.traffic = new Traffic(page, options.endlessEndpoints);
    this.resources = new Resources(page);
    page.on('crash', () => {
      this.crashed = true;
    });
    page.on('dialog', (dialog) =>
      (dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss()).catch(() => {}),
    );
    page.on('popup', (popup) => popup.close().catch(() => {}));
  }

  static async open(browser: Browser, options: TabOptions): Promise<Tab> {
    const context = await browser.newContext(contextOptions(options));
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    const { width, height, mobile } = options.viewport;
    // A screenshot ends by restoring the metrics of the session that took it, so ours must equal Playwright's.
    await cdp.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      screenWidth: width,
      screenHeight: height,
      mobile,
      deviceScaleFactor: 1,
    });
    return new Tab(page, cdp, options);
  }

  get side() {
    return this.options.side;
  }

  get isDead() {
    return this.crashed || this.page.isClosed();
  }

  async inject(setup: Setup) {
    inPageSource ??= readFileSync(new URL('./in-page.js', import.meta.url), 'utf8');
    const content = `(() => { ${inPageSource}; inPage.install('${API_KEY}', ${JSON.stringify(setup)}); })()`;
    await this.page.addInitScript({ content });
  }

  /** Bounds a call to the browser, which a page's endless script would block for ever. */
  async bounded<T>(work: Promise<T>): Promise<T> {
    const { side, timeout } = this.options;
    const frozen = () =>
      new CaptureFailure(
        `${side} kept the browser busy for over ${timeout} s: a script that never ends? (\`timeout\`)`,
      );
    try {
      return await within(timeout * 1000, work, frozen);
    } catch (error) {
      throw this.isDead ? crashFailure(side) : error;
    }
  }

  /** JSON crosses the wire as one string, many times faster than Playwright's own serialiser. */
  async callIn<Name extends keyof InPageApi>(frame: Frame, name: Name, ...args: Parameters<InPageApi[Name]>) {
    const call = `${API_KEY}.json(${API_KEY}.${name}(...${JSON.stringify(args)}))`;
    const json = await this.bounded(frame.evaluate<string | undefined>(call));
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

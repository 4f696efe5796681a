// Owns the browser, and turns a request for one side of one page into a Capture.
import type { Browser } from 'playwright-core';
import type { Settings } from '../config/schema.ts';
import { isLocalHost } from '../model/hosts.ts';
import { InputError } from '../model/input-error.ts';
import type { Side } from '../model/sides.ts';
import type { Target } from '../model/target.ts';
import { Capture } from './capture.ts';
import { clickEveryMatch } from './click.ts';
import { CaptureFailure, crashFailure } from './failure.ts';
import { hostSpellings } from './host-spellings.ts';
import { launch } from './launch.ts';
import { loadAndSettle } from './load.ts';
import { reachState } from './steps/state.ts';
import { Tab } from './tab.ts';

/** What the two sides of one load share. */
export interface Chance {
  startedAt: number;
  seed: number;
}

export interface Shot {
  target: Target;
  side: Side;
  chance: Chance;
}

interface Precautions {
  skipLinks?: boolean;
  startAt?: string;
}

export class Camera {
  /** The browser's name and version, once it has started. */
  description?: string;
  private browser?: Promise<Browser>;
  private closed = false;
  private readonly endlessEndpoints = new Set<string>();

  constructor(private readonly settings: Settings) {}

  /** Starts the browser, or another if it has died. */
  async start(): Promise<Browser> {
    if (this.closed) throw new Error('The browser has been closed.');
    this.browser ??= launch(this.settings);
    const starting = this.browser;
    const browser = await starting;
    this.description = `${browser.browserType().name()} ${browser.version()}`;
    if (browser.isConnected()) return browser;
    if (this.browser === starting) this.browser = undefined;
    return this.start();
  }

  async capture(shot: Shot, precautions: Precautions = {}): Promise<Capture> {
    const { target, side, chance } = shot;
    const browser = await this.start();
    const trustsAll = this.settings['ignore-https-errors'];
    const url = precautions.startAt ?? target[side];
    const trustsOwn = isLocalHost(new URL(url).hostname);
    const tab = await Tab.open(browser, {
      side,
      viewport: target.viewport,
      trustAnyCertificate: trustsAll || trustsOwn,
      timeout: this.settings.timeout,
      endlessEndpoints: this.endlessEndpoints,
    }).catch(() => Promise.reject(crashFailure(side)));
    const again = (more: Precautions) => tab.close().then(() => this.capture(shot, { ...precautions, ...more }));

    try {
      await tab.inject({ ...chance, ignore: target.ignore, hosts: hostSpellings(target) });
      const settler = await loadAndSettle(tab, url, target[side]);
      // Trust is given per tab, so a page that leads to a public host is loaded from there without it.
      const landed = new URL(tab.page.url());
      if (trustsOwn && !trustsAll && landed.protocol === 'https:' && !isLocalHost(landed.hostname)) {
        return await again({ startAt: landed.href });
      }
      const [invalid] = await tab.call('invalidSelectors', [...target.ignore, ...target.click]);
      if (invalid) throw new InputError(`"${invalid}" is not a CSS selector. Fix it in \`ignore\` or \`click\`.`);
      if (target.click.length && !(await clickEveryMatch(tab, settler, target.click, !!precautions.skipLinks))) {
        return await again({ skipLinks: true });
      }
      const reached = await reachState(tab, settler, target.steps);
      await reached.settler.freeze();
      return new Capture(tab, reached.settler, reached.missedSteps);
    } catch (error) {
      const failure = tab.isDead && !(error instanceof CaptureFailure) ? crashFailure(side) : error;
      await tab.close();
      throw failure;
    }
  }

  async close() {
    this.closed = true;
    await this.browser?.then((browser) => browser.close()).catch(() => {});
  }
}

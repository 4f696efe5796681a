// Takes a tab to a URL, and judges whether what came back is a page to compare.
import type { Request, Response } from 'playwright-core';
import playwright from 'playwright-core';
import { say } from '../messages/message.ts';
import { CaptureFailure, crashFailure, httpFailure, networkFailure, timeoutFailure } from './failure.ts';
import type { Tab } from './tab.ts';

/** Follows the main frame's documents, since a script may send it on to another. */
export class Navigation {
  /** Counts up with each new document. */
  documents = 0;
  private response?: Response;
  private failed?: Request;

  constructor(
    private readonly tab: Tab,
    private readonly url: string,
  ) {
    const { page, traffic } = tab;
    const isMain = (request: Request) => request.isNavigationRequest() && request.frame() === page.mainFrame();
    page.on('response', (response) => {
      const status = response.status();
      if (!isMain(response.request()) || (status >= 300 && status < 400) || status === 204) return;
      this.response = response;
      this.failed = undefined;
      this.documents++;
      traffic.forget((request) => request !== response.request());
    });
    page.on('requestfailed', (request) => {
      if (isMain(request) && !/ABORTED|cancel/i.test(request.failure()?.errorText ?? '')) this.failed = request;
    });
  }

  async go(url: string) {
    const { page, side, options } = this.tab;
    try {
      await page.goto(url, { waitUntil: 'commit', timeout: options.timeout * 1000 });
    } catch (error) {
      if (this.tab.isDead) throw crashFailure(side);
      if (error instanceof playwright.errors.TimeoutError) throw timeoutFailure(side, url, options.timeout);
      const { message } = error as Error;
      if (/interrupted by another navigation/.test(message)) return this.arrive();
      this.check();
      if (/ERR_ABORTED/.test(message)) throw new CaptureFailure(say('failure.no-page', { side }));
      throw networkFailure(side, url, message, url === this.url);
    }
    await this.arrive();
  }

  /** Waits until the current document is parsed. Half a page is never compared. */
  async arrive() {
    const { page, side, options, traffic } = this.tab;
    this.check();
    try {
      await page.waitForLoadState('domcontentloaded', { timeout: options.timeout * 1000 });
    } catch {
      if (this.tab.isDead) throw crashFailure(side);
      const blocking = traffic.open.find((request) => /document|script|stylesheet/.test(request.resourceType()));
      const seconds = options.timeout;
      throw new CaptureFailure(
        blocking
          ? say('failure.endless-file', { side, seconds, url: blocking.url() })
          : say('failure.endless-script', { side, seconds }),
      );
    }
    this.check();
  }

  check() {
    const { side } = this.tab;
    const status = this.response?.status() ?? 0;
    if (this.response && status >= 400) throw httpFailure(side, this.response.url(), status, this.response.headers());
    if (!this.failed) return;
    const url = this.failed.url();
    const ownOrigin = new URL(url).origin === new URL(this.url).origin;
    throw networkFailure(side, url, this.failed.failure()?.errorText ?? '', ownOrigin);
  }
}

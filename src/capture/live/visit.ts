// One side's site in real time, as a journey uses it. It acts and reports; waiting and judging are the journey's.
import { setTimeout as sleep } from 'node:timers/promises';
import playwright from 'playwright-core';
import type { Secrets } from '../../config/access/secrets.ts';
import { tokensIn } from '../../config/access/url-secrets.ts';
import type { ElementFacts, LiveApi } from '../../in-page/live/main.ts';
import type { Message } from '../../messages/message.ts';
import type { Seed, StorageArea } from '../../model/journey-steps.ts';
import type { CopiedDocument } from '../../model/page-copy.ts';
import type { Remark } from '../../model/report.ts';
import type { Locator } from '../../model/steps.ts';
import type { Session } from '../access/credentials.ts';
import { challengeOn } from '../challenge.ts';
import { CaptureFailure, httpFailure, networkFailure, timeoutFailure } from '../failure.ts';
import { Incidents } from '../incidents.ts';
import { attemptOn, type StepOnPage } from '../steps/attempt.ts';
import { everyMatch, matches } from '../steps/locate.ts';
import { inPageCode, type Tab } from '../tab.ts';
import { Activity } from './activity.ts';
import { type Named, namesIn } from './names.ts';

const LIVE_KEY = '__pageparityLive';
const POLL_MS = 20;

export interface PageCopy {
  url: string;
  document: CopiedDocument;
  /** The page's files may be for this visitor alone. */
  session: Session;
  secrets: Secrets;
  notes: Omit<Remark, 'side'>[];
}

/** How far a search goes beyond the visible elements of that very name. */
interface Way {
  orHidden?: boolean;
  orPartName?: boolean;
}

export class Visit {
  readonly activity: Activity;
  /** The run's, and those that this visit comes by. */
  readonly secrets: Secrets;
  private readonly incidents: Incidents;

  private constructor(readonly tab: Tab) {
    this.secrets = tab.options.settings.secrets.fork();
    this.activity = new Activity(tab);
    this.incidents = new Incidents(tab.page, tab.gate, this.secrets);
  }

  static async begin(tab: Tab): Promise<Visit> {
    await tab.bounded(tab.page.addInitScript(`(() => { ${inPageCode()}; inPage.installLive('${LIVE_KEY}'); })()`));
    return new Visit(tab);
  }

  get url(): string {
    return this.tab.page.url();
  }

  /** The HTTP status of the document. */
  get status(): number {
    return this.tab.answer?.status() ?? 200;
  }

  /** Tells whether there was anywhere to go. */
  async go(where: { url: string } | 'reload' | 'back'): Promise<boolean> {
    const { page, side, options } = this.tab;
    const url = typeof where === 'string' ? this.url : where.url;
    const waiting = { waitUntil: 'commit', timeout: options.timeout * 1000 } as const;
    try {
      await (where === 'reload'
        ? page.reload(waiting)
        : where === 'back'
          ? page.goBack(waiting)
          : page.goto(url, waiting));
    } catch (error) {
      const { message } = error as Error;
      if (this.tab.isDead) throw this.tab.explain(error);
      if (error instanceof playwright.errors.TimeoutError) throw timeoutFailure(side, url, options.timeout);
      if (!/interrupted by another navigation/.test(message)) throw networkFailure(side, url, message, false);
    }
    this.activity.touch();
    await this.arrive();
    return this.url.startsWith('http');
  }

  /** Waits for the document that a step has asked for. Throws if the site is down, which is not a feature's fault. */
  async arrive() {
    const { page, side, options } = this.tab;
    const deadline = Date.now() + options.timeout * 1000;
    while (this.activity.leaving && !this.tab.isDead) {
      if (Date.now() > deadline) throw timeoutFailure(side, this.activity.leaving.url(), options.timeout);
      await sleep(POLL_MS);
    }
    const { failed } = this.activity;
    if (failed) throw networkFailure(side, failed.url(), failed.failure()?.errorText ?? '', false);
    if ([429, 502, 503, 504].includes(this.status)) throw httpFailure(side, this.url, this.status);
    await page.waitForLoadState('domcontentloaded', { timeout: options.timeout * 1000 }).catch((error) => {
      throw this.tab.isDead ? this.tab.explain(error) : timeoutFailure(side, this.url, options.timeout);
    });
  }

  /** Throws if the site does not let us in. */
  async checkEntry() {
    const challenge = await challengeOn(this.tab);
    if (challenge) throw challenge;
    if ([401, 403, 407].includes(this.status)) throw httpFailure(this.tab.side, this.url, this.status);
  }

  /** `opening` is where the first page is still to be opened: an empty page of ours stands there meanwhile. */
  async seed(items: Seed[], opening?: string) {
    const { page } = this.tab;
    const blank = opening && new URL('/pageparity-seed', opening).href;
    if (blank) {
      await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
      await this.go({ url: blank });
    }
    for (const { area, key, value } of items) await this.ask('store', area, key, value ?? null);
    if (blank)
      await this.tab.bounded(
        page.evaluate(() => location.replace('about:blank')).then(() => page.waitForURL('about:blank')),
      );
  }

  /** Returns why it could not be done, if so. It is done to the first match. */
  async act(step: StepOnPage, way: Way): Promise<Message | undefined> {
    const { page, options } = this.tab;
    const element = step.target && this.locate(step.target, way).first();
    const typedIn = async () => (step.action === 'fill' ? (await this.find(step.target, way))[0] : undefined);
    if (step.action === 'fill' && (await typedIn())?.attributes.type === 'password') this.secrets.add(step.value);
    const outcome = await this.tab.bounded(attemptOn(page, element, step, options.timeout * 500));
    if (!outcome.done) return outcome.reason;
    this.activity.touch();
    // The step is done, and must not be tried again because it has replaced the document.
    await this.ask('painted').catch(() => {});
    // A field may respell what it is given, as it does a card's number.
    if (step.action === 'fill' && this.secrets.mask(step.value) !== step.value) {
      this.secrets.add((await typedIn().catch(() => undefined))?.value ?? '');
    }
    return undefined;
  }

  find(target: Locator, way: Way = {}): Promise<ElementFacts[]> {
    const found = this.locate(target, way);
    return this.tab.bounded(
      found.evaluateAll((all, key) => all.map((Reflect.get(window, key) as LiveApi).readElement), LIVE_KEY),
    );
  }

  names(part = this.tab.page.locator(':root')): Promise<Named[]> {
    return this.tab.bounded(namesIn(part, this.tab.options.timeout * 500));
  }

  /** The whole name of the first element whose name has the target's words. */
  async nameOf(target: Locator): Promise<string | undefined> {
    const element = this.locate(target, { orPartName: true }).first();
    return (await this.names(element))[0]?.name ?? (await this.find(target, { orPartName: true }))[0]?.text;
  }

  ask<Name extends keyof LiveApi>(name: Name, ...args: Parameters<LiveApi[Name]>) {
    const call = `${LIVE_KEY}.${name}(...${JSON.stringify(args)})`;
    return this.tab.bounded(this.tab.page.evaluate<Awaited<ReturnType<LiveApi[Name]>>>(call));
  }

  async stored(area: StorageArea): Promise<Map<string, string>> {
    const items = await this.ask('itemsOf', area);
    for (const item of items) this.secrets.addIfSecret(...item);
    return new Map(items);
  }

  /** For how many milliseconds neither the network nor the document has stirred. */
  async quietFor(): Promise<number> {
    return this.activity.quietFor && Math.min(await this.ask('quietFor'), this.activity.quietFor);
  }

  /** A site may hand out a token at any step, and take it back before the last. */
  async learnSecrets() {
    this.secrets.add(...tokensIn(this.url));
    const cookies = await this.tab.bounded(this.tab.page.context().cookies());
    for (const { name, value, httpOnly } of cookies) this.secrets.addIfSecret(httpOnly ? 'token' : name, value);
    await Promise.allSettled([this.stored('localStorage'), this.stored('sessionStorage')]);
  }

  async copy(): Promise<PageCopy> {
    const document = JSON.parse((await this.ask('copy')) ?? '');
    const cookies = await this.tab.bounded(this.tab.page.context().cookies());
    return {
      url: this.url,
      document,
      session: { cookies, origins: [] },
      secrets: this.secrets,
      notes: this.incidents.notes(),
    };
  }

  private locate(target: Locator, { orHidden, orPartName }: Way) {
    return (orHidden ? everyMatch : matches)(this.tab.page, target, !orPartName);
  }

  /** Whether the error only says that the page was being replaced, so that the same call may well work next time. */
  isPassing(error: unknown): boolean {
    const replaced = /context was destroyed|navigat|Cannot find context|detached|not attached/i;
    return !(error instanceof CaptureFailure) && !this.tab.isDead && replaced.test(String(error));
  }
}

// A settled page in the browser, which is recorded and then kept open for edits and questions.

import type { Secrets } from '../config/access/secrets.ts';
import { type Message, say } from '../messages/message.ts';
import type { Edit } from '../model/edit.ts';
import type { Condition } from '../model/exploring.ts';
import { groupBy } from '../model/group-by.ts';
import type { OpenPage } from '../model/open-page.ts';
import type { PatternUse } from '../model/patterns.ts';
import type { LoadedFile, LoadSummary, Recording } from '../model/recording.ts';
import type { PageNode } from '../model/snapshot.ts';
import { type Unfolded, type UnfoldStep, withFrames } from '../model/unfolding.ts';
import type { View } from '../model/view.ts';
import { maskSecrets } from './access/mask.ts';
import { maskedNode, maskedUrl } from './access/mask-data.ts';
import { BrowserInspector } from './browser-inspector.ts';
import { emulate } from './emulate.ts';
import { overlayFailure } from './error-overlay.ts';
import { takeFingerprint } from './fingerprint.ts';
import { Frames, ownKey, withFrameOwner } from './frames.ts';
import { jsonAnswers } from './json-answers.ts';
import { MarkupReader, robotsOf } from './markup/markup-reader.ts';
import { pageLang } from './page-lang.ts';
import { embeddedPdfs } from './pdf/embedded.ts';
import { takeScreenshot } from './screenshot.ts';
import type { Settler } from './settle.ts';
import type { Tab } from './tab.ts';

const LONGEST_LABEL = 100;

export interface SettledPage {
  tab: Tab;
  settler: Settler;
  secrets: Secrets;
  /** Unset unless steps were taken. */
  missedSteps?: Message[];
  patterns: PatternUse[];
  isAsServed: boolean;
  ignoreText: string[];
  /** Gives the tab back. */
  release(): Promise<void>;
}

async function filesOf({ tab, secrets }: SettledPage, type: 'stylesheet' | 'font'): Promise<LoadedFile[]> {
  const digests = await tab.bounded(tab.resources.digestsOf(type));
  return [...digests].map(([url, digest]) => ({ url: maskedUrl(url, secrets), digest }));
}

async function summaryOf(page: SettledPage): Promise<LoadSummary> {
  const { tab, settler, secrets, missedSteps } = page;
  const [{ language, loginForm, overlay, embeds, robots, animates, scrolling, lacksRows }, stylesheets, fingerprint] =
    await Promise.all([
      tab.call('readSummary'),
      filesOf(page, 'stylesheet'),
      // Where the pointer was left is in no fingerprint.
      missedSteps ? undefined : takeFingerprint(tab),
    ]);
  if (overlay) throw overlayFailure(tab.side, overlay, secrets);
  if (lacksRows) settler.note('unreached', say('note.rows-cut'));
  return {
    url: tab.page.url(),
    notes: settler.notes,
    missedSteps: missedSteps ?? [],
    patterns: page.patterns.length ? page.patterns : undefined,
    lang: pageLang(language),
    loginForm,
    robots: await robotsOf(tab, robots, secrets),
    embedded: await embeddedPdfs(tab, embeds, secrets),
    isAsServed: page.isAsServed || undefined,
    animates: animates || undefined,
    stylesheets,
    scripts: tab.resources.urlsOf('script').map((url) => maskedUrl(url, secrets)),
    scrolling,
    fingerprint,
  };
}

export class BrowserPage implements OpenPage {
  readonly inspector: BrowserInspector;
  private readonly frames: Frames;
  /** Holds until the page is edited. */
  private latest?: Recording;

  private constructor(
    private readonly page: SettledPage,
    readonly summary: LoadSummary,
  ) {
    this.frames = new Frames(page.tab);
    const markup = new MarkupReader(page.tab, this.frames, page.secrets, page.ignoreText);
    this.inspector = new BrowserInspector(page.tab, this.frames, page.secrets, markup);
  }

  static async open(page: SettledPage): Promise<BrowserPage> {
    return new BrowserPage(page, await summaryOf(page));
  }

  jsonAnswers() {
    return jsonAnswers(this.page.tab);
  }

  /** The HTML of what a crawl reads, as scripts have drawn it, in shadow trees too. */
  linksAndFields(): Promise<string> {
    const { tab } = this.page;
    const elements = tab.page.locator('base, meta[name], a[href], area[href], input:visible');
    return tab.bounded(elements.evaluateAll((all) => all.map((each) => each.outerHTML).join('')));
  }

  async record(withPicture: boolean): Promise<Recording> {
    if (this.latest && withPicture === !!this.latest.screenshot) return this.latest;
    const { tab, secrets } = this.page;
    const { snapshot, shown } = await this.frames.read();
    const [screenshot, fonts] = withPicture
      ? await Promise.all([
          takeScreenshot(tab, snapshot.size, shown),
          filesOf(this.page, 'font'),
          this.nameImages(snapshot.nodes),
        ])
      : [];
    const nodes = snapshot.nodes.map((node) => maskedNode(node, secrets));
    for (const node of nodes) node.label &&= node.label.slice(0, LONGEST_LABEL);
    this.latest = { snapshot: { ...snapshot, url: maskedUrl(snapshot.url, secrets), nodes }, screenshot, fonts };
    return this.latest;
  }

  async edit(edits: Edit[]) {
    if (!edits.length) return;
    for (const [{ frame }, own] of groupBy(edits, ({ node }) => this.frames.placementOf(node))) {
      const inFrame = own.map((each) => ({
        ...each,
        node: ownKey(each.node),
        ...(each.kind === 'order' && { children: each.children.map(ownKey) }),
      }));
      await this.page.tab.tryIn(frame, 'edit', inFrame);
    }
    await this.changed();
  }

  async unfold(step: UnfoldStep): Promise<Unfolded | undefined> {
    const { tab, settler, secrets } = this.page;
    const [own, ...others] = await tab.callEverywhere('unfold', step);
    const inFrames = others.flatMap((each) => each ?? []);
    if (!own && !inFrames.length) return undefined;
    for (const frame of step.textOnly || !inFrames.length ? [] : tab.childFrames().reverse()) {
      const hidden = await tab.tryIn(frame, 'overflowOfFrame');
      if (hidden) await withFrameOwner(tab, frame, 'growFrame', hidden);
    }
    if (own?.unlocked) {
      await settler.freeze();
      await maskSecrets(tab, secrets);
    }
    await this.changed();
    return withFrames(own, inFrames);
  }

  async show(view: View) {
    const { tab, settler, secrets } = this.page;
    await tab.call('enterView', view);
    await settler.afterScroll();
    await this.changed();
    if (await maskSecrets(tab, secrets)) await settler.repaint();
    tab.viewAt = await tab.call('scrollPosition');
  }

  async suppose(condition: Condition) {
    const { tab } = this.page;
    const isResized = condition.media.width !== tab.media.width;
    await emulate(tab, condition.media);
    // The new size reaches the page with its next frame.
    if (isResized) await tab.call('painted');
    const isForced = await this.inspector.force(await tab.call('suppose', condition));
    await this.changed();
    tab.viewAt = condition.scrolled && (await tab.call('scrollPosition'));
    return isForced;
  }

  async close() {
    await this.inspector.stop();
    await this.page.release();
  }

  private nameImages(nodes: PageNode[]) {
    const { tab } = this.page;
    const name = async ({ resource }: PageNode) => {
      if (resource?.kind === 'image' && resource.url)
        resource.digest = (await tab.resources.digest(resource.url)) || undefined;
    };
    return tab.bounded(Promise.all(nodes.filter(({ resource }) => resource).map(name)));
  }

  private async changed() {
    this.latest = undefined;
    this.inspector.pageChanged();
    await this.page.tab.callEverywhere('freeze');
    await this.page.settler.drain();
  }
}

// A settled page, kept open: its data, and the few questions that later steps may still ask of it.
import { randomUUID } from 'node:crypto';
import type { Adjustment } from '../model/adjustment.ts';
import { type Box, shift } from '../model/geometry.ts';
import type { Note } from '../model/report.ts';
import type { Cascade, Declaration, Rule, RuleQuery, Source } from '../model/rules.ts';
import type { Glyph, Screenshot, Snapshot } from '../model/snapshot.ts';
import { PROPERTIES, type Style, type Styles } from '../model/styles.ts';
import { type JoinedSnapshot, type Placement, readFrames, withFrameOwner } from './frames.ts';
import { pageLang } from './page-lang.ts';
import { type Fingerprint, takeFingerprint } from './proof.ts';
import { shoot, takeScreenshot } from './screenshot.ts';
import type { Settler } from './settle.ts';
import { Stylesheets } from './stylesheets.ts';
import type { Tab } from './tab.ts';

const CSS_URL = /url\("((?:[^"\\]|\\.)*)"\)/g;

export class Capture {
  private joined?: Promise<JoinedSnapshot>;
  private picture?: Promise<Screenshot>;
  private proof?: Promise<Fingerprint | undefined>;
  private stylesheets?: Stylesheets;

  constructor(
    private readonly tab: Tab,
    private readonly settler: Settler,
    readonly followedSteps: boolean,
    /** The steps of a state whose target this side lacks, each in words. */
    readonly missedSteps: string[],
    private readonly release: () => Promise<void>,
  ) {}

  get url(): string {
    return this.tab.page.url();
  }

  get notes(): Note[] {
    return this.settler.notes;
  }

  /** The URLs of the files of one type that the page loaded. */
  loaded(type: 'stylesheet' | 'script' | 'font'): string[] {
    return this.tab.resources.urlsOf(type);
  }

  /** Of the page as it settled, before any edit of ours. Equal fingerprints mean equal text and pixels. */
  fingerprint(): Promise<Fingerprint | undefined> {
    this.proof ??= takeFingerprint(this.tab);
    return this.proof;
  }

  /** Never fails: whatever keeps the page from answering is told by the comparison. */
  lang(): Promise<string | undefined> {
    return this.tab
      .call('readLanguage')
      .then(pageLang)
      .catch(() => undefined);
  }

  loginForm(): Promise<string | undefined> {
    return this.tab.call('readLoginForm');
  }

  rulesOfSheet(url: string) {
    return this.tab.call('readSheetRules', url);
  }

  anyMatches(selectors: string[]): Promise<boolean> {
    return this.tab.call('anyMatches', selectors);
  }

  async snapshot(): Promise<Snapshot> {
    return (await this.read()).snapshot;
  }

  screenshot(): Promise<Screenshot> {
    this.picture ??= this.read().then(({ snapshot, frames }) => takeScreenshot(this.tab, snapshot.size, frames));
    return this.picture;
  }

  async glyphsFor(nodes: number[]): Promise<Glyph[]> {
    const glyphs: Glyph[][] = [];
    for (const [{ frame, window }, own] of await this.byFrame(nodes)) {
      const found = (await this.tab.tryIn(frame, 'readGlyphs', [...own.keys()])) ?? [];
      const place = (glyph: Glyph) => shift(glyph, window?.x ?? 0, window?.y ?? 0);
      glyphs.push(found.map((glyph) => ({ ...glyph, ...place(glyph), node: own.get(glyph.node) ?? -1 })));
    }
    return glyphs.flat().sort((a, b) => a.node - b.node);
  }

  async stylesFor(nodes: number[]): Promise<Map<number, Styles>> {
    const result = new Map<number, Styles>();
    for (const [{ frame }, own] of await this.byFrame(nodes)) {
      const found = await this.tab.tryIn(frame, 'readStyles', [...own.keys()]);
      const styles = await Promise.all(found?.styles.map((values) => this.parseStyle(values)) ?? []);
      for (const [i, node] of [...own.values()].entries()) {
        result.set(node, Object.fromEntries(found?.elements[i]?.map(([pseudo, id]) => [pseudo, styles[id]]) ?? []));
      }
    }
    return result;
  }

  /** A checksum of what each image or drawing is made from; empty where only its pixels can tell. */
  async digestsFor(nodes: number[]): Promise<Map<number, string>> {
    const { snapshot } = await this.read();
    const digests = new Map<number, string>();
    for (const [{ frame }, own] of await this.byFrame(nodes)) {
      const drawings = (await this.tab.tryIn(frame, 'readDrawings', [...own.keys()])) ?? [];
      for (const [i, node] of [...own.values()].entries()) {
        const { kind, url } = snapshot.nodes[node]?.resource ?? {};
        digests.set(node, kind === 'image' && url ? await this.digestOf(url) : (drawings[i] ?? ''));
      }
    }
    return digests;
  }

  digestOf(url: string): Promise<string> {
    return this.tab.bounded(this.tab.resources.digest(url));
  }

  /** For each control that something else would take the click for, that other node. */
  async coversOf(nodes: number[]): Promise<Map<number, number>> {
    const { origins } = await this.read();
    const covers = new Map<number, number>();
    for (const [placement, own] of await this.byFrame(nodes)) {
      const found = (await this.tab.tryIn(placement.frame, 'readCovers', [...own.keys()])) ?? [];
      for (const [i, node] of [...own.values()].entries()) {
        const cover =
          (found[i] ?? -1) < 0
            ? -1
            : origins.findIndex((origin) => origin.placement === placement && origin.index === found[i]);
        if (cover >= 0) covers.set(node, cover);
      }
    }
    return covers;
  }

  /** For each property, whether giving the element that value would move anything. */
  async movesAnything(node: number, values: [property: string, value: string][]): Promise<boolean[]> {
    const origin = (await this.read()).origins[node];
    const moved = origin && (await this.tab.tryIn(origin.placement.frame, 'movesAnything', origin.index, values));
    return moved ?? values.map(() => true);
  }

  /** Nothing where the browser has no style inspector. */
  async rulesFor({ node, pseudo }: RuleQuery): Promise<Cascade | undefined> {
    const origin = (await this.read()).origins[node];
    if (!origin || !this.tab.cdp) return undefined;
    this.stylesheets ??= new Stylesheets(this.tab, this.tab.cdp);
    const ticket = randomUUID();
    await this.tab.tryIn(origin.placement.frame, 'pick', origin.index, ticket);
    return this.tab.bounded(this.stylesheets.cascadeOf(ticket, pseudo));
  }

  async sourceOf({ sheet }: Rule, declaration: Declaration): Promise<Source | undefined> {
    return sheet && this.stylesheets ? this.tab.bounded(this.stylesheets.sourceOf(sheet, declaration)) : undefined;
  }

  /** Edits the page. Its earlier snapshot and screenshot no longer hold. */
  async adjust(adjustments: Adjustment[]) {
    const { origins } = await this.read();
    const local = (node: number) => origins[node]?.index ?? -1;
    for (const [{ frame }, own] of await this.byFrame(adjustments.map(({ node }) => node))) {
      const nodes = new Set(own.values());
      const inFrame = adjustments
        .filter(({ node }) => nodes.has(node))
        .map((each) => ({
          ...each,
          node: local(each.node),
          ...(each.kind === 'order' && { children: each.children.map(local) }),
        }));
      await this.tab.tryIn(frame, 'adjust', inFrame);
    }
    await this.changed();
  }

  /** Whether an inner scroller, a frame or a dropdown keeps something out of the picture. */
  async hasFolded(): Promise<boolean> {
    return (await this.tab.callEverywhere('hasFolded')).includes(true);
  }

  /** Returns the parts of the page that it opened, if they are known. */
  async unfold(): Promise<Box[] | undefined> {
    const [panes] = await this.tab.callEverywhere('unfold');
    const frames = this.tab.childFrames().reverse();
    for (const frame of frames) {
      const hidden = await this.tab.tryIn(frame, 'overflowOfFrame');
      if (hidden) await withFrameOwner(this.tab, frame, 'growFrame', hidden);
    }
    await this.changed();
    return frames.length ? undefined : panes;
  }

  /** A PNG of one part of the page. */
  async glimpse(box: Box): Promise<Uint8Array> {
    return (await shoot(this.tab, box, true)).png;
  }

  async close() {
    if (this.stylesheets) await this.tab.bounded(this.stylesheets.stop()).catch(() => this.tab.close());
    await this.release();
  }

  private async changed() {
    this.joined = undefined;
    this.picture = undefined;
    await this.tab.callEverywhere('freeze');
    await this.settler.repaint();
  }

  private read() {
    this.joined ??= readFrames(this.tab);
    return this.joined;
  }

  private async parseStyle(joined: string): Promise<Style> {
    const urls = [...joined.matchAll(CSS_URL)].map(([, url = '']) => url);
    const digests = await Promise.all(urls.map((url) => this.digestOf(url)));
    const values = joined.replace(CSS_URL, () => `url(${digests.shift()})`).split('\0');
    return Object.fromEntries(PROPERTIES.map((name, i) => [name, values[i] ?? '']));
  }

  /** For each frame, its own index of each node → the snapshot's. */
  private async byFrame(nodes: number[]): Promise<Map<Placement, Map<number, number>>> {
    const { origins } = await this.read();
    const groups = new Map<Placement, Map<number, number>>();
    for (const node of nodes) {
      const origin = origins[node];
      if (origin) groups.set(origin.placement, (groups.get(origin.placement) ?? new Map()).set(origin.index, node));
    }
    return groups;
  }
}

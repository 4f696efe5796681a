// Answers an inspector's questions from the open page.

import { randomUUID } from 'node:crypto';
import { isRepainted } from '../compare/pixels/repaint.ts';
import type { Secrets } from '../config/access/secrets.ts';
import type { ForcedClasses, Outline } from '../model/exploring.ts';
import { type Box, type Size, shift } from '../model/geometry.ts';
import { groupBy } from '../model/group-by.ts';
import type { ImageSlot } from '../model/images.ts';
import type { Inspector, Trial } from '../model/open-page.ts';
import type { Declaration } from '../model/rules.ts';
import type { NodeKey } from '../model/snapshot.ts';
import { PROPERTIES, type Pseudo, type Style, type Styles, type TrialValues } from '../model/styles.ts';
import { maskedValues } from './access/mask-data.ts';
import { type Frames, ownKey, type Placement } from './frames.ts';
import { decodedImage, shownImages } from './images.ts';
import type { MarkupReader } from './markup/markup-reader.ts';
import { readOutline } from './outline/outline.ts';
import { hashOf } from './resources.ts';
import { shoot } from './screenshot.ts';
import { countServed, isSheetServedAgain } from './served-again.ts';
import { Stylesheets } from './stylesheets.ts';
import type { Tab } from './tab.ts';

const CSS_URL = /url\("((?:[^"\\]|\\.)*)"\)/g;
/** A layer is left out of one picture in several hundred, which must not make a cause of a bystander. */
const PICTURED_TRIES = 2;
const SIZE_LIMIT = /^(min|max)-(width|height)$/;

export class BrowserInspector implements Inspector {
  private stylesheets?: Stylesheets;
  private outlined?: Promise<Outline>;
  /** Digests of parts of the page as they look without a trial. */
  private readonly untried = new Map<string, string>();

  constructor(
    private readonly tab: Tab,
    private readonly frames: Frames,
    private readonly secrets: Secrets,
    private readonly markup: MarkupReader,
  ) {}

  markupOf() {
    return this.markup.markup();
  }

  accessibilityOf() {
    return this.markup.accessibility();
  }

  fileDigestOf(url: string) {
    return this.markup.fileDigest(url);
  }

  glyphsOf(runs: NodeKey[]) {
    return this.byFrame(runs, [], async ({ frame, window }, keys) =>
      (await this.tab.tryIn(frame, 'readGlyphs', keys))?.map((glyphs) =>
        glyphs.map((glyph) => ({ ...glyph, ...shift(glyph, window?.x ?? 0, window?.y ?? 0) })),
      ),
    );
  }

  stylesOf(elements: NodeKey[]) {
    return this.byFrame<Styles>(elements, {}, async ({ frame }, keys) => {
      const found = await this.tab.tryIn(frame, 'readStyles', keys);
      const styles = await Promise.all(found?.styles.map((values) => this.parseStyle(values)) ?? []);
      return found?.elements.map((own) => Object.fromEntries(own.map(([pseudo, id]) => [pseudo, styles[id]])));
    });
  }

  lengthsOf(elements: NodeKey[]) {
    return this.byFrame<Styles>(elements, {}, ({ frame }, keys) => this.tab.tryIn(frame, 'readLengths', keys));
  }

  imagesOf(elements: NodeKey[]) {
    return this.byFrame(elements, [], ({ frame }, keys) => shownImages(this.tab, frame, keys));
  }

  decodedImage(element: NodeKey, slot: ImageSlot, size?: Size) {
    return decodedImage(this.tab, this.frames.placementOf(element).frame, ownKey(element), slot, size);
  }

  shapesOf(drawings: NodeKey[]) {
    return this.byFrame(drawings, [], async ({ frame }, keys) =>
      (await this.tab.tryIn(frame, 'readShapes', keys))?.map((shapes) =>
        shapes.map((shape) => ({ ...shape, attributes: maskedValues(shape.attributes, this.mask) })),
      ),
    );
  }

  coversOf(controls: NodeKey[]) {
    return this.byFrame<NodeKey | null>(controls, null, async (placement, keys) =>
      (await this.tab.tryIn(placement.frame, 'readCovers', keys))?.map((cover) =>
        cover === null ? null : this.frames.keyIn(placement, cover),
      ),
    );
  }

  async conductOf(elements: NodeKey[]) {
    const found = await this.tab.call('readConduct', elements);
    return found.map((each) => each && { ...each, source: each.source && this.mask(each.source) });
  }

  countServed(texts: string[]) {
    return countServed(this.tab, texts);
  }

  async isSheetServedAgain(digest: string) {
    // The style inspector takes a sheet's text from the cache, where the new request would take its place.
    if (!(await this.styleInspector())) return undefined;
    return isSheetServedAgain(this.tab, digest);
  }

  async digestBesideText() {
    const { page } = this.tab;
    return page.frames().length > 1 ? undefined : this.tab.call('digestBesideText', new URL(page.url()).origin);
  }

  outline() {
    this.outlined ??= readOutline(this.tab, this.secrets);
    return this.outlined;
  }

  pageChanged() {
    this.outlined = undefined;
    this.untried.clear();
  }

  /** Tells whether the browser can. */
  async force(pseudoClasses: ForcedClasses): Promise<boolean> {
    if (!pseudoClasses.length && !this.stylesheets) return true;
    const stylesheets = await this.styleInspector();
    if (stylesheets) await this.tab.bounded(stylesheets.force(pseudoClasses));
    return !!stylesheets;
  }

  async rulesOf(element: NodeKey, pseudo: Pseudo) {
    const stylesheets = await this.styleInspector();
    if (!stylesheets) return undefined;
    const ticket = randomUUID();
    await this.tab.tryIn(this.frames.placementOf(element).frame, 'pick', ownKey(element), ticket);
    const cascade = await this.tab.bounded(stylesheets.cascadeOf(ticket, pseudo));
    return cascade?.map((rules) =>
      rules.map((rule) => ({
        ...rule,
        selector: this.mask(rule.selector),
        matching: rule.matching && this.mask(rule.matching),
        declarations: rule.declarations.map((each) => ({ ...each, value: this.mask(each.value) })),
      })),
    );
  }

  async sourceOf(sheet: string, declaration: Declaration) {
    const source = this.stylesheets && (await this.tab.bounded(this.stylesheets.sourceOf(sheet, declaration)));
    return source && { ...source, file: this.mask(source.file), text: source.text && this.mask(source.text) };
  }

  changesAnything(trial: Trial, box: Box, beforehand: Trial[]): Promise<boolean | undefined> {
    const place = JSON.stringify([box, beforehand]);
    // A frame of another origin is painted only while it is in view.
    const canLook = !this.frames.placementOf(trial.element).foreign;
    const tryOut = async (times: number): Promise<boolean | undefined> => {
      const seen = await this.during([trial], async (moves) =>
        moves === false && canLook ? this.pictureOf(box) : moves || undefined,
      );
      if (typeof seen !== 'object') return seen;
      // Most trials change nothing, and an element has several.
      if (this.untried.get(place) === hashOf(seen)) return false;
      const untried = await this.pictureOf(box);
      this.untried.set(place, hashOf(untried));
      return (await isRepainted(trial.values, [seen, untried], box)) && (times === 1 || tryOut(times - 1));
    };
    return this.during(beforehand, async () => !(await this.isIdleLimit(trial)) && tryOut(PICTURED_TRIES));
  }

  async movesWith(element: NodeKey, values: TrialValues, watched: NodeKey[]) {
    const placement = this.frames.placementOf(element);
    if (watched.some((each) => this.frames.placementOf(each) !== placement)) return undefined;
    return this.tab.tryIn(placement.frame, 'movesWith', ownKey(element), values, watched.map(ownKey));
  }

  async pixelsOf(box: Box) {
    return hashOf(await this.pictureOf(box));
  }

  async filmOf(ownFrames: boolean) {
    return this.tab.call('readFilm', ownFrames);
  }

  async stop() {
    if (this.stylesheets) await this.tab.bounded(this.stylesheets.stop()).catch(() => this.tab.close());
  }

  private async styleInspector(): Promise<Stylesheets | undefined> {
    const { tab } = this;
    this.stylesheets ??= tab.cdp && new Stylesheets(tab, tab.cdp);
    if (this.stylesheets) await tab.bounded(this.stylesheets.started);
    return this.stylesheets;
  }

  /** A limit on size acts only through the size, so no picture is needed to tell that it does not. */
  private async isIdleLimit({ element, pseudo, values }: Trial) {
    if (pseudo || !values.every(([name]) => SIZE_LIMIT.test(name))) return false;
    const [move] = (await this.movesWith(element, values, [element])) ?? [];
    return !!move && Object.values(move).every((length) => length === 0);
  }

  private async pictureOf(box: Box) {
    return (await shoot(this.tab, box)).png;
  }

  /** `look` is told whether the last of the trials has moved anything. */
  private async during<T>([first, ...rest]: Trial[], look: (moves?: boolean) => Promise<T>): Promise<T> {
    if (!first) return look();
    const { frame } = this.frames.placementOf(first.element);
    const moves = await this.tab.tryIn(frame, 'beginTrial', ownKey(first.element), first.pseudo, first.values);
    const seen = rest.length ? this.during(rest, look) : look(moves);
    return seen.finally(() => moves !== undefined && this.tab.tryIn(frame, 'endTrial'));
  }

  private readonly mask = (text: string) => this.secrets.mask(text);

  private async parseStyle(joined: string): Promise<Style> {
    const urls = [...joined.matchAll(CSS_URL)].map(([, url = '']) => url);
    const digests = urls.length
      ? await this.tab.bounded(Promise.all(urls.map((url) => this.tab.resources.digest(url))))
      : [];
    const values = joined.replace(CSS_URL, () => `url(${digests.shift()})`).split('\0');
    const style: Style = {};
    for (const [i, name] of PROPERTIES.entries()) style[name] = this.mask(values[i] ?? '');
    return style;
  }

  /** Asks each frame about its own nodes. `gone` is the answer for those of a frame that has gone. */
  private async byFrame<Answer>(
    nodes: NodeKey[],
    gone: NoInfer<Answer>,
    ask: (placement: Placement, keys: number[]) => Promise<Answer[] | undefined>,
  ): Promise<Answer[]> {
    const answers = new Map<NodeKey, Answer | undefined>();
    for (const [placement, own] of groupBy(nodes, (node) => this.frames.placementOf(node))) {
      const found = await ask(placement, own.map(ownKey));
      for (const [i, node] of own.entries()) answers.set(node, found?.[i]);
    }
    return nodes.map((node) => answers.get(node) ?? gone);
  }
}

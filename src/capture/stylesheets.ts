// The browser's view of a page's stylesheets: the rules of an element, and where each is written.

import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import type { Protocol } from 'devtools-protocol';
import type { ForcedClasses } from '../model/exploring.ts';
import { percentDecoded } from '../model/percent-decoded.ts';
import type { Cascade, Declaration, Source } from '../model/rules.ts';
import type { Pseudo } from '../model/styles.ts';
import { readCascade } from './rules.ts';
import type { Session } from './sessions.ts';
import { API_KEY, type Tab } from './tab.ts';

const MAX_QUOTED_LINE = 300;
const MAX_MAP_BYTES = 30_000_000;

type Header = Protocol.CSS.CSSStyleSheetHeader;

const longhandsByName = new Map<string, string[]>();

const pathOf = (url: string) => percentDecoded(URL.canParse(url) ? new URL(url).pathname : url);

function lineOf(content: string | null | undefined, index: number): string | undefined {
  const line = content?.split(/\r\n|[\r\n]/)[index]?.trim();
  return line && line.length <= MAX_QUOTED_LINE ? line : undefined;
}

export class Stylesheets {
  private readonly headers = new Map<string, Header>();
  private readonly texts = new Map<string, string>();
  private readonly contexts = new Set<number>();
  private readonly maps = new Map<string, Promise<TraceMap | undefined>>();
  private readonly nodeIds = new Map<number, number>();
  private forced = new Map<number, string[]>();
  /** Nothing may be asked before this. */
  readonly started: Promise<void>;

  constructor(
    private readonly tab: Tab,
    private readonly cdp: Session,
  ) {
    this.started = this.start();
  }

  /** The rules of the element that some frame has last picked under this ticket. */
  async cascadeOf(ticket: string, pseudo: Pseudo): Promise<Cascade | undefined> {
    for (const contextId of this.contexts) {
      const expression = `globalThis.${API_KEY}?.picked(${JSON.stringify(ticket)})`;
      const found = await this.cdp.send('Runtime.evaluate', { expression, contextId }).catch(() => undefined);
      if (found?.result.subtype === 'node' && found.result.objectId) {
        return readCascade(this.cdp, found.result.objectId, pseudo, (names) => this.expand(names));
      }
    }
    return undefined;
  }

  /** In place of those forced before. */
  async force(pseudoClasses: ForcedClasses) {
    const [before, now] = [this.forced, new Map(pseudoClasses)];
    this.forced = now;
    const set = async (element: number, forcedPseudoClasses: string[]) =>
      this.cdp.send('CSS.forcePseudoState', { nodeId: await this.nodeIdOf(element), forcedPseudoClasses });
    // An element that was taken out as noise is no longer known.
    await Promise.allSettled([...before.keys()].filter((each) => !now.has(each)).map((each) => set(each, [])));
    await Promise.all(
      pseudoClasses.map(([element, names]) => before.get(element)?.join() === names.join() || set(element, names)),
    );
  }

  async sourceOf(styleSheetId: string, { line, column = 0 }: Declaration): Promise<Source | undefined> {
    const header = this.headers.get(styleSheetId);
    // A sheet that a script made has no file.
    if (!header || line === undefined || !(header.sourceURL || header.sourceMapURL)) return undefined;
    const map = header.sourceMapURL ? await this.mapOf(header) : undefined;
    const original = map && originalPositionFor(map, { line: line + 1, column });
    if (map && original?.source) {
      const text = lineOf(sourceContentFor(map, original.source), original.line - 1);
      return { file: pathOf(original.source), line: original.line, text };
    }
    if (!header.sourceURL || header.sourceURL.startsWith('data:')) return undefined;
    const text = this.texts.get(styleSheetId) ?? (await this.cdp.send('CSS.getStyleSheetText', { styleSheetId })).text;
    this.texts.set(styleSheetId, text);
    return { file: pathOf(header.sourceURL), line: header.startLine + line + 1, text: lineOf(text, line) };
  }

  async stop() {
    this.cdp.off('DOM.childNodeRemoved', this.onRemoval);
    this.cdp.off('CSS.styleSheetAdded', this.onSheet).off('Runtime.executionContextCreated', this.onContext);
    await Promise.allSettled(
      (['CSS.disable', 'DOM.disable', 'Runtime.disable'] as const).map((method) => this.cdp.send(method)),
    );
  }

  /** The inspector drops the number of a node that is moved, as an edit may do. */
  private readonly onRemoval = () => {
    this.nodeIds.clear();
    for (const element of this.forced.keys()) this.forced.set(element, []);
  };

  private readonly onSheet = ({ header }: Protocol.CSS.StyleSheetAddedEvent) =>
    void this.headers.set(header.styleSheetId, header);

  private readonly onContext = ({ context }: Protocol.Runtime.ExecutionContextCreatedEvent) =>
    void (context.name || this.contexts.add(context.id));

  private async start() {
    this.tab.resources.known.wereInspected = true;
    this.cdp.on('DOM.childNodeRemoved', this.onRemoval);
    this.cdp.on('CSS.styleSheetAdded', this.onSheet).on('Runtime.executionContextCreated', this.onContext);
    await Promise.all((['Runtime.enable', 'DOM.enable', 'CSS.enable'] as const).map((method) => this.cdp.send(method)));
    await this.cdp.send('DOM.getDocument', { depth: 0 });
  }

  private async nodeIdOf(element: number): Promise<number> {
    const known = this.nodeIds.get(element);
    if (known) return known;
    const { result } = await this.cdp.send('Runtime.evaluate', { expression: `${API_KEY}.forcedElement(${element})` });
    const { nodeId } = await this.cdp.send('DOM.requestNode', { objectId: result.objectId ?? '' });
    this.nodeIds.set(element, nodeId);
    return nodeId;
  }

  private async expand(names: string[]) {
    const unknown = names.filter((name) => !longhandsByName.has(name) && !name.startsWith('--'));
    const found = unknown.length ? await this.tab.call('longhandsOf', unknown) : [];
    for (const [i, name] of unknown.entries()) longhandsByName.set(name, found[i] ?? []);
    return (name: string) => longhandsByName.get(name) ?? [];
  }

  private mapOf({ sourceMapURL = '', sourceURL }: Header): Promise<TraceMap | undefined> {
    const load = async () => {
      const url = new URL(sourceMapURL, sourceURL || this.tab.page.url());
      // Fetched from inside the page, where `resolve` and its credentials apply.
      const text =
        url.protocol === 'data:'
          ? await (await fetch(url)).text()
          : await this.tab.call('fetchText', url.href, MAX_MAP_BYTES);
      return new TraceMap(text.replace(/^\)\]\}'.*\n/, ''), url.protocol === 'data:' ? sourceURL : url.href);
    };
    const key = `${sourceURL} ${sourceMapURL}`;
    // A missing or broken map leaves the stylesheet's own line.
    const map = this.maps.get(key) ?? load().catch(() => undefined);
    this.maps.set(key, map);
    return map;
  }
}

// Changes an accepted file in place, so that its comments, order and other entries stay.
import { existsSync, readFileSync } from 'node:fs';
import { isNode, isScalar, isSeq, Scalar, visit, YAMLMap, YAMLSeq } from 'yaml';
import { type Acceptance, type Outcome, outcomeKey } from '../../model/acceptance.ts';
import { InputError } from '../../model/input-error.ts';
import type { BreakageKind } from '../../model/report.ts';
import { ACCEPTED_VERSION, parseAccepted, plainId, plainKey, readAccepted } from './accepted-file.ts';
import { shownPath } from './text-file.ts';
import { updateFile } from './update-file.ts';

const HEADING = ' Changes that pageparity lists but does not fail on. `pageparity accept` adds to this file.';

/** Unquoted, other tools would read an id such as 12e4567890 as a number. */
const quoted = (text: string) => Object.assign(new Scalar(text), { type: Scalar.QUOTE_SINGLE });

/** The list at `key`, made one if it was blank or written as a single value. */
function listAt(map: YAMLMap, key: string): YAMLSeq {
  const node = map.get(key, true) as unknown;
  if (isSeq(node)) return node;
  const list = new YAMLSeq();
  if (isScalar(node) && !node.value) list.commentBefore = [node.commentBefore, node.comment].filter(Boolean).join('\n');
  else if (node) list.add(node);
  map.set(key, list);
  return list;
}

const breakageOf = ({ breakage = {} }: Acceptance) => Object.entries(breakage) as [BreakageKind, string[]][];

const idOf = (node: YAMLMap) => plainId(String(node.get('id')));

/** The part of it that concerns these pages. */
function narrowed(entry: Acceptance, pages: string[]): Acceptance {
  const breakage = breakageOf(entry).map(([kind, keys]) => [kind, keys.filter((key) => pages.includes(key))]);
  return { ...entry, pages, breakage: Object.fromEntries(breakage) };
}

interface Placed {
  entry: Acceptance;
  node: YAMLMap;
}

export class AcceptedEditor {
  private readonly document;
  private readonly list: YAMLSeq;

  constructor(private readonly path: string) {
    this.document = (existsSync(path) ? readAccepted(path) : parseAccepted('', path)).document;
    visit(this.document, {
      Alias: () => {
        throw new InputError(`${shownPath(path)}: an edit would spread through its YAML references. Write them out.`);
      },
    });
    if (!(this.document.contents instanceof YAMLMap)) {
      this.document.contents = this.document.createNode({ version: String(ACCEPTED_VERSION) });
      this.document.commentBefore ??= HEADING;
    }
    this.list = listAt(this.document.contents as YAMLMap, 'accepted');
    this.list.flow = false;
  }

  private get text() {
    return this.document.toString({ lineWidth: 0, flowCollectionPadding: false });
  }

  private get nodes() {
    return this.list.items as YAMLMap[];
  }

  get ids(): string[] {
    return [...new Set(this.nodes.map(idOf))];
  }

  entriesOf(id: string): Placed[] {
    const nodes = this.nodes.filter((node) => idOf(node) === id);
    const source = JSON.stringify({ version: ACCEPTED_VERSION, accepted: nodes });
    const { entries } = parseAccepted(source, shownPath(this.path));
    return entries.map((entry, index) => ({ entry, node: nodes[index] as YAMLMap }));
  }

  /** Returns whether it accepts anything that the file did not. It replaces another outcome on its pages. */
  add(wanted: Acceptance): boolean {
    const others = this.entriesOf(wanted.id).filter(
      ({ entry }) => wanted.outcome && outcomeKey(entry.outcome) !== outcomeKey(wanted.outcome),
    );
    // An entry of a run with other checks is for what those can see, unless it has no outcome at all.
    const replaced = others.filter(({ entry }) => entry.only === wanted.only || !entry.outcome);
    const rebound = replaced.map((placed) => this.rebind(placed, wanted)).includes(true);
    return this.extend(wanted) || rebound;
  }

  /** Gives its outcome to the entries that have none, on the pages that they share. Returns whether there were any. */
  bind(seen: Acceptance): boolean {
    const unbound = this.entriesOf(seen.id).filter(({ entry }) => seen.outcome && !entry.outcome);
    return unbound
      .map((placed) => this.rebind(placed, { ...placed.entry, outcome: seen.outcome, pages: seen.pages }))
      .includes(true);
  }

  private rebind({ entry, node }: Placed, wanted: Acceptance): boolean {
    const pages = entry.pages.filter((key) => wanted.pages.includes(key));
    if (!pages.length) return false;
    const { outcome = {}, summary = entry.summary, reason = entry.reason } = wanted;
    if (pages.length < entry.pages.length) {
      this.takeOut({ entry, node }, new Set(pages));
      this.extend({ ...narrowed(entry, pages), outcome, summary, reason });
      return true;
    }
    if (summary && summary !== entry.summary) node.set('summary', quoted(summary));
    if (reason && reason !== entry.reason) node.set('reason', quoted(reason));
    this.setOutcome(node, outcome);
    return true;
  }

  private setOutcome(node: YAMLMap, outcome: Outcome) {
    const map = new YAMLMap();
    for (const [aspect, value] of Object.entries(outcome)) map.set(aspect, quoted(value));
    node.set('outcome', map);
    this.document.set('version', String(ACCEPTED_VERSION));
  }

  private extend(wanted: Acceptance): boolean {
    const { id, only, reason, outcome } = wanted;
    const own = this.entriesOf(id).filter(
      ({ entry }) => entry.only === only && outcomeKey(entry.outcome) === outcomeKey(outcome),
    );
    const lacking = (keys: string[], keysOf: (entry: Acceptance) => string[] | undefined, among = own) => {
      const present = new Set(among.flatMap(({ entry }) => keysOf(entry) ?? []));
      return keys.filter((key) => !present.has(key));
    };
    const breakage = breakageOf(wanted)
      .map(([kind, keys]) => [kind, lacking(keys, (entry) => entry.breakage?.[kind])] as const)
      .filter(([, keys]) => keys.length);
    const pages = new Set([...lacking(wanted.pages, (entry) => entry.pages), ...breakage.flatMap(([, keys]) => keys)]);
    if (!pages.size) {
      if (reason) for (const { node } of own) node.set('reason', quoted(reason));
      return false;
    }

    // Pages that are accepted for another reason get an entry of their own.
    const alike = own.filter(({ entry }) => !reason || entry.reason === reason).slice(0, 1);
    const node = alike[0]?.node ?? this.insert(wanted);
    for (const key of lacking([...pages], (entry) => entry.pages, alike)) listAt(node, 'pages').add(new Scalar(key));
    for (const [kind, keys] of breakage) {
      if (!(node.get('breakage') instanceof YAMLMap)) node.set('breakage', new YAMLMap());
      for (const key of keys) listAt(node.get('breakage') as YAMLMap, kind).add(new Scalar(key));
    }
    return true;
  }

  /** In the order of the ids, so that two branches seldom add at the same line. */
  private insert({ id, summary, reason, only, outcome }: Acceptance): YAMLMap {
    const node = new YAMLMap();
    for (const [key, value] of Object.entries({ id, summary, reason, only })) if (value) node.set(key, quoted(value));
    if (outcome) this.setOutcome(node, outcome);
    const before = this.nodes.findIndex((each) => idOf(each) > id);
    // A comment above the first entry belongs to the list, and would end up above the new one.
    const index = before < 0 ? this.list.items.length : Math.max(before, this.list.commentBefore ? 1 : 0);
    this.list.items.splice(index, 0, node);
    return node;
  }

  /** Takes pages out of the entries for that check. Returns those that were there. */
  drop({ id, only, pages }: Acceptance): string[] {
    const own = this.entriesOf(id).filter(({ entry }) => entry.only === only);
    return [...new Set(own.flatMap((placed) => this.takeOut(placed, new Set(pages))))];
  }

  /** Takes pages out of an entry, and the entry out with its last page. Returns those that were there. */
  takeOut({ entry, node }: Placed, pages: Set<string>): string[] {
    const present = entry.pages.filter((key) => pages.has(key));
    if (!present.length) return [];
    const prune = (map: YAMLMap, key: string) => {
      const list = listAt(map, key);
      list.items = list.items.filter((item) => !(isScalar(item) && pages.has(plainKey(String(item.value)))));
      if (!list.items.length) map.delete(key);
    };
    prune(node, 'pages');
    const breakage = node.get('breakage') as YAMLMap;
    for (const [kind] of breakageOf(entry)) prune(breakage, kind);
    if (isNode(breakage) && !breakage.items?.length) node.delete('breakage');
    if (!node.has('pages')) this.list.items.splice(this.list.items.indexOf(node), 1);
    return present;
  }

  /** With the line ends that the file has. */
  content(): string {
    // What could not be read again is not written.
    parseAccepted(this.text, shownPath(this.path));
    const hasCrLf = existsSync(this.path) && readFileSync(this.path).includes('\r\n');
    return hasCrLf ? this.text.replaceAll('\n', '\r\n') : this.text;
  }
}

/** Reads, edits and writes the file while no other process does. `edit` tells whether there is anything to write. */
export function editAccepted(path: string, edit: (file: AcceptedEditor) => boolean): void {
  try {
    updateFile(path, () => {
      const file = new AcceptedEditor(path);
      return edit(file) ? file.content() : undefined;
    });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new InputError(
      `Cannot write ${shownPath(path)} (${code}); it is as it was. Check its folder's permissions and free space.`,
    );
  }
}

// Joins the snapshots of a page's frames into one, in which a node's key also names its frame.
import type { Frame } from 'playwright-core';
import type { InPageApi } from '../in-page/main.ts';
import { type Box, intersection, shift } from '../model/geometry.ts';
import type { NodeKey, PageNode, Snapshot } from '../model/snapshot.ts';
import { API_KEY, type Tab } from './tab.ts';

export interface Placement {
  frame: Frame;
  /** The frame's own viewport, in the page. Unset for the main frame. */
  window?: Box;
  /** The browser paints such a frame only while it is in view. */
  foreign: boolean;
  /** The element that holds it. Unset for the main frame. */
  owner?: NodeKey;
}

const KEYS_A_FRAME = 2 ** 24;

/** A node's key within its own frame. */
export const ownKey = (key: NodeKey) => key % KEYS_A_FRAME;

/** Calls the API of a frame's parent with the frame's element. Nothing comes back if the frame has gone. */
export function withFrameOwner<Name extends 'describeFrame' | 'growFrame'>(
  tab: Tab,
  frame: Frame,
  name: Name,
  argument = 0,
) {
  const call = async () => {
    const element = await frame.frameElement();
    return element.evaluate((owner, [key, method, value]) => Reflect.get(window, key)[method](owner, value), [
      API_KEY,
      name,
      argument,
    ] as const);
  };
  return tab.bounded<ReturnType<InPageApi[Name]> | undefined>(call().catch(() => undefined));
}

type Entry = { node: PageNode; parent?: Entry };

export class Frames {
  /** A frame keeps its number from one reading to the next. */
  private readonly placements: Placement[] = [];
  /** Those of the page's own origin in the last reading, the main one first. */
  own: Placement[] = [];

  constructor(private readonly tab: Tab) {}

  placementOf(key: NodeKey): Placement {
    return this.placements[Math.floor(key / KEYS_A_FRAME)] as Placement;
  }

  /** The key that the page knows a frame's node by. */
  keyIn(placement: Placement, own: number): NodeKey {
    return this.placements.indexOf(placement) * KEYS_A_FRAME + own;
  }

  /** `shown` has the frames that are in the snapshot, the main one first. */
  async read(): Promise<{ snapshot: Snapshot; shown: Placement[] }> {
    const shown: Placement[] = [];
    const top = await this.tab.call('readSnapshot');
    const entries = await this.entriesOf({ frame: this.tab.page.mainFrame(), foreign: false }, top.nodes, shown);
    this.own = shown.filter(({ foreign }) => !foreign);
    const positions = new Map(entries.map((entry, i) => [entry, i]));
    for (const { node, parent } of entries) node.parent = parent ? (positions.get(parent) ?? -1) : -1;
    return { snapshot: { ...top, nodes: entries.map(({ node }) => node) }, shown };
  }

  private async entriesOf(
    placement: Placement,
    nodes: PageNode[],
    shown: Placement[],
    owner?: Entry,
  ): Promise<Entry[]> {
    const { tab, placements } = this;
    const known = placements.findIndex(({ frame }) => frame === placement.frame);
    placements[known < 0 ? placements.length : known] = placement;
    shown.push(placement);
    const { x = 0, y = 0 } = placement.window ?? {};
    const first = this.keyIn(placement, 0);
    const own: Entry[] = [];
    for (const [index, node] of nodes.entries()) {
      node.key += first;
      if (placement.window) node.box = intersection(shift(node.box, x, y), placement.window);
      if (owner && index === 0) node.enclosed = true;
      own.push({ node, parent: own[node.parent] ?? owner });
    }
    const inner = new Map<Entry, Entry[]>();
    for (const frame of tab.childFrames(placement.frame)) {
      const found = await withFrameOwner(tab, frame, 'describeFrame');
      const entry = found && own.find(({ node }) => node.key === first + found.key);
      if (!entry || entry.node.hidden || entry.node.box.width <= 1 || entry.node.box.height <= 1) continue;
      const content = await tab.tryIn(frame, 'readSnapshot');
      const child = {
        frame,
        window: shift(found.window, x, y),
        foreign: found.foreign || placement.foreign,
        owner: entry.node.key,
      };
      inner.set(entry, await this.entriesOf(child, content?.nodes ?? [], shown, entry));
    }
    return inner.size ? own.flatMap((entry) => [entry, ...(inner.get(entry) ?? [])]) : own;
  }
}

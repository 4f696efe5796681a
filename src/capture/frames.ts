// Joins the snapshots of a page's frames into one, and remembers which frame each node came from.
import type { Frame } from 'playwright-core';
import { type Box, shift } from '../model/geometry.ts';
import type { PageNode, Snapshot } from '../model/snapshot.ts';
import { API_KEY, type Tab } from './tab.ts';

export interface Placement {
  frame: Frame;
  /** The frame's own viewport, in the page. Unset for the main frame. */
  window?: Box;
  /** The browser paints such a frame only while it is in view. */
  foreign: boolean;
}

export interface JoinedSnapshot {
  snapshot: Snapshot;
  frames: Placement[];
  /** For each node, its frame and its index there. */
  origins: { placement: Placement; index: number }[];
}

interface Owner {
  index: number;
  window: Box;
  foreign: boolean;
}

async function ownerOf(tab: Tab, frame: Frame): Promise<Owner | undefined> {
  const describe = async () => {
    const element = await frame.frameElement();
    // biome-ignore lint/suspicious/noExplicitAny: this runs in the page, where the API hangs on window
    return element.evaluate((owner, key) => (window as any)[key].describeFrame(owner) as Owner | undefined, API_KEY);
  };
  return tab.bounded(describe().catch(() => undefined));
}

type Entry = { node: PageNode; origin: JoinedSnapshot['origins'][number]; parent?: Entry };

export async function readFrames(tab: Tab): Promise<JoinedSnapshot> {
  const frames: Placement[] = [];

  async function entriesOf(placement: Placement, nodes: PageNode[], owner?: Entry): Promise<Entry[]> {
    frames.push(placement);
    const { x = 0, y = 0 } = placement.window ?? {};
    const own: Entry[] = [];
    for (const [index, node] of nodes.entries()) {
      if (owner) node.box = shift(node.box, x, y);
      if (owner && index === 0) node.enclosed = true;
      own.push({ node, origin: { placement, index }, parent: own[node.parent] ?? owner });
    }
    const inner = new Map<Entry, Entry[]>();
    for (const frame of tab.childFrames(placement.frame)) {
      const found = await ownerOf(tab, frame);
      const entry = found && own[found.index];
      if (!entry || entry.node.hidden || entry.node.box.width <= 1 || entry.node.box.height <= 1) continue;
      const content = await tab.tryIn(frame, 'readSnapshot');
      const child = { frame, window: shift(found.window, x, y), foreign: found.foreign || placement.foreign };
      inner.set(entry, await entriesOf(child, content?.nodes ?? [], entry));
    }
    return inner.size ? own.flatMap((entry) => [entry, ...(inner.get(entry) ?? [])]) : own;
  }

  const top = await tab.call('readSnapshot');
  const entries = await entriesOf({ frame: tab.page.mainFrame(), foreign: false }, top.nodes);
  const positions = new Map(entries.map((entry, i) => [entry, i]));
  for (const { node, parent } of entries) node.parent = parent ? (positions.get(parent) ?? -1) : -1;
  return {
    snapshot: { ...top, nodes: entries.map(({ node }) => node) },
    frames,
    origins: entries.map(({ origin }) => origin),
  };
}

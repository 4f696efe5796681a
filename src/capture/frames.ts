// Joins the snapshots of a page's frames into one, and remembers which frame each node came from.
import type { Frame } from 'playwright-core';
import type { InPageApi } from '../in-page/main.ts';
import { type Box, intersection, shift } from '../model/geometry.ts';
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

type Entry = { node: PageNode; origin: JoinedSnapshot['origins'][number]; parent?: Entry };

export async function readFrames(tab: Tab): Promise<JoinedSnapshot> {
  const frames: Placement[] = [];

  async function entriesOf(placement: Placement, nodes: PageNode[], owner?: Entry): Promise<Entry[]> {
    frames.push(placement);
    const { x = 0, y = 0 } = placement.window ?? {};
    const own: Entry[] = [];
    for (const [index, node] of nodes.entries()) {
      if (placement.window) node.box = intersection(shift(node.box, x, y), placement.window);
      if (owner && index === 0) node.enclosed = true;
      own.push({ node, origin: { placement, index }, parent: own[node.parent] ?? owner });
    }
    const inner = new Map<Entry, Entry[]>();
    for (const frame of tab.childFrames(placement.frame)) {
      const found = await withFrameOwner(tab, frame, 'describeFrame');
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

// A settled page, kept open: its data, and the few questions that later steps may still ask of it.
import { shift } from '../model/geometry.ts';
import type { Note } from '../model/report.ts';
import type { Glyph, Screenshot, Snapshot } from '../model/snapshot.ts';
import { type JoinedSnapshot, type Placement, readFrames } from './frames.ts';
import { takeScreenshot } from './screenshot.ts';
import type { Settler } from './settle.ts';
import type { Tab } from './tab.ts';

export class Capture {
  private joined?: Promise<JoinedSnapshot>;
  private picture?: Promise<Screenshot>;

  constructor(
    private readonly tab: Tab,
    private readonly settler: Settler,
  ) {}

  get url(): string {
    return this.tab.page.url();
  }

  get notes(): Note[] {
    return this.settler.notes;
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

  close(): Promise<void> {
    return this.tab.close();
  }

  private read() {
    this.joined ??= readFrames(this.tab);
    return this.joined;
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

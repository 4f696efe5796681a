// Keeps tabs warm between pages: a new context costs as much as a screenshot, and starts with an empty cache.
import type { Tab } from './tab.ts';

/** A renderer grows with use, so a tab is replaced after this many pages. */
const MAX_LOADS = 25;

export class TabPool {
  /** Oldest first. A tab that is still being reset is waited for, as that is quicker than opening another. */
  private readonly idle: { key: string; tab: Promise<Tab | undefined> }[] = [];

  constructor(private readonly capacity: number) {}

  async take(key: string): Promise<Tab | undefined> {
    const index = this.idle.findLastIndex((each) => each.key === key);
    if (index < 0) return undefined;
    const tab = await this.idle.splice(index, 1)[0]?.tab;
    return tab && !tab.isDead ? tab : this.take(key);
  }

  give(key: string, used: Tab) {
    const tab = used.loads < MAX_LOADS ? used.reset() : used.close().then(() => undefined);
    this.idle.push({ key, tab });
    if (this.idle.length > this.capacity) void this.idle.shift()?.tab.then((oldest) => oldest?.close());
  }
}

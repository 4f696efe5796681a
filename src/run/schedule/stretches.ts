// Shares a list among workers so that each takes neighbours, whose files its tabs already have.

export class Stretches<Item> {
  /** What each worker has yet to take, last first. The first worker's is the whole list. */
  private readonly left: Item[][];
  private workers = 0;

  constructor(items: Item[]) {
    this.left = [items.toReversed()];
  }

  /** One worker's items. Whenever it has none left, it takes over the later half of the longest stretch. */
  *take(): Generator<Item> {
    const own = this.workers++;
    for (;;) {
      if (!this.left[own]?.length) {
        const longest = this.left.reduce((a, b) => (b.length > a.length ? b : a));
        this.left[own] = longest.splice(0, Math.ceil(longest.length / 2));
      }
      const item = this.left[own]?.pop();
      if (item === undefined) return;
      yield item;
    }
  }
}

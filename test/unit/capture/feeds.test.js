// What one load learns of a feed, and whether the next load then waits for it.
import { afterEach, describe, expect, it, vi } from 'vitest';

const page = vi.hoisted(() => ({ now: 0, waits: new Map() }));
vi.mock('../../../src/in-page/real-time.ts', () => ({ realNow: () => page.now }));
vi.mock('../../../src/in-page/tree.ts', () => ({}));
vi.mock('../../../src/in-page/clock.ts', () => ({
  pageTime: () => 0,
  schedule: (listen) => Object.assign(page, { listen }),
}));
vi.mock('../../../src/in-page/pending.ts', () => ({
  expectWithin: (feed, ms) => page.waits.set(feed, ms),
  done: (feed) => page.waits.delete(feed),
}));
afterEach(() => vi.unstubAllGlobals());

async function load(path, messages, { shows = false, lessons = [] } = {}) {
  vi.resetModules();
  vi.stubGlobal('document', { baseURI: `http://shop.test${path}` });
  vi.stubGlobal('location', { href: `http://shop.test${path}` });
  const { Feed, readFeeds, recallFeeds } = await import('../../../src/in-page/feeds.ts');
  recallFeeds(lessons);
  const feed = Object.assign(new Feed('/feed?token=1'), { shows });
  for (const message of messages) feed.note(message);
  page.listen();
  return { waits: page.waits.get(feed) ?? 0, ...readFeeds() };
}

describe('an open feed', () => {
  it('that changes nothing is waited for on the first page only', async () => {
    const { waits, lessons } = await load('/a', ['hello 1f3a']);
    expect(waits).toBe(3000);
    expect((await load('/b', ['hello 99c0'], { lessons })).waits).toBe(0);
  });

  it('is waited for when it has said something else, or less', async () => {
    const { lessons } = await load('/a', ['hello', 'done']);
    for (const messages of [['hello'], ['hello', 'working']])
      expect((await load('/b', messages, { lessons })).waits).toBe(3000);
  });

  it('that changes a page is waited for on every other page, but not on a reload', async () => {
    const { lessons } = await load('/a', ['price'], { shows: true });
    expect((await load('/b', ['price'], { lessons })).waits).toBe(3000);
    expect((await load('/a', ['price'], { lessons, shows: true })).waits).toBe(0);
  });
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { httpFailure } from '../../../src/capture/failure.ts';
import { Hosts } from '../../../src/run/schedule/hosts.ts';
import { Origins } from '../../../src/run/schedule/origins.ts';

// Fake timers do not reach this module.
vi.mock('node:timers/promises', () => ({ setTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) }));
beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** Loads the paths, one host turn at a time. `answer` gives a status, or [status, Retry-After]. */
async function load(paths, answer, { atOnce = false } = {}) {
  const origins = new Origins(new Hosts(1, new AbortController().signal));
  const asked = [];
  const one = (path) => {
    const url = `https://example.com/${path}`;
    const request = async () => {
      const [status, wait] = [answer(path, asked.length)].flat();
      asked.push(`${path}@${Date.now()}`);
      if (status !== 200) throw httpFailure('production', url, status, wait && { 'retry-after': wait });
      return 'ok';
    };
    return origins.attempt('production', url, request).catch(({ message }) => message);
  };
  const outcomes = [];
  for (const path of paths) {
    outcomes.push(one(path));
    if (!atOnce) await vi.runAllTimersAsync();
  }
  await vi.runAllTimersAsync();
  return { asked, outcomes: await Promise.all(outcomes) };
}

test('Retry-After holds back every page of the host', async () => {
  const result = await load('ab', (_, n) => (n ? 200 : [429, '7']), { atOnce: true });
  expect(result).toEqual({ asked: ['a@0', 'b@7000', 'a@7000'], outcomes: ['ok', 'ok'] });
});

test('a host that asks for over a minute is not asked again', async () => {
  const { asked, outcomes } = await load('ab', () => [503, '3600']);
  expect(asked).toEqual(['a@0']);
  expect(outcomes).toEqual(Array(2).fill(expect.stringContaining('a pause of 3600 s')));
});

test('a host that stays busy is left alone after four pages', async () => {
  const { asked, outcomes } = await load('abcdefgh', (path) => (path === 'a' ? 200 : 429));
  expect(asked.slice(1, 4)).toEqual(['b@0', 'b@1000', 'b@3000']);
  expect(asked).toHaveLength(1 + 4 * 3);
  expect(outcomes.at(-1)).toMatch(/429 and kept doing so/);
});

test('one broken page does not stop the rest, in however many viewports', async () => {
  const { outcomes } = await load('aaaaab', (path) => (path === 'a' ? 503 : 200));
  expect(outcomes.at(-1)).toBe('ok');
});

test.each([
  [404, 1],
  [500, 1],
  [502, 2],
  [503, 3],
])('a page that answers %i is asked for %i times', async (status, times) => {
  expect((await load('a', () => status)).asked).toHaveLength(times);
});

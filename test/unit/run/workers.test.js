import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Stretches } from '../../../src/run/schedule/stretches.ts';
import { withWorkers } from '../../../src/run/schedule/workers.ts';

const GB = 2 ** 30;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Works through pages of a second each. */
async function busiest({ length = 200, ...machine }, fixed) {
  const pages = Array.from({ length }).values();
  let [atWork, most, done] = [0, 0, 0];
  async function work() {
    for (const _page of pages) {
      most = Math.max(most, ++atWork);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      atWork--;
      done++;
    }
  }
  const doneAtEnd = withWorkers(work, { fixed, pages: length }, { ...machine, idleShare: () => machine.idle }).then(
    () => done,
  );
  await vi.runAllTimersAsync();
  expect(await doneAtEnd).toBe(length);
  return most;
}

test.each([
  ['busy cores get one side of a page each', { cores: 4, bytes: 16 * GB, idle: 0.05, length: 17 }, undefined, 2],
  ['a long list gets one page more', { cores: 4, bytes: 16 * GB, idle: 0.05, length: 18 }, undefined, 3],
  ['cores that wait for slow servers get two pages each', { cores: 2, bytes: 16 * GB, idle: 0.9 }, undefined, 4],
  ['little memory holds back idle cores', { cores: 4, bytes: 3.5 * GB, idle: 0.9 }, undefined, 3],
  ['a tiny machine still gets one', { cores: 1, bytes: GB / 2, idle: 0.9 }, undefined, 1],
  ['a huge machine gets eight', { cores: 64, bytes: 256 * GB, idle: 0.9 }, undefined, 8],
  ['`concurrency` is kept to', { cores: 8, bytes: 16 * GB, idle: 0.9 }, 3, 3],
])('%s', async (_name, machine, fixed, expected) => {
  expect(await busiest(machine, fixed)).toBe(expected);
});

test('a failure of a worker that joined late ends the run', async () => {
  let workers = 0;
  const work = () => (++workers > 1 ? Promise.reject(new Error('disk full')) : new Promise(() => {}));
  const ended = withWorkers(work, {}, { cores: 1, bytes: 8 * GB, idleShare: () => 1 }).catch(String);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await ended).toBe('Error: disk full');
});

test.each([
  ['one worker keeps to the order of the list', 'aaaaaa', { a: [1, 2, 3, 4, 5, 6] }],
  ['a second starts in the middle of what is left', 'ababab', { a: [1, 2, 3], b: [4, 5, 6] }],
  ['a quick one takes over from a slow one', 'abbbbb', { a: [1], b: [4, 5, 6, 3, 2] }],
  ['one that joins late finds the rest', 'aaaaab', { a: [1, 2, 3, 4, 5], b: [6] }],
])('%s', (_name, turns, expected) => {
  const stretches = new Stretches([1, 2, 3, 4, 5, 6]);
  const workers = { a: stretches.take(), b: stretches.take() };
  const taken = {};
  for (const name of turns) taken[name] = [...(taken[name] ?? []), workers[name].next().value];
  expect(taken).toEqual(expected);
  expect([...workers.a, ...workers.b]).toEqual([]);
});

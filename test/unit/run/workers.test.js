import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withWorkers } from '../../../src/run/schedule/workers.ts';

const GB = 2 ** 30;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Works through 200 pages of a second each. */
async function busiest(machine, fixed) {
  const pages = Array.from({ length: 200 }).values();
  let [atWork, most, done] = [0, 0, 0];
  async function work() {
    for (const _page of pages) {
      most = Math.max(most, ++atWork);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      atWork--;
      done++;
    }
  }
  const doneAtEnd = withWorkers(work, fixed, { ...machine, idleShare: () => machine.idle }).then(() => done);
  await vi.runAllTimersAsync();
  expect(await doneAtEnd).toBe(200);
  return most;
}

test.each([
  ['busy cores get one side of a page each', { cores: 4, bytes: 16 * GB, idle: 0.05 }, undefined, 2],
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
  const ended = withWorkers(work, undefined, { cores: 1, bytes: 8 * GB, idleShare: () => 1 }).catch(String);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await ended).toBe('Error: disk full');
});

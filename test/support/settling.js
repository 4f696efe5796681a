// What the tests of settling ask of a page.
import { expect } from 'vitest';

/** Noise would mean that the page came out differently from load to load, which settling is there to prevent. */
export function expectSame(page) {
  const { status, error, summaries, noise = [] } = page;
  expect({ status, error, summaries, noise }).toEqual({ status: 'same', error: undefined, summaries: [], noise: [] });
}

/** Each of `count` traps on the page ends in the fee 550 on production and 660 on test, and nothing else differs. */
export function expectFees(page, count) {
  const { error, edits, noise = [] } = page;
  const fees = Array.from({ length: count }, () => [
    'changed',
    expect.stringContaining('550'),
    expect.stringContaining('660'),
  ]);
  expect({ error, edits, noise }).toEqual({ error: undefined, edits: fees, noise: [] });
}

export const fee = (pick) => pick(550, 660);
export const script = (body, delay) => ({ type: 'text/javascript', body, delay });
export const text = (body, delay) => ({ type: 'text/plain', body: String(body), delay });
export const noteKinds = (page) => [...new Set(page.notes?.map(({ kind }) => kind))];

/** One line for each name, for a script to fill with `show(name, value)`. */
export const slots = (...names) =>
  `${names.map((name) => `<p>By ${name} <b id="${name}">waiting</b> yen</p>`).join('')}
  <script>const show = (name, value) => { document.getElementById(name).textContent = value; };</script>`;

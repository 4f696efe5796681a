import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { filler, html } from '../support/twins.js';

const head = (pick) => `.head { padding: 8px; background: ${pick('#f7f7f7', '#f8f8f8')} }`;
const HEAD = '<div class="head">Orders</div>';
const GRADIENT = 'background: linear-gradient(#fff, #eee)';

const PAGES = {
  alone: ({ pick }) => html(`${HEAD}${filler(2)}`, head(pick)),
  'beside-a-change': ({ pick }) => html(`${HEAD}${filler(4)}<p>${pick(980, 990)} yen</p>`, head(pick)),
  many: ({ pick }) => html(`${HEAD}${filler(1)}`.repeat(9), head(pick)),
  shadow: ({ pick }) =>
    html('<p>Orders</p>', `p { margin: 80px; padding: 20px; box-shadow: 0 0 ${pick(8, 40)}px #0004 }`),
  moved: ({ pick }) => html(`${pick('', '<p>Closed on Monday</p>')}<div></div>`, `div { height: 500px; ${GRADIENT} }`),
  grown: ({ pick }) => html(`<div>${filler(pick(12, 13))}</div>`, `div { ${GRADIENT} }`),
};

describe('a difference that is too faint to see', () => {
  const run = replayTwins('faint', PAGES);
  const faintOn = (name) => (run.page(name).setAside ?? []).filter(({ reason }) => reason === 'tolerated');

  it.each([
    ['alone', 'same', 0],
    ['beside-a-change', 'changed', 1],
  ])('is listed with its element when %s, and does not count', (name, status, findings) => {
    expect([run.page(name).status, run.page(name).findings.length]).toEqual([status, findings]);
    expect(faintOn(name)).toMatchObject([
      { summary: expect.stringMatching(/^a difference too faint to see, in .*Orders/), selector: 'div.head' },
    ]);
  });

  it('takes a few entries however often it shows, the last for all the rest', () => {
    expect(run.page('many').status).toBe('same');
    expect(faintOn('many').map(({ selector }) => selector.includes('.head'))).toEqual([true, true, true, false]);
  });

  it.each(['shadow', 'moved', 'grown'])('is not listed where it is part of another change: %s', (name) => {
    expect([run.page(name).status, faintOn(name)]).toEqual(['changed', []]);
  });
});

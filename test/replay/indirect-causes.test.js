// Changes that show somewhere other than on the element whose rule changed.
import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

/** Each canvas is drawn to fit what holds it. */
const draw = (colour = 'teal') => `for (const canvas of document.querySelectorAll('canvas')) {
  canvas.width = canvas.parentNode.clientWidth;
  canvas.height = 80;
  const pen = canvas.getContext('2d');
  pen.fillStyle = '${colour}';
  for (const bar of [0, 1, 2]) pen.fillRect((bar * canvas.width) / 3, bar * 20, canvas.width / 4, 80);
}`;
const CHART = '<div class="chart"><canvas id="sales"></canvas></div>';
const BLOCK = 'canvas { display: block }';

const PAGES = {
  holder: ({ pick }) => html(`<h1>Sales</h1>${CHART}`, `${BLOCK} .chart { width: ${pick(400, 300)}px }`, draw()),
  neighbour: ({ pick }) =>
    html(
      `<main><nav>Menu</nav>${CHART}</main>`,
      `${BLOCK} main { display: flex } nav { width: ${pick(200, 260)}px; background: tan } .chart { flex: 1 }`,
      draw(),
    ),
  stretched: ({ pick }) =>
    html(
      CHART,
      `canvas { display: block; width: 100% } .chart { width: ${pick(500, 300)}px }`,
      "$('canvas').getContext('2d').fillRect(0, 0, 200, 80)",
    ),
  recoloured: ({ pick }) =>
    html(
      `<h1>Sales</h1>${CHART}`,
      `${BLOCK} .chart { width: 400px } h1 { color: ${pick('black', 'navy')} }`,
      draw(pick('teal', 'red')),
    ),
  backdrop: ({ pick }) =>
    html(
      '<h1>Tea</h1><dialog>Added to your cart</dialog>',
      `dialog::backdrop { background-color: ${pick('#0003', '#000a')} }`,
      "$('dialog').showModal()",
    ),
};

describe('a change that shows elsewhere', () => {
  const run = replayTwins('indirect-causes', PAGES);

  it.each([
    ['holder', /^\.chart width 400px → 300px.*; a script redraws canvas #sales to fit$/],
    ['neighbour', /^nav width 200px → 260px.*; a script redraws canvas #sales to fit$/],
  ])('tells a redrawn canvas with the rule that resized its %s', (name, told) => {
    expect(run.page(name).summaries).toEqual([expect.stringMatching(told)]);
  });

  it('does not call a canvas redrawn that was only stretched', () => {
    expect(run.page('stretched').summaries).toEqual(['.chart width 500px → 300px (stretched/:1)']);
  });

  it('tells a canvas that kept its width by itself', () => {
    expect(
      run
        .page('recoloured')
        .findings.map(({ kind }) => kind)
        .sort(),
    ).toEqual(['canvas', 'style']);
  });

  it("names the rule of a dialog's backdrop", () => {
    expect(run.page('backdrop').summaries).toEqual(['dialog::backdrop background-color #0003 → #000a (backdrop/:1)']);
  });
});

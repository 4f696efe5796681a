import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

const rows = (last = 'Sencha') => `${'<p>Tea</p>'.repeat(44)}<p class="last">${last}</p><p>Tea</p>`;
const type = (lineHeight) =>
  `p { margin: 0; width: 90px; font-size: 14px; line-height: ${lineHeight}; border-bottom: 1px solid #ddd }`;
const minified = (pick) => type(pick('1.42857', '1.4285714286'));
const columns = (width) =>
  html(
    `<main>${'<div>Tea</div>'.repeat(3)}</main>`,
    `main { width: 901.56px } div { float: left; width: ${width}; background: #eee; outline: 1px solid }`,
  );

const ROUNDED = {
  lines: ({ pick }) => html(rows(), minified(pick)),
  paragraph: ({ pick }) => html(`<p>${'Tea<br>'.repeat(50)}</p><p>Sencha</p>`, minified(pick)),
  paddings: ({ pick }) => html(rows(), `${type('20px')} p { padding: ${pick('.357em', '.3571428572em')} 0 }`),
  margins: ({ pick }) => html(rows(), `${type('20px')} p { margin-top: ${pick('.357em', '.3571428572em')} }`),
  generated: ({ pick }) =>
    html(
      rows(),
      `${type('20px')} p::after { content: ""; display: block; height: ${pick('.714em', '.7142857143em')} }`,
    ),
  columns: ({ pick }) => columns(pick('33.33%', '33.3333333333%')),
};

const besideRounding =
  (css) =>
  ({ pick }) =>
    html(rows(), `${minified(pick)} .last { ${css(pick)} }`);
const CHANGED = {
  padding: besideRounding((pick) => `padding-top: ${pick(4, 5)}px`),
  border: besideRounding((pick) => `border-bottom-width: ${pick(1, 2)}px`),
  colour: besideRounding((pick) => `color: ${pick('#333', '#444')}`),
  word: ({ pick }) => html(rows(pick('Sencha', 'Matcha')), minified(pick)),
  'half-a-pixel': ({ pick }) => html(rows(), type(pick('20px', '20.5px'))),
  looser: ({ pick }) => html(rows(), type(pick(1.43, 1.45))),
  wrapped: ({ pick }) => columns(pick('33.333%', '33.337%')),
};

describe('lengths that a minifier rounded', () => {
  const run = replayTwins('rounding', { ...ROUNDED, ...CHANGED });
  const roundingsOn = (name) =>
    (run.page(name).setAside ?? []).filter(({ summary }) => summary.startsWith('the rounding'));

  it.each(Object.keys(ROUNDED))('are listed once and do not count, however they add up: %s', (name) => {
    expect([run.page(name).status, run.page(name).setAside?.map(({ reason }) => reason)]).toEqual(['same', ['sliver']]);
  });

  it('are listed from the first box that they change', () => {
    expect(roundingsOn('lines')[0].summary).toMatch(/^the rounding of lengths, from .*Tea.* on \(boxes: 46\)$/);
  });

  it.each([
    ['padding', /padding-top 4px → 5px/],
    ['border', /border-bottom-width 1px → 2px/],
    ['colour', /color #333 → #444/],
    ['word', /Sencha.*Matcha/],
  ])('hide no change in the part that has drifted, which is told once: %s', (name, summary) => {
    expect(run.page(name).summaries).toEqual([expect.stringMatching(summary)]);
    expect(roundingsOn(name)).toHaveLength(1);
  });

  it.each([
    ['half-a-pixel', /line-height 20px → 20.5px/],
    ['looser', /line-height 1.43 → 1.45/],
    ['wrapped', /width 33.333% → 33.337%/],
  ])('count if they are further apart, or send a column to the next line: %s', (name, summary) => {
    expect([run.page(name).summaries, roundingsOn(name)]).toEqual([[expect.stringMatching(summary)], []]);
  });
});

import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { css, linked, styled } from '../support/styled-page.js';
import { filler, html, swatch } from '../support/twins.js';

const BUTTONS = '<p><a class="btn">Buy</a> <a class="btn">Try</a></p>';
const BUTTON = (padding) => `.btn { display: inline-block; background: teal; border-radius: 6px; padding: ${padding} }`;

describe('the cause of a change', () => {
  const run = replayTwins('causes', {
    shared: styled(BUTTONS, ['p { margin: 8px }', BUTTON('12px')], ['p { margin: 8px }', BUTTON('16px')]),
    'shared-too': styled(
      `<h1>Other</h1>${BUTTONS}`,
      ['p { margin: 8px }', BUTTON('12px')],
      ['p { margin: 8px }', BUTTON('16px')],
    ),
    renamed: {
      '': ({ pick }) =>
        pick(
          linked('app.css', `<div class="box"><b>Gift</b> wrapping</div><div class="gap">Free</div>${filler(3)}`),
          linked(
            'app.5f3a9c1e.css',
            `<div class="wrap"><section class="c-card"><b>Gift</b> wrapping</section></div><div class="c-gap">Free</div>${filler(3)}`,
          ),
        ),
      'app.css': () =>
        css('.box { border: 1px solid #ccc; margin: 0 0 10px; padding: 8px }\n.gap { margin-top: 30px }'),
      'app.5f3a9c1e.css': () =>
        css(
          '.wrap { display: grid }\n.c-card { border: 1px solid #c00; margin: 0; padding: .5rem }\n.c-gap { padding-top: 30px }',
        ),
    },
    deleted: styled(
      '<p class="note">Ships on Friday</p>',
      ['.note { color: #c00; border-left: 3px solid; padding-left: 9px }'],
      [],
    ),
    dropped: styled(
      (pick) => `<a class="btn ${pick('hot', '')}">Buy</a>`,
      ...Array(2).fill([BUTTON('4px'), '.hot { background: red; color: #fff }']),
    ),
    variable: styled(
      '<h2>Teas</h2><div class="bar"></div>',
      ...['#00f', '#08f'].map((brand) => [
        `:root { --brand: ${brand}; --ink: var(--brand) }`,
        'h2 { color: var(--ink) } .bar { height: 9px; background: var(--brand) }',
      ]),
    ),
    pseudo: styled(
      '<p class="new">Sencha</p>',
      ...['red', 'gold'].map((colour) => [
        `.new::before { content: ""; display: inline-block; width: 9px; height: 9px; background: ${colour} }`,
      ]),
    ),
    inherited: styled(
      '<main><h2>Teas</h2><ul><li>One</li><li><b>Two</b></li></ul></main>',
      ...[16, 18].map((size) => [`main { font-size: ${size}px }`, 'li { padding: .5em; border: 1px solid }']),
    ),
    hidden: styled(
      '<p class="tax">Tax included</p>',
      ['.tax { color: gray }'],
      ['.tax { color: gray; display: none }'],
    ),
    mapped: {
      '': () => linked('min.css', '<p class="price">500 yen</p>'),
      'min.css': ({ pick }) => css(`.price{color:${pick('#111', '#c11')}}\n/*# sourceMappingURL=min.css.map */`),
      // One segment: column 7 of the output comes from line 3, column 2 of the source.
      'min.css.map': () => ({
        body: JSON.stringify({
          version: 3,
          sources: ['../scss/_price.scss'],
          sourcesContent: ['// Prices\n.price {\n  color: $sale;\n}'],
          names: [],
          mappings: 'OAEE',
        }),
      }),
    },
    pictures: {
      '': ({ pick }) =>
        html(`<img src="${pick('logo', 'logo.8c1d22ab')}.svg" alt="Logo"> <img src="tin.svg" alt="Tin">`),
      'logo.svg': () => swatch('teal'),
      'logo.8c1d22ab.svg': () => swatch('teal'),
      'tin.svg': ({ pick }) => swatch(pick('red', 'navy')),
    },
  });

  it('is one finding for all sides, elements and pages that a rule reaches', () => {
    expect(run.page('shared').findings).toMatchObject([
      { summary: '.btn padding 12px → 16px (site.css:2)', pages: [0, 1], element: 'link "Buy"' },
    ]);
    expect(run.page('shared-too').findings).toHaveLength(1);
  });

  it.each([
    ['renamed', '.box → .c-card border 1px solid #ccc → 1px solid #c00 (app.5f3a9c1e.css:2)'],
    ['deleted', expect.stringMatching(/^\.note no longer applies: .*color #c00 → #000000.* \(was site.css:1\)$/)],
    ['dropped', expect.stringMatching(/^\.hot no longer applies \(class hot is gone\): .*background red → teal/)],
    ['variable', ':root --brand #00f → #08f (site.css:1); affects color, background-color'],
    ['pseudo', '.new::before background red → gold (site.css:1)'],
    ['inherited', 'main font-size 16px → 18px (site.css:1)'],
    ['hidden', '.tax display block → none (site.css:1); hides "Tax included"'],
    ['mapped', '.price color #111 → #c11 (_price.scss:3)'],
    ['pictures', 'image "Tin" shows another picture (tin.svg)'],
  ])('on the page %s is told alone', (name, summary) => expect(run.page(name).summaries).toEqual([summary]));

  it('quotes the line of the source file', () => {
    expect(run.page('mapped').findings[0].style.source).toEqual({
      side: 'test',
      file: '/scss/_price.scss',
      line: 3,
      text: 'color: $sale;',
    });
  });
});

describe('breakage', () => {
  const run = replayTwins('breakage', {
    tinted: styled('<h2>Teas</h2>', ['h2 { color: red }'], ['h2 { color: blue }']),
    clipped: styled(
      '<p class="name">Stone-ground matcha</p>',
      ...[300, 80].map((width) => [`.name { overflow: hidden; white-space: nowrap; width: ${width}px }`]),
    ),
    overlapped: styled(
      '<p>First line here</p><p class="up">Second line here</p>',
      ...[0, -36].map((top) => [`.up { margin-top: ${top}px }`]),
    ),
    covered: styled(
      '<button>Order</button><div class="veil"></div>',
      ...[0, 200].map((height) => [`.veil { position: absolute; inset: 0; height: ${height}px }`]),
    ),
    sideways: styled(
      '<div class="strip"></div>',
      ...[900, 1500].map((width) => [`.strip { height: 20px; background: tan; width: ${width}px }`]),
    ),
    broken: {
      '': () => html('<img src="tin.svg" alt="Tin" width="60" height="60">'),
      'tin.svg': ({ pick }) => pick(swatch('red'), undefined),
    },
  });

  it.each([
    ['clipped', 'clipped'],
    ['overlapped', 'overlapped'],
    ['covered', 'covered'],
    ['sideways', 'sideways-scroll'],
    ['broken', 'broken-image'],
  ])('is flagged on the one finding of the page %s', (name, kind) =>
    expect(run.page(name).findings).toMatchObject([{ breakage: [{ kind }] }]),
  );

  it('sorts before a change that breaks nothing', () =>
    expect(run.report.findings.at(-1).summary).toMatch(/^h2 color/));
});

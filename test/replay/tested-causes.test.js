import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { styled } from '../support/styled-page.js';
import { html, swatch } from '../support/twins.js';

const edited = (body, rule, before, after, shared = []) =>
  styled(body, [rule(before), ...shared], [rule(after), ...shared]);

const CHART = `<div class="shell"><aside></aside><div class="work"><canvas></canvas><div class="bar"></div></div></div><script>
  const canvas = document.querySelector('canvas'), { clientWidth } = canvas.parentNode;
  Object.assign(canvas, { width: clientWidth, height: 80 }).getContext('2d').fillRect(clientWidth / 2, 0, 40, 80);
  document.querySelector('.bar').style.width = Math.round(clientWidth / 3) + 'px';</script>`;

describe('a cause is tested', () => {
  const run = replayTwins('tested-causes', {
    respelt: styled(
      '<p class="tag">Sencha</p>',
      ['.tag { color: #222; border: 2px solid; font-size: 20px; line-height: 30px }'],
      [
        '.tag { color: var(--ink); border: 2px solid teal; font-size: 20px; line-height: 1.5 }',
        ':root { --ink: #222 }',
      ],
    ),
    bystanders: styled(
      '<div class="tile"></div>',
      ['.tile { width: 80px; height: 40px; background: tan }'],
      [
        '.tile { width: 80px; height: 40px; background: peru; min-height: 10px; z-index: 3; flex-shrink: 0; object-fit: cover }',
      ],
    ),
    'from-afar': edited(
      '<div class="pair"><b>Buy</b><i>Try</i></div>',
      (margin) => `.pair i { margin-top: ${margin}; border: 0 }`,
      '0',
      '12px',
      ['.pair { display: flex; gap: 200px }', '.pair b { background: gold; display: flex; align-items: end }'],
    ),
    'moved-margin': styled(
      '<div class="outer"><p class="inner">Tin</p></div>',
      ['.inner { margin-left: 30px }', 'p.inner { color: navy }'],
      ['.outer { padding-left: 30px }', 'p.inner { color: red }'],
    ),
    resolved: styled(
      '<p class="fine">Tax included</p>',
      ['.fine { color: #555555; border: 1px solid #ccc }'],
      [
        '.fine { color: var(--soft); border: 1px solid var(--line, red) }',
        ':root { --hue: 0; --soft: hsl(var(--hue) 100% 25%); --line: #00c }',
      ],
    ),
    variable: edited(
      '<h2>Teas</h2><p class="box">Sencha</p>',
      (brand) => `:root { --brand: ${brand}; --unused: ${brand} }`,
      'teal',
      'purple',
      ['h2 { color: var(--brand) }', '.box { border: 2px solid var(--brand) }'],
    ),
    variables: edited(
      '<p class="box">Sencha</p>',
      ([width, ink]) => `:root { --width: ${width};\n--ink: ${ink} }`,
      ['1px', 'red'],
      ['3px', 'blue'],
      ['.box { box-shadow: 0 0 0 var(--width) var(--ink) }'],
    ),
    placeholder: styled(
      '<input placeholder="Find a tea"><p class="x">Or browse</p>',
      ['input::placeholder { color: gray }', '.x { color: black }'],
      ['input::placeholder { color: red }', '.x { color: green }'],
    ),
    marker: edited('<ul><li>Sencha</ul>', (colour) => `li::marker { color: ${colour} }`, 'black', 'red'),
    'file-button': edited(
      '<input type="file">',
      (colour) => `input::file-selector-button { background: ${colour} }`,
      'gold',
      'pink',
    ),
    'first-line': styled('<p class="lead">Picked in May</p>', [], ['.lead::first-line { color: red }']),
    'lost-image': {
      ...styled(
        '<div class="art"></div>',
        ['.art { height: 60px }', 'div.art { background-image: url(a.svg) }'],
        ['.art { height: 60px }'],
      ),
      'a.svg': () => swatch('teal'),
    },
    measured: edited(CHART, (width) => `aside { flex: none; width: ${width} }`, '200px', '260px', [
      '.shell { display: flex }',
      '.work { flex: 1 }',
      '.bar { height: 9px; background: red }',
    ]),
    mistyped: ({ pick }) =>
      html(`<p class="a md:${pick('w-1/2', 'w-1/')}">Tin</p>`, '.a { background: tan } .md\\:w-1\\/2 { width: 50% }'),
    generated: ({ pick }) =>
      html(
        `<p class="css-${pick('qhxz', 'ktrv')} Price-label">Tin</p>`,
        pick('.css-qhxz { color: red }', '.css-ktrv { color: blue }'),
      ),
    'empty-box': styled(
      '<div class="field"><label>Name</label></div>',
      ['label { display: block; width: 100% }', '.field { color: navy }'],
      ['label { display: block; width: 50% }', '.field { color: red }'],
    ),
    wrapped: ({ pick }) =>
      html(
        pick('<p>Tin</p><footer>Shop</footer>', '<div><p>Closed today</p><p>Tin</p><footer>Shop</footer></div>'),
        `${pick('body', 'div')} { display: flex; flex-direction: column; min-height: 600px } footer { margin-top: auto; background: tan }`,
      ),
    'lost-flex': styled(
      '<div class="row"><p class="cell">Tin</p><p class="cell">Pot</p></div>',
      ['p { border: 1px solid }', '.row { display: flex }', '.cell { flex-grow: 1 }'],
      ['p { border: 1px solid }'],
    ),
    'took-over': styled(
      '<p class="note small">Tin</p>',
      ['.note { color: #222 }', '.note.small { color: red; font-style: italic }'],
      ['.note { color: var(--ink, #333) }', '.note.small { font-style: italic }'],
    ),
    // The property that is at fault is not one that we read.
    guess: edited('<p>Tin</p>', (rest) => `p { ${rest} }`, 'z-index: 1', 'z-index: 2; -webkit-text-security: disc'),
    together: styled(
      '<div class="slot"></div>',
      ['.slot { background: tan; height: 20px }'],
      ['.slot { background: tan; height: 50px; min-height: 50px }'],
    ),
  });

  it.each([
    ['respelt', 'names no value that resolves as before', ['.tag border 2px solid → 2px solid teal (site.css:1)']],
    ['bystanders', 'names no declaration that changes nothing', ['.tile background tan → peru (site.css:1)']],
    ['empty-box', 'names no size of a box that draws nothing', ['.field color navy → red (site.css:2)']],
    ['moved-margin', 'names no margin that only moved to another element', ['p.inner color navy → red (site.css:2)']],
    ['from-afar', 'finds the margin that stretches a neighbour', ['.pair i margin-top 0 → 12px (site.css:1)']],
    [
      'resolved',
      'shows what a variable comes to',
      [
        '.fine border 1px solid #ccc → 1px solid #00c (--line) (site.css:1)',
        '.fine color #555555 → #800000 (--soft) (site.css:1)',
      ],
    ],
    [
      'variable',
      'tells a variable once, with what it affects',
      [':root --brand teal → purple (site.css:1); affects color, border-color'],
    ],
    [
      'variables',
      'tells each of two variables in one value',
      [
        ':root --width 1px → 3px (site.css:1); affects box-shadow',
        ':root --ink red → blue (site.css:2); affects box-shadow',
      ],
    ],
    [
      'placeholder',
      'finds its rule beside another change',
      ['input::placeholder color gray → red (site.css:1)', '.x color black → green (site.css:2)'],
    ],
    [
      'took-over',
      'names the rule that lost its declaration, not the one that is left',
      ['.note.small color red → #333333 (--ink) (was site.css:2)'],
    ],
    ['marker', 'finds its rule', ['li::marker color black → red (site.css:1)']],
    ['file-button', 'finds its rule', ['input::file-selector-button background gold → pink (site.css:1)']],
    ['first-line', 'finds its rule', ['.lead::first-line now applies: color #000000 → red (site.css:1)']],
    [
      'lost-image',
      'is tried on production',
      ['div.art no longer applies: background-image url(a.svg) → none (was site.css:2)'],
    ],
    [
      'measured',
      'names no size that a script derived',
      ['aside width 200px → 260px (site.css:1); a script redraws canvas to fit'],
    ],
    [
      'mistyped',
      'tells the difference of the class lists',
      ['.md\\:w-1\\/2 no longer applies (class md:w-1/2 → md:w-1/): width 50% → auto (was mistyped/:1)'],
    ],
    [
      'generated',
      'leads with a name to search for',
      ['.Price-label (.css-qhxz → .css-ktrv) color red → blue (generated/:1)'],
    ],
  ])('%s: %s', (name, _, summaries) => {
    expect(run.page(name).summaries.toSorted()).toEqual(summaries.toSorted());
    expect(run.page(name).findings.filter(({ style }) => style.untested)).toEqual([]);
  });

  it('a layout that only moved to a wrapper is not named', () => {
    expect(run.page('wrapped').summaries).toEqual(['"Closed today"']);
  });

  it('values that only work together are each tried with the others put back', () => {
    expect(run.page('together').summaries).toEqual([
      '.slot height 20px → 50px (site.css:1)',
      '.slot min-height 0px → 50px (site.css:1)',
    ]);
    expect(
      run
        .page('lost-flex')
        .findings.flatMap(({ style }) => style.properties.map(({ name }) => name))
        .sort(),
    ).toEqual(['display', 'flex-grow']);
  });

  it('with nothing else to name, a value that changes nothing is told as a guess', () => {
    expect(run.page('guess').findings.map(({ summary, style }) => [summary, style.untested])).toEqual([
      ['p z-index 1 → 2 (site.css:1); a guess, not confirmed by putting it back', true],
    ]);
  });
});

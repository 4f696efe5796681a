import { describe, expect, it } from 'vitest';
import { renderComment } from '../../src/report/markdown.ts';
import { questionOf } from '../../src/run/recordings/format.ts';
import { cropsDiffer, eachWithOwn } from '../support/crops.js';
import { recordingsOf, replayTwins } from '../support/replay.js';
import { filler, html, swatch } from '../support/twins.js';

const TEAS = ['Sencha', 'Gyokuro', 'Hojicha', 'Matcha'];
const ARROWS = '<button aria-label="Previous">‹</button><button aria-label="Next">›</button>';
const dots = (count) => `<div>${'<button style="width: 12px; height: 12px"></button>'.repeat(count)}</div>`;

/** One of them has another price on test. */
const offers = (pick, changed = 2) =>
  TEAS.map((tea, i) => `${tea} at ${i === changed ? pick('880', '990') : 500 + i} yen`);
const slides = (contents, name = 'item') => contents.map((each) => `<div class="${name}">${each}</div>`).join('');

const BOX =
  '.box { width: 300px; height: 60px; overflow: hidden; position: relative } .item { height: 60px; background: #cde }';
const ROW = `${BOX} .row { display: flex; transition: transform 1s } .item { flex: 0 0 100% }`;
const ONE_SHOWN = `${BOX} .item + .item { display: none }`;
const row = (contents, { css = '', before = '', after = '', script } = {}) =>
  html(
    `${before}<section><div class="box"><div class="row">${slides(contents)}</div></div>${after}</section>${filler(2)}`,
    ROW + css,
    script,
  );
const box = (contents, css, after = '', script = '') =>
  html(`<section><div class="box">${slides(contents)}</div>${after}</section>${filler(2)}`, css, script);
const looped = (all) => [...all.slice(-2), ...all, ...all.slice(0, 2)];
const ON_THIRD = '.row { transform: translateX(-600px) }';
/** Makes the files differ, so that the pictures are taken. */
const comment = (side) => `<!-- ${side} -->`;

const WITH_A_PRICE = {
  sideways: ({ pick }) => row(offers(pick)),
  vertical: ({ pick }) => row(offers(pick), { css: '.row { display: block }' }),
  scrolled: ({ pick }) => box(offers(pick), `${BOX} .box { display: flex } .item { flex: 0 0 140px }`, ARROWS),
  fading: ({ pick }) =>
    box(
      offers(pick),
      `${BOX} .item { position: absolute; inset: 0; transition: opacity 1s } .item + .item { opacity: 0 }`,
    ),
  'one-shown': ({ pick }) => box(offers(pick), ONE_SHOWN, dots(4)),
  playing: ({ pick }) =>
    box(
      offers(pick),
      BOX,
      '',
      `let n = 0; const turn = () => [...$('.box').children].forEach((each, i) => (each.hidden = i !== n % 4));
      turn(); setInterval(() => turn(n++), 3500);`,
    ),
  looped: ({ pick }) => row(looped(offers(pick)), { css: ON_THIRD }),
  'looped-in-view': ({ pick }) => row(looped(offers(pick, 0)), { css: ON_THIRD }),
  peeking: ({ pick }) => row(offers(pick, 1), { css: '.item { flex-basis: 200px }' }),
  captioned: ({ pick }) =>
    row(
      offers(pick).map((each) => `<span class="caption">${each}</span>`),
      {
        css: 'section { background: #123; color: #fff } .item { background: none } .item + .item .caption { opacity: 0 }',
      },
    ),
  framed: {
    '': () => html('<p>Offers</p><iframe src="inner" width="400"></iframe>'),
    inner: ({ pick }) => row(offers(pick)),
  },
};

const QUIET = {
  search: ({ side }) =>
    html(`<div>${ARROWS}<form><input name="q"><input type="hidden" name="area"></form></div><!-- ${side} -->`),
  tabs: ({ pick }) =>
    box(offers(pick), ONE_SHOWN, `<div>${TEAS.map((tea) => `<button>${tea}</button>`).join('')}</div>`),
  menu: ({ pick }) => box(offers(pick), `${BOX} .item { display: none }`, ARROWS),
  collapsed: ({ pick }) => box(offers(pick), BOX, '<button>Show all</button>'),
  clipped: ({ pick }) =>
    html(
      `<p class="cut">${offers(pick, 3).map((each) => `<span>${each}, picked by hand</span>`)}</p>
      <div class="cut"><div style="width: 900px; height: 40px; background: linear-gradient(90deg, red 50%, ${pick('blue', 'green')} 50%)"></div></div>
      <div class="reader">${slides(offers(pick))}</div>`,
      `.cut { width: 200px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
      .reader { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0) }`,
    ),
  rewrapped: ({ pick }) =>
    pick(
      row(looped(TEAS), { css: ON_THIRD }),
      html(
        `<div><div class="a"><div><div class="b">${slides(
          [...looped(TEAS), 'Hojicha'].map((tea) => `<div>${tea}</div>`),
          'c',
        )}</div></div></div></div>${filler(2)}`,
        '.a { width: 300px; overflow: clip } .b { width: 3000px; height: 60px; margin-left: -600px } .c { float: left; width: 300px; height: 60px; background: #cde }',
      ),
    ),
  renamed: ({ pick }) =>
    box(
      TEAS,
      ONE_SHOWN,
      `<a href="#" class="${pick('prev', 'a')}">-</a><a href="#" class="${pick('next', 'b')}">+</a>`,
    ),
  noisy: ({ side, visit }) => row(TEAS.map((tea, i) => (i === 2 ? `${tea}, seen by ${visit * 7 + side.length}` : tea))),
};

describe('a carousel', () => {
  const run = replayTwins('carousels', {
    ...eachWithOwn(WITH_A_PRICE, '990', (i) => 900 + i),
    ...QUIET,
    painted: ({ pick }) => row(TEAS, { css: `.item:nth-child(3) { color: ${pick('navy', 'red')} }` }),
    padded: ({ pick }) => row(TEAS, { css: `.item { box-sizing: border-box; padding: ${pick(4, 12)}px }` }),
    taller: ({ pick }) => row(TEAS, { css: `.box, .item { height: ${pick(60, 80)}px }` }),
    linked: ({ pick }) =>
      box(
        TEAS.map((tea, i) => `<a href="/${i === 2 ? pick('tins', 'bags') : i}">${tea}</a>`),
        ONE_SHOWN,
        ARROWS,
      ),
    lazy: {
      '': () => row(TEAS.map((tea, i) => (i === 2 ? '<img data-src="tin.svg" alt="Tin">' : tea))),
      'tin.svg': ({ pick }) => swatch(pick('green', 'gold')),
    },
    pushed: ({ pick }) => row(offers(pick)) + filler(30, 2) + pick('', '<p>Closed on Sunday</p>'),
    long: ({ side }) =>
      row(
        Array.from({ length: 52 }, (_, i) => `Tin ${i}`),
        { before: comment(side) },
      ),
    partial: ({ side }) => row(TEAS, { before: comment(side), after: dots(9) }),
    single: ({ side }) => box(['Sencha'], BOX, ARROWS + dots(4) + comment(side)),
  });

  it.each(Object.keys(WITH_A_PRICE))('has a changed price told once, with crops that show it: %s', (name) => {
    const { summaries, findings, notes } = run.page(name);
    expect(summaries).toEqual([`production: 880 → test: ${900 + Object.keys(WITH_A_PRICE).indexOf(name)}`]);
    expect(cropsDiffer(run, findings[0])).toBe(true);
    expect(notes).toBeUndefined();
  });

  it.each(Object.keys(QUIET))('raises nothing where no slide changed: %s', (name) => {
    expect(run.page(name)).toMatchObject({ status: 'same', summaries: [] });
    expect(run.page(name).notes).toBeUndefined();
  });

  it('is not made of a form with hidden fields, between links to the next and previous pages', () => {
    const { loads } = recordingsOf('carousels').pages.find(({ setup }) => setup.listed.test.endsWith('/search/'));
    expect(loads[0].test.answers[questionOf('', 'unfold')]).toBeNull();
  });

  it('has the style, the link and the lazy image of a later slide compared', () => {
    expect(run.page('painted').summaries).toEqual([expect.stringMatching(/color.*navy.*red/)]);
    expect(run.page('linked').summaries).toEqual(['link "Hojicha" leads elsewhere: /tins → /bags']);
    expect(run.page('lazy').findings).toMatchObject([{ kind: 'image' }]);
  });

  it('has a rule that changes every slide told once', () => {
    expect(run.page('padded').summaries).toEqual([expect.stringMatching(/padding.*4px.*12px/)]);
    expect(run.page('taller').summaries).toEqual([expect.stringMatching(/height.*60px.*80px/)]);
  });

  it('is not said to move when the page grows below it', () => {
    expect(run.page('pushed').summaries.sort()).toEqual(['"Closed on Sunday"', 'production: 880 → test: 990']);
  });

  it.each([
    ['long', 'the limit is 50 a carousel'],
    ['partial', 'more slides than the page holds'],
    ['single', 'more slides than the page holds'],
  ])('says so where slides are out of reach: %s', (name, words) => {
    expect(run.page(name)).toMatchObject({
      status: 'same',
      notes: [{ kind: 'unreached', side: 'both', message: expect.stringContaining(words) }],
    });
    expect(renderComment(run.report, { name: '', commit: { sha: 'a', url: '' }, runUrl: '' })).toContain(words);
  });
});

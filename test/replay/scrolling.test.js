import { describe, expect, it } from 'vitest';
import { renderComment } from '../../src/report/markdown.ts';
import { replayTwins } from '../support/replay.js';
import { filler, html } from '../support/twins.js';

const WINDOW = 'body { margin: 0 } section { height: 100vh; box-sizing: border-box; border-top: 1px solid }';
const screens = (price) =>
  [1, 2, 3].map((n) => `<section><h2>Garden ${n}</h2><p>${n === 3 ? price : 500} yen</p></section>`).join('');

/** Its screens differ only by figures, and those out of view are hidden. */
const wheeled = (price, { before = '', script = '' } = {}) =>
  html(
    `${before}<main>${screens(price)}</main>`,
    `${WINDOW} body { height: 100vh; overflow: hidden }`,
    `let y = 0, zooms = false;
    const draw = () => {
      $('main').style.translate = '0 ' + -y + 'px';
      for (const each of $('main').children) each.style.opacity = Math.abs(each.offsetTop - y) < innerHeight ? 1 : 0;
    };
    for (const type of ['keydown', 'keyup']) addEventListener(type, (event) => (zooms = event.ctrlKey));
    addEventListener('wheel', (event) => {
      if (!zooms) y = Math.min(2 * innerHeight, y + 2 * event.deltaY);
      draw();
    }, { passive: false });
    draw(); ${script}`,
  );

const pinned = (price) =>
  html(
    `<div style="height: 200vh"><div class="stage"><main>${screens(price)}</main></div></div>`,
    `${WINDOW} .stage { position: sticky; top: 0; overflow: hidden } main { display: flex } section { flex: 0 0 100% }`,
    `addEventListener('scroll', () => ($('main').style.translate = (-200 * scrollY) / innerHeight + '%'))`,
  );

const backdrop = (colour) =>
  html(
    '<section>Above</section><section class="band"></section>',
    `${WINDOW} .band { background: linear-gradient(#eee 40%, ${colour} 40% 60%, #eee 60%) fixed }`,
  );

/** `settled` runs a moment after each scroll. */
const list = (price, { count = 60, settled = '' } = {}) =>
  html(
    `<div id="pane"><div id="rows" style="height: ${count * 30}px"></div></div>${filler(1)}`,
    '#pane { height: 150px; overflow: auto } #rows { position: relative } #rows * { position: absolute; height: 30px }',
    `const draw = (shown, name = 'Lot') => {
      const first = Math.floor(pane.scrollTop / 30);
      rows.innerHTML = Array.from({ length: Math.min(shown, ${count} - first) }, (_, i) => first + i)
        .map((n) => '<div style="top: ' + n * 30 + 'px">' + name + ' ' + n + ' at ' + (n === 40 ? ${price} : 500) + ' yen</div>').join('');
    };
    let timer;
    pane.onscroll = () => { draw(6); clearTimeout(timer); timer = setTimeout(() => { ${settled} }, 3000) };
    draw(6);`,
  );

/** It moves its rows, takes more of them after a jump, and leaves those that it no longer uses where they were. */
const pooled = (price) =>
  html(
    '<div id="pane"><div id="rows" style="height: 1800px"></div></div>',
    '#pane { height: 150px; overflow: auto } #rows { position: relative } #rows * { position: absolute; height: 30px }',
    `let pool = [], last = 99;
    (pane.onscroll = () => {
      const first = Math.floor(pane.scrollTop / 30);
      if (first < last - 10) pool = Array.from({ length: 5 }, () => rows.appendChild(document.createElement('div')));
      for (let n = (last = first); n < first + 5; n++) {
        pool[n % 5].style.top = n * 30 + 'px';
        pool[n % 5].textContent = 'Lot ' + n + ' at ' + (n === 40 ? ${price} : 500) + ' yen';
      }
    })();`,
  );

const withPrices = (makers) =>
  Object.fromEntries(
    Object.entries(makers).flatMap(([name, make], i) => [
      [name, ({ pick }) => make(pick(880, 990 + i))],
      [`${name}-same`, ({ side }) => `${make(880)}<!-- ${side} -->`],
    ]),
  );

const MAKERS = {
  wheeled,
  pinned,
  list,
  pooled,
  'list-that-settles': (price) => list(price, { settled: 'draw(8)' }),
};

const run = replayTwins(
  'scrolling',
  {
    ...withPrices(MAKERS),
    clock: () =>
      wheeled(880, {
        before: '<p id="clock" style="position: fixed; right: 0"></p>',
        script: `let n = 0; setInterval(() => (clock.textContent = 'Open for ' + ++n + ' s'), 1000)`,
      }),
    stuck: () => wheeled(880, { script: 'Object.defineProperty(WheelEvent.prototype, "deltaY", { value: 0 })' }),
    backdrop: ({ pick }) => backdrop(pick('#c33', '#36c')),
    'backdrop-same': ({ pick }) => backdrop(pick('#c33', '#cc3333')),
    'long-list': () => list(880, { count: 100_000 }),
    'replaced-list': () => list(880, { settled: "draw(6, 'Sale')" }),
  },
  { args: ['--viewports', '500x400'] },
);

const notesOf = (name) => (run.page(name).notes ?? []).map(({ message }) => message);

describe.each(Object.keys(MAKERS))('a page that is %s', (name) => {
  it('has a price out of first view compared, and told once', () => {
    const price = `${990 + Object.keys(MAKERS).indexOf(name)}`;
    expect(run.page(name).findings).toMatchObject([{ kind: 'number', before: '880', after: price }]);
  });

  it('is the same when nothing changed', () => {
    expect([run.page(`${name}-same`).status, notesOf(`${name}-same`)]).toEqual(['same', []]);
  });
});

it('a fixed background is compared where a visitor sees it', () => {
  expect(run.page('backdrop').summaries).toEqual([expect.stringMatching(/^\.band background .*#c33.* → .*#36c/)]);
  expect(run.page('backdrop-same').status).toBe('same');
});

it('a clock is not taken for a page that never ends', () => {
  expect([run.page('clock').status, notesOf('clock')]).toEqual(['same', []]);
});

it.each([
  ['stuck', 'the wheel did not move it'],
  ['long-list', 'not all of them were compared'],
  ['replaced-list', 'not all of them were compared'],
])('%s says what was out of reach, in the comment too', (name, words) => {
  expect(notesOf(name)).toEqual([expect.stringContaining(words)]);
  expect(renderComment(run.report, { name: '', commit: { sha: 'a', url: '' }, runUrl: '' })).toContain(words);
});

import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { filler, html, swatch } from '../support/twins.js';

const TEAS = [
  'Sencha',
  'Matcha',
  'Bancha',
  'Hojicha',
  'Genmaicha',
  'Gyokuro',
  'Kukicha',
  'Konacha',
  'Tencha',
  'Mecha',
  'Kabusecha',
];
const COLOURS = ['crimson', 'teal', 'orange', 'navy', 'purple'];
const TIPS = [
  'Warm the pot first',
  'Use soft water for the best taste',
  'Never let it boil',
  'Keep the tin in a dark and cool place',
  'Pour to the last drop',
];

/** The item whose turn it is; the test side is ahead, so the two never agree. */
const turn = (items, { pick, visit }, step = 1) => items[(visit * step + pick(0, 2)) % items.length];
const page = (body, css, script) => html(`<h1>Tea house</h1>${body}${filler(8)}`, css, script);
const card = (name, price = 100 + name.length * 30) =>
  `<li><img src="${name}.svg" alt=""><h3>${name}</h3><p>${price} yen</p><button>Add to cart</button></li>`;
const CARDS = 'ul { display: flex; gap: 20px; list-style: none } li { border: 1px solid; padding: 8px }';
const pictures = Object.fromEntries(TEAS.map((name, i) => [`${name}.svg`, () => swatch(`hsl(${i * 30} 60% 50%)`)]));
const rotated = (items, load) => items.map((_, i) => items[(i + turn([...items.keys()], load)) % items.length]);

describe('what varies from load to load', () => {
  const run = replayTwins('noise', {
    stamps: ({ visit, pick }) =>
      page(`<p style="text-align: center" id="stamp">${randomUUID()} を 12時${30 + visit}分${pick(10, 41) + visit}秒 に受付、<b>${9 ** (visit + pick(1, 2))}</b> 人が閲覧中</p>
        <p><input value="${randomUUID()}"> <a href="/cart?from=${randomUUID().slice(0, 6)}">Cart</a></p>`),
    // The first two are cut into different numbers of tokens.
    uuid: ({ visit, pick }) =>
      page(
        `<p><input value="${visit ? randomUUID() : pick('07d8cbf2-061d-4ba6-a12f-a953a76f4f8a', 'e4035701-0c4f-4010-9bb8-02294d9dca71')}"> <a href="/cart">Cart</a></p>`,
      ),
    tip: (load) => page(`<p id="tip">${turn(TIPS, load)}</p>`),
    sidebar: (load) =>
      html(
        `<main>${filler(12)}</main><aside><div class="ad" style="height: ${turn([80, 200, 140], load)}px; background: ${turn(COLOURS, load)}"></div>${filler(2)}</aside>`,
        'body { display: flex; gap: 20px } aside { width: 300px; background: linear-gradient(#fff, #9cf) }',
      ),
    'other-markup': (load) =>
      page(
        `<div id="slot">${turn(['<a href="/sale"><b>Spring sale</b></a>', '<div style="height: 90px; background: gold"></div>', '<h2>New</h2><p>Try the first flush</p>'], load)}</div>`,
      ),
    sometimes: ({ visit, pick }) => page((visit + pick(0, 1)) % 2 ? '<p class="promo">Only a few tins left</p>' : ''),
    sample: {
      ...pictures,
      '': (load) =>
        page(
          `<h2>You may like</h2><ul>${[0, 1, 2].map((i) => card(TEAS[(turn([...TEAS.keys()], load, 3) + i * 2) % TEAS.length])).join('')}</ul>`,
          CARDS,
        ),
    },
    sketch: () =>
      page(
        '<canvas width="200" height="60"></canvas>',
        '',
        `for (const n of crypto.getRandomValues(new Uint8Array(30))) $('canvas').getContext('2d').fillRect(n % 200, n % 60, 6, 6)`,
      ),
    'cached-picture': {
      '': () => page('<img src="ad.svg" alt="Ad">'),
      'ad.svg': (load) => ({
        ...swatch(turn(COLOURS, load), turn([60, 90, 120], load)),
        headers: { 'cache-control': 'max-age=600' },
      }),
    },

    'price-by-stamp': ({ pick }) =>
      page(`<p>${randomUUID().slice(0, 8)} ${pick('3,980円', '4,980円')} ${performance.now().toFixed(2)}</p>`),
    'price-by-stamp-too': ({ pick }) => page(`<p>${randomUUID().slice(0, 8)} ${pick('3,980円', '4,980円')}</p>`),
    'restyled-stamp': ({ pick }) => page(`<p style="color: ${pick('#000', '#c00')}">${randomUUID()}</p>`),
    'price-in-shuffle': {
      ...pictures,
      '': (load) =>
        page(
          `<ul>${rotated(TEAS.slice(0, 4), load)
            .map((name) => card(name, name === 'Bancha' ? load.pick(300, 350) : undefined))
            .join('')}</ul>`,
          CARDS,
        ),
    },
    'broken-clock': ({ pick }) => page(`<p>Served at ${pick(performance.now().toFixed(2), 'undefined')}</p>`),
    'lost-tip': (load) => page(`<p>${load.pick(turn(TIPS, load), '')}</p>`),
    'all-noise': () => html(Array.from({ length: 12 }, () => `<p>${randomUUID()}</p>`).join('')),
  });

  it.each([
    ['stamps', '#stamp'],
    ['tip', '#tip'],
    ['sidebar', 'div.ad'],
    ['other-markup', expect.any(String)],
    ['sometimes', 'p.promo'],
    ['sample', expect.any(String)],
    ['sketch', 'canvas'],
    ['uuid', expect.stringMatching(/^p\b/)],
    ['cached-picture', 'img'],
  ])('leaves the page %s the same, and is listed', (name, selector) => {
    expect(run.page(name)).toMatchObject({
      summaries: [],
      status: 'same',
      noise: expect.arrayContaining([{ selector }]),
    });
  });

  it('hides no price that stands right beside it', () => {
    expect(run.page('price-by-stamp').summaries).toEqual(['production: 3,980円 → test: 4,980円']);
    expect(run.page('price-by-stamp').content.numbers).toEqual({ removed: ['3,980'], added: ['4,980'] });
  });

  it('stays out of the id of a finding beside it', () => {
    expect(run.page('price-by-stamp-too').findings).toMatchObject([{ id: run.page('price-by-stamp').findings[0].id }]);
  });

  it('hides no price in a shuffled list', () =>
    expect(run.page('price-in-shuffle').summaries).toEqual(['production: 300 → test: 350']));
  it('hides no change to its own style', () =>
    expect(run.page('restyled-stamp').findings).toMatchObject([{ kind: 'style' }]));

  it('is missed when the test side never shows it', () => {
    expect(run.page('broken-clock').findings).toMatchObject([{ after: 'undefined' }]);
    expect(run.page('lost-tip').findings).toMatchObject([{ kind: 'removed' }]);
  });

  it('makes an error of a page that is little else', () => {
    expect(run.page('all-noise')).toMatchObject({
      status: 'error',
      error: { message: expect.stringContaining('Most of this page') },
    });
  });
});

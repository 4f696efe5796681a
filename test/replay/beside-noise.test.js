// Each page has something that varies, and a real change in it or right beside it. Its control has the noise alone.
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html, swatch } from '../support/twins.js';

const TEAS = ['Sencha', 'Matcha', 'Bancha', 'Hojicha', 'Genmaicha', 'Gyokuro', 'Kukicha', 'Konacha', 'Tencha'];
const COLOURS = ['crimson', 'teal', 'orange', 'navy', 'purple', 'olive', 'sienna'];

const token = ({ side, visit }) => createHash('sha256').update(`${side} ${visit}`).digest('hex').slice(0, 8);
const live = (load) => 100 + (Number.parseInt(token(load), 16) % 800);
const turn = (items, { pick, visit }, step = 1) => items[(visit * step + pick(0, 2)) % items.length];
const rotated = (items, load) => items.map((_, i) => items[(i + turn([...items.keys()], load)) % items.length]);
const sample = (load) => [0, 1, 2].map((i) => TEAS[(turn([...TEAS.keys()], load, 4) + 2 * i) % TEAS.length]);
const each = (items, write) => items.map(write).join('');
const page = (body, css, script) => html(`<h1>Tea house, open every day from nine to five</h1>${body}`, css, script);
const banner = { 'ad.svg': (load) => swatch(turn(COLOURS, load)) };
const cards = (load, button) => page(`<ul>${each(sample(load), (name) => `<li><h3>${name}</h3>${button}</li>`)}</ul>`);
const nextStart = (load) => turn([...TEAS.keys()], load);
const feed = (start, length) =>
  page(`<ul>${each([...TEAS, ...TEAS].slice(start, start + length), (name) => `<li>${name}</li>`)}</ul>`);

/** `change(production, test)` gives production's value to both sides of the control. */
const PAGES = {
  'frame-of-banner': (_, change) => page(`<img src="ad.svg" style="border: 4px solid ${change('#000', '#fa0')}">`),
  'size-of-banner': (_, change) => page(`<img src="ad.svg" style="width: ${change(120, 60)}px">`),
  'caption-on-banner': (_, change) =>
    page(
      `<div style="position: relative"><img src="ad.svg" width="200"><b style="position: absolute; left: 9px; color: ${change('#fff', '#ff0')}">Sale</b></div>`,
    ),
  'stuck-banner': (_, change) => page(`<img src="${change('ad', 'grey')}.svg">`),
  'bar-in-live-chart': (load, change) =>
    page(
      `<svg width="300" height="80"><rect width="${live(load) / 4}" height="30"/><rect y="40" width="90" height="30" fill="${change('teal', 'red')}"/></svg>`,
    ),
  'label-in-live-chart': (load, change) =>
    page(
      `<svg width="400" height="80"><rect width="${live(load) / 4}" height="30"/><text x="${live(load) / 4}" y="60">Fee ${change(14, 41)}</text></svg>`,
    ),
  'blank-canvas': (load, change) =>
    page(
      '<canvas width="300" height="40"></canvas>',
      '',
      `$('canvas').getContext('2d').fillRect(0, 0, ${change(live(load) / 4, 0)}, 40)`,
    ),
  'words-in-sample': (load, change) => cards(load, `<button>${change('Add to cart', 'Buy')}</button>`),
  'colour-in-sample': (load, change) =>
    cards(load, `<button style="background: ${change('gold', 'pink')}">Buy</button>`),
  'button-lost-from-sample': (load, change) => cards(load, change('<button>Buy</button>', '')),
  'image-lost-from-sample': (load, change) => cards(load, change('<img src="grey.svg" width="20">', '')),
  'sample-cut-short': (load, change) =>
    page(`<ul>${each([0, 1, 2, 3].slice(change(0, 2)), (i) => `<li>${token(load).slice(i, i + 4)}x</li>`)}</ul>`),
  'feed-cut-short': (load, change) => feed(nextStart(load), change(4, 2)),
  'feed-made-longer': (load, change) => feed(nextStart(load), change(3, 5)),
  'uneven-feed-cut-short': (load, change) => feed(nextStart(load), change(4 + (load.visit % 2), 2)),
  'jumping-feed-cut-short': ({ pick, visit }, change) => feed(+pick('25588888857', '87681855262')[visit], change(4, 2)),
  'prices-swapped-in-live-table': (load, change) =>
    page(
      `<table>${each(change([300, 500], [500, 300]), (price, i) => `<tr><td>${TEAS[i]}<td>${price}<td>${live(load) + i}`)}</table>`,
    ),
  'badge-lost-from-feed': (load, change) =>
    page(
      `<ul>${each(sample(load), (name, i) => `<li>${name} ${live(load) + i} ${name.length > 6 ? change('<b>New</b>', '') : ''}</li>`)}</ul>`,
    ),
  'words-in-occasional': ({ visit }, change) => page(visit % 2 ? '' : `<p class="promo">${change(10, 20)} yen off</p>`),
  'occasional-lost': ({ visit, pick }, change) =>
    page(change((visit + pick(0, 1)) % 2 === 0, false) ? '<p class="promo">Only a few tins left</p>' : ''),
  'value-lost-beside-token': (load, change) => page(`<p>${change(`$${live(load)}`, '')} ${token(load)}</p>`),
  'unit-of-live-value': (load, change) => page(`<p>Harvest: ${live(load)} ${change('kg', 'lb')}</p>`),
  'currency-of-live-value': (load, change) => page(`<p>Price: ${change('$', '€')}${live(load)}</p>`),
  'size-of-live-value': (load, change) => page(`<p style="font-size: ${change(16, 20)}px">${live(load)} tins</p>`),
  'label-of-generated-value': (load, change) =>
    page('<p class="stock"></p>', `.stock::before { content: "${change('Stock', 'Sold')} ${live(load)}" }`),
  'words-in-live-title': (load, change) => page('').replace('Tea house', `(${live(load)}) ${change('Inbox', 'Error')}`),
  'stuck-colour': (load, change) => page(`<p style="background: ${change(turn(COLOURS, load), 'black')}">Today</p>`),
  'ink-on-varying-backdrop': (load, change) =>
    page(`<p style="background: ${turn(COLOURS, load)}; color: ${change('#fff', '#ff0')}">Today</p>`),
  'path-beside-token': (load, change) => page(`<a href="/${change('cart', 'card')}?s=${token(load)}">Cart</a>`),
  'parameter-beside-token': (load, change) => page(`<a href="/buy?s=${token(load)}&v=${change(1, 2)}">Buy</a>`),
  'stuck-token': (load, change) => page(`<a href="/buy?s=${change(token(load), 'undefined')}">Buy</a>`),
  'swap-beside-shuffle': (load, change) =>
    page(
      `<div>${each([...rotated(TEAS.slice(0, 3), load), ...change(['First', 'Then'], ['Then', 'First'])], (name) => `<p>${name}</p>`)}</div>`,
    ),
  'item-lost-from-shuffle': (load, change) =>
    page(
      `<ul>${each(rotated(TEAS.slice(0, 5), load), (name) => (name === 'Bancha' && change(false, true) ? '' : `<li>${name}</li>`))}</ul>`,
    ),
  'end-of-growing-list': (load, change) =>
    page(
      `<ul>${each(TEAS.slice(0, turn([2, 3, 4], load)), (name) => `<li>${name}</li>`)}${change('<li>Show all</li>', '')}</ul>`,
    ),
  'image-lost-beside-occasional': ({ visit, pick }, change) =>
    page(
      `<div>${(visit + pick(0, 1)) % 2 ? '' : '<img src="grey.svg" width="20">'}<hr>${change('<img src="grey.svg" width="90">', '')}</div>`,
    ),
  'option-of-varying-select': (load, change) =>
    page(
      `<select>${each([...TEAS.slice(0, 3), change('Gift box', 'Gift bag')], (name, i) => `<option ${i === turn([0, 1, 2], load) ? 'selected' : ''}>${name}`)}</select>`,
    ),
  'price-in-live-frame': (load, change) =>
    page(`<iframe srcdoc="<p>${token(load)}</p><p>${change(300, 350)} yen</p>"></iframe>`),
};

const variants = (changeOf) =>
  Object.fromEntries(
    Object.entries(PAGES).map(([name, write]) => [
      name,
      { ...banner, 'grey.svg': () => swatch('grey'), '': (load) => write(load, changeOf(load)) },
    ]),
  );
const SMALL = { args: ['--viewports', '480x360'] };

describe('a change beside noise', () => {
  const run = replayTwins(
    'beside-noise',
    variants(({ pick }) => pick),
    SMALL,
  );

  it.each(Object.keys(PAGES))('counts on the page %s', (name) => expect(run.page(name).status).toBe('changed'));

  it.each([
    ['label-in-live-chart', 'production: 14 → test: 41'],
    ['label-of-generated-value', 'production: Stock → test: Sold'],
    ['option-of-varying-select', 'production: box → test: bag'],
    ['parameter-beside-token', 'link "Buy" leads elsewhere: /buy?s=…&v=1 → /buy?s=…&v=2'],
    ['item-lost-from-shuffle', '"Bancha"'],
  ])('is told without the noise on the page %s', (name, summary) =>
    expect(run.page(name).summaries).toEqual([summary]),
  );
});

describe('the same noise alone', () => {
  const run = replayTwins(
    'noise-alone',
    variants(() => (production) => production),
    SMALL,
  );

  it.each(Object.keys(PAGES).filter((name) => name !== 'words-in-occasional'))(
    'is set aside on the page %s',
    (name) => {
      expect(run.page(name)).toMatchObject({ summaries: [], status: 'same' });
      expect(run.page(name).setAside.map(({ reason }) => reason)).toContain('varies');
    },
  );
});

import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html, swatch } from '../support/twins.js';

const PLAIN = `h2, h3, a, button, nav, main, ul, li, label, .p { all: unset; display: block }
  img, svg { display: block; width: 20px; height: 20px }
  .sr { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0) }`;
const FILES = { 'tin.svg': () => swatch('red'), 'a1.svg': () => swatch('red'), 'b2.svg': () => swatch('blue') };
const page = (make) => ({ '': (request) => html(`<p>Tea</p>${make(request)}`, PLAIN), ...FILES });
const twins = (production, test) => page(({ pick, origin }) => pick(production, test).replaceAll('ORIGIN', origin));
const data = (json) => `<script type="application/ld+json">${JSON.stringify(json)}</script>`;
const shadow = (inner) => `<div><template shadowrootmode="open">${inner}</template></div>`;
const radios = (name, ...values) =>
  `<form>${values.map((value, i) => `<label><input type="radio" name="${name}" value="${value}">No. ${i}</label>`).join('')}</form>`;

const CHANGED = {
  description: [twins('<meta name="description" content="Green tea">', ''), 'description is gone (was "Green tea")'],
  icon: [
    twins('<link rel="icon" href="a1.svg">', '<link rel="icon" href="b2.svg">'),
    'icon: "/icon/a1.svg" → "/icon/b2.svg"',
  ],
  header: [
    ({ pick }) => ({ body: html('<p>Tea</p>'), headers: pick({}, { 'x-robots-tag': 'noindex' }) }),
    'robots is new: "noindex"',
  ],
  'beside-noise': [
    page(({ pick, side, visit }) => data({ '@type': 'Offer', at: `${side}${visit}`, price: pick(3980, 4980) })),
    'JSON-LD Offer.price: "3980" → "4980"',
  ],
  heading: [twins('<h2>Plans</h2>', '<div>Plans</div>'), 'heading "Plans" has lost its role'],
  level: [twins('<h2>Plans</h2>', '<h3>Plans</h3>'), 'level of heading "Plans": "2" → "3"'],
  landmark: [
    twins('<main><h2>Plans</h2>Two</main>', '<div><h2>Plans</h2>Two</div>'),
    'main landmark has lost its role',
  ],
  role: [twins('<nav>Menu</nav>', '<main>Menu</main>'), 'role of navigation landmark: "navigation" → "main"'],
  alt: [
    twins('<a href="/"><img src="tin.svg" alt="Tin"></a>', '<a href="/"><img src="tin.svg"></a>'),
    'alt text of image "Tin" is gone (was "Tin")',
  ],
  'empty-alt': [
    twins('<img src="tin.svg" alt="Caddy">', '<img src="tin.svg" alt="">'),
    'alt text of image "Caddy" is gone (was "Caddy")',
  ],
  label: [
    twins('<label for="e">Email</label><input id="e">', '<label for="e">Email</label><input id="m">'),
    'label of textbox "Email" is gone (was "Email")',
  ],
  'unseen-words': [
    twins('<button>×<span class="sr">Close</span></button>', '<button>×</button>'),
    expect.stringMatching(/^accessible name of button "× ?Close": "× ?Close" → "×"$/),
  ],
  'skip-link': [
    twins('<a class="sr" href="#main">Skip</a>', ''),
    'link "Skip", which only screen readers met, is gone',
  ],
  concealed: [
    twins('<div><h2>Plans</h2>Two</div>', '<div aria-hidden="true"><h2>Plans</h2>Two</div>'),
    '"Plans Two" is now hidden from screen readers',
  ],
  'tab-stop': [
    twins('<button>Buy</button>', '<button tabindex="-1">Buy</button>'),
    'button "Buy" has left the tab order',
  ],
  'tab-order': [
    twins('<button>Buy</button><button>Back</button>', '<button>Buy</button><button tabindex="1">Back</button>'),
    'tab order: button "Back" now comes before button "Buy"',
  ],
  shadow: [
    twins(shadow('<button aria-label="Open">+</button>'), shadow('<button aria-label="Add">+</button>')),
    'accessible name of button "Open": "Open" → "Add"',
  ],
  frame: [
    {
      ...page(() => '<iframe src="inner"></iframe>'),
      inner: ({ pick }) => html(pick('<h2>Map</h2><input name="q">', '<div>Map</div><input name="s">'), PLAIN),
    },
    'name of field "q": "q" → "s"',
    'heading "Map" has lost its role',
  ],
  type: [
    twins('<form><input name="to" type="email" required></form>', '<form><input name="to"></form>'),
    'type of field "to": "email" → "text"',
    'field "to" is no longer required',
  ],
  swapped: [
    twins('<input name="first"><input name="last">', '<input name="last"><input name="first">'),
    'name of field "first": "first" → "last"',
    'name of field "last": "last" → "first"',
  ],
  option: [
    twins(...['jp', 'JP'].map((value) => `<select name="land"><option value="${value}">Japan</select>`)),
    'value of option "Japan" in field "land": "jp" → "JP"',
  ],
  radios: [twins(radios('size', 's', 'm'), radios('tin', 's', 'm')), 'name of field "size": "size" → "tin"'],
  'split-radios': [
    twins(radios('cup', 's', 'm'), radios('cup', 's', 'm').replace('cup" value="m', 'mug" value="m')),
    'name of field "cup": "cup" → "mug"',
  ],
  background: [
    twins('<img src="tin.svg" alt="Pot">', '<div style="width: 20px; height: 20px; background: red"></div>'),
    'alt text of image "Pot" is gone (was "Pot")',
  ],
  template: [
    twins(...['button', 'div'].map((tag) => [...'ABCDE'].map((word) => `<${tag}>${word}</${tag}>`).join(''))),
    'button "A" has lost its role, and 4 more like it',
  ],
  'lost-token': [
    twins('<form><input name="q"><input type="hidden" name="csrf" value="1"></form>', '<form><input name="q"></form>'),
    'field "csrf" is gone (was "type=hidden")',
  ],
  secret: [
    twins('<meta name="description" content="For sesame-4711">', '<meta name="description" content="For all">'),
    'description: "For ***" → "For all"',
  ],
};

const SAME = {
  spellings: twins(
    '<h2>Plans</h2><button>Buy</button><nav>Menu</nav><label for="e">Email</label><input id="e" name="e">',
    `<div><div role="heading" aria-level="2"><span>Plans</span></div></div><div role="button" tabindex="0">Buy</div>
     <div role="navigation"><div>Menu</div></div><div>Email</div><input aria-label="Email" type="text" name="e">`,
  ),
  'hashed-icon': twins(
    '<link rel="shortcut icon" href="a1.svg">',
    '<link rel="icon" href="ORIGIN/hashed-icon/tin.svg">',
  ),
  'header-for-meta': ({ pick }) =>
    pick(html('<p>Tea</p><meta name="robots" content="NOFOLLOW,noarchive">'), {
      body: html('<p>Tea</p>'),
      headers: { 'x-robots-tag': 'noarchive, nofollow' },
    }),
  tokens: page(
    ({
      side,
      visit,
    }) => `<form><input type="hidden" name="_token" value="${side}"><input type="hidden" name="t" value="${side}${visit}">
      <button aria-label="Send ${side}${visit}">Send</button></form>`,
  ),
  'varying-heading': page(({ side, visit }) => `<h2>Visitor number ${side.length}${visit} of the day</h2>`),
  ignored: twins(
    '<div class="ad"><h2>Sale</h2><input name="a"></div><meta name="description" content="Tea, build 12">',
    '<div class="ad"><h3>Sale</h3><input name="b"></div><meta name="description" content="Tea, build 13">',
  ),
  toolbar: twins(
    '',
    '<astro-dev-toolbar><form><input type="hidden" name="x"><button>Menu</button></form></astro-dev-toolbar>',
  ),
  'name-moved-out': twins(
    '<a href="/"><img src="tin.svg" alt="Home"></a>',
    '<a href="/" aria-label="Home"><img src="tin.svg" alt=""></a>',
  ),
  decoration: twins(
    '<button>Buy<svg><rect width="9" height="9"/></svg></button>',
    '<button>Buy<svg aria-hidden="true"><rect width="9" height="9"/></svg></button>',
  ),
};

const TOLD_ALREADY = {
  'heading-text': twins('<h2>Plans</h2>', '<h2>Prices</h2>'),
  'label-text': twins('<label>Email<input name="e"></label>', '<label>Address<input name="e"></label>'),
  added: twins(
    '',
    '<nav><h2>More</h2><a href="/a">Shop</a><form><input name="q"><input type="hidden" name="p"></form></nav>',
  ),
  'added-option': twins(
    '<select name="s"><option>Small</select>',
    '<select name="s"><option>Small<option>Large</select>',
  ),
  'added-fields': twins(
    '<form><input name="b"><input type="radio" name="r" value="2"></form>',
    '<form><input name="a"><input name="b"><input type="radio" name="r" value="1"><input type="radio" name="r" value="2"></form>',
  ),
  unlinked: twins('<a href="/cart">Cart</a>', '<div>Cart</div>'),
  reordered: twins(
    '<a href="/a">Green tea</a><a href="/b">Black coffee</a>',
    '<a href="/b">Black coffee</a><a href="/a">Green tea</a>',
  ),
};

describe('with `markup: fail`', () => {
  const changed = Object.fromEntries(Object.entries(CHANGED).map(([name, [routes]]) => [name, routes]));
  const run = replayTwins(
    'markup',
    { ...changed, ...SAME, ...TOLD_ALREADY },
    {
      args: [
        '--markup',
        'fail',
        '--explore',
        'false',
        '--viewports',
        '480x360',
        '--ignore',
        '.ad',
        '--ignore-text',
        'build \\d+',
      ],
      files: { 'pageparity.yml': 'auth:\n  test:\n    basic: "guest:sesame-4711"\n' },
    },
  );

  it.each(Object.keys(CHANGED))('a change that no pixel shows fails the page %s', (name) => {
    expect(run.page(name).summaries).toEqual(CHANGED[name].slice(1));
    expect(run.page(name).status).toBe('changed');
  });

  it.each(Object.keys(SAME))('another spelling, noise or what is left out raises nothing on the page %s', (name) =>
    expect(run.page(name)).toMatchObject({ status: 'same', summaries: [] }),
  );

  it.each(Object.keys(TOLD_ALREADY))('what a finding tells is not told again on the page %s', (name) => {
    const { findings } = run.page(name);
    expect(findings.filter(({ kind }) => kind === 'markup').map(({ summary }) => summary)).toEqual([]);
    expect(findings).not.toEqual([]);
  });

  it('markup that varies is listed as set aside', () =>
    expect(run.page('beside-noise').setAside).toMatchObject([
      { reason: 'varies', summary: 'JSON-LD Offer.at, in the markup' },
    ]));
});

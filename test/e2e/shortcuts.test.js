// Warm tabs and fingerprints save time. These pages check that they cost no verdict.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { pageparity, SMALL } from '../support/cli.js';
import { isSkipped, pictureOf } from '../support/replay.js';
import { compareTwins, html, serveTwins, swatch } from '../support/twins.js';

const cached = (reply) => ({ ...reply, headers: { 'cache-control': 'max-age=600' } });
/** The markup is the same on both sides; only a script file differs. */
const scripted = (body, script) => ({
  '': () => html(`${body}<script src="run.js"></script>`),
  'run.js': ({ pick }) => ({
    type: 'text/javascript',
    body: `const $ = (s) => document.querySelector(s); ${script(pick)}`,
  }),
});
const withBackground = () => html('<link rel="stylesheet" href="/_shared/site.css"><div class="hero"></div>');
const css = (body) => () => ({ type: 'text/css', body });
const withHeader =
  (name, value, reply) =>
  ({ pick }) => ({ ...reply, headers: pick({}, { [name]: value }) });

/** Every byte is the same on both sides. In the script, `pick` goes by the address. */
const byAddress =
  (body, script, style) =>
  ({ origins }) =>
    html(
      body,
      style,
      `const pick = (a, b) => (location.origin === '${origins.production}' ? a : b); const colour = pick('red', 'blue'); ${script}`,
    );
const BOXES =
  '<div popover="manual" id="a" style="background: red; padding: 40px"></div><div popover="manual" id="b" style="background: blue; padding: 30px"></div>';

const ALIKE_AT_FIRST_SIGHT = {
  background: withBackground,
  'background-from-cache': withBackground,
  'closed-root': ({ pick }) =>
    html(`<div><template shadowrootmode="closed"><p style="color: ${pick('red', 'blue')}">Tea</p></template></div>`),
  'refused-style': withHeader('content-security-policy', "style-src 'none'", {
    body: html('<p>Tea</p>', 'p { color: red }'),
  }),
  'language-header': withHeader('content-language', 'fr', { body: html('<p>Tea</p>', 'p:lang(fr) { color: red }') }),
  'refused-frame': {
    '': () => html('<p>Tea</p><iframe src="inner"></iframe>'),
    inner: withHeader('x-frame-options', 'DENY', { body: html('<p>Map</p>') }),
  },
  'error-image': {
    '': () => html('<p>Tea</p><img src="tin.svg">'),
    'tin.svg': ({ pick }) => ({ ...swatch(pick('red', 'blue')), status: 404 }),
  },
  'second-answer': {
    '': () => html('<p>Tea</p><img src="tin.svg">', '', "onload = () => fetch('tin.svg').then((r) => r.text())"),
    'tin.svg': ({ pick, request }) => swatch(request.headers.accept === '*/*' ? 'grey' : pick('red', 'blue')),
  },
  'own-link-rule': ({ origin, origins }) =>
    html(`<a href="${origin}/a">Tea</a>`, `a[href*=":${new URL(origins.production).port}"] { color: red }`),

  'edited-rule': byAddress('<p>Tea</p>', 'document.styleSheets[0].cssRules[0].style.color = colour'),
  'edited-import': {
    '': byAddress(
      '<style>@import "a.css";</style><p>Tea</p>',
      "onload = () => document.styleSheets[1].cssRules[0].styleSheet.insertRule('p { color: ' + colour + ' }')",
    ),
    'a.css': css(''),
  },
  'adopted-rule': byAddress(
    '<p>Tea</p>',
    "const s = new CSSStyleSheet(); s.replaceSync('p { color: ' + colour + ' }'); document.adoptedStyleSheets = [s]",
  ),
  'disabled-sheet': byAddress('<p>Tea</p>', 'document.styleSheets[0].disabled = pick(false, true)'),
  'overridden-shorthand': byAddress(
    '<p>Tea</p>',
    "Object.assign($('p').style, { background: 'var(--' + colour + ')', backgroundSize: 'cover' })",
    'p { --red: red; --blue: blue }',
  ),
  'typed-style': byAddress('<p>Tea</p>', "$('p').attributeStyleMap.set('color', colour)"),
  checked: byAddress('<input type="radio">', "$('input').checked = pick(true, false)"),
  indeterminate: byAddress('Tea <input type="checkbox">', "$('input').indeterminate = pick(true, false)"),
  validity: byAddress('Tea <input>', "$('input').setCustomValidity(pick('', 'No'))", ':invalid { background: red }'),
  range: byAddress('Tea <input type="range">', "$('input').valueAsNumber = pick(10, 90)"),
  'scrolled-frame': byAddress(
    'Tea <iframe srcdoc="<div style=\'height: 900px; background: linear-gradient(red, blue)\'>"></iframe>',
    'onload = () => frames[0].scrollTo(0, pick(0, 300))',
  ),
  'written-frame': byAddress(
    'Tea <iframe></iframe>',
    "frames[0].document.write('<body bgcolor=' + colour + '>'); frames[0].document.close()",
  ),
  'script-animation': byAddress('<p>Tea</p>', "$('p').animate({ color: colour }, { duration: 9, fill: 'forwards' })"),
  'animation-order': byAddress(
    '<p>Tea</p>',
    "const all = ['red', 'blue'].map((color) => new Animation(new KeyframeEffect($('p'), { color: [color, color] }, 9000))); all[pick(0, 1)].pause()",
  ),
  'top-layer': byAddress(`Tea${BOXES}`, "for (const id of pick('ab', 'ba')) $('#' + id).showPopover()"),
  'manual-slot': byAddress(
    '<div><b>One</b><b>Two</b></div>',
    "const root = $('div').attachShadow({ mode: 'open', slotAssignment: 'manual' }); root.innerHTML = '<slot></slot>'; root.firstChild.assign($('div').children[pick(0, 1)])",
  ),
  'custom-state': byAddress(
    '<x-y>Tea</x-y>',
    "customElements.define('x-y', class extends HTMLElement { constructor() { super(); this.attachInternals().states.add(colour) } })",
    ':state(red) { color: red }',
  ),
  namespace: byAddress(
    'Tea <svg></svg>',
    "const bar = document.createElementNS(pick($('svg'), $('body')).namespaceURI, 'rect'); bar.setAttribute('width', 90); bar.setAttribute('height', 40); $('svg').append(bar)",
  ),
  highlight: byAddress(
    '<p>Tea</p>',
    "const range = new Range(); range.selectNode($('p')); CSS.highlights.set(colour, new Highlight(range))",
    '::highlight(red) { color: red }',
  ),
  selection: byAddress('<p>Tea</p><p>Time</p>', 'getSelection().selectAllChildren(document.body.children[pick(0, 1)])'),
  'blob-image': byAddress(
    'Tea <img>',
    `$('img').src = URL.createObjectURL(new Blob([\`${swatch('COLOUR').body}\`.replace('COLOUR', colour)], { type: 'image/svg+xml' }))`,
  ),
  canvas: byAddress(
    'Tea <canvas></canvas>',
    "Object.assign($('canvas').getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 50, 50)",
  ),
  'bitmap-canvas': byAddress(
    'Tea <canvas></canvas>',
    "const other = new OffscreenCanvas(50, 50); Object.assign(other.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 50, 50); $('canvas').getContext('bitmaprenderer').transferFromImageBitmap(other.transferToImageBitmap())",
  ),
  'focus-within-shadow': byAddress(
    '<div></div>Tea',
    "const root = $('div').attachShadow({ mode: 'closed' }); root.innerHTML = '<input><input>'; root.children[pick(0, 1)].focus()",
  ),
};

/** The shortcut must hold for these, or the differential test would check nothing. */
const ALIKE = {
  plain: () => html('<h1>Tea</h1><ul><li>Sencha</li></ul><input value="Matcha"><svg><circle r="9"/></svg>'),
  scripted: byAddress(
    'Tea <canvas></canvas>',
    "$('canvas').getContext('2d').fillRect(0, 0, 50 * Math.random(), 50); document.styleSheets[0].insertRule('body { color: teal }')",
  ),
  'other-server': withHeader('x-request-id', '7', { body: html('<p>Tea</p>') }),
};

const LITTER = {
  litter: scripted(
    '<p>Tea</p>',
    (pick) =>
      `const drop = () => { document.cookie = 'a=${pick(1, 2)}; path=/'; localStorage.a = sessionStorage.a = window.name = ${pick(1, 2)} };
        drop(); addEventListener('pagehide', drop); onunload = drop; document.addEventListener('visibilitychange', drop);
        indexedDB.open('${pick('one', 'two')}'); ${pick('', "history.pushState(0, '', location)")}`,
  ),
  'after-litter': () =>
    html(
      '',
      '',
      `indexedDB.databases().then((all) => fetch('seen?' + [document.cookie, localStorage.length, sessionStorage.length, name, history.length, all.length]))`,
    ),
};

const litterSeenBy = ({ servers }) =>
  Object.values(servers).flatMap(({ requests }) => requests.flatMap(({ url }) => url.split('seen?')[1] ?? []));

it('a tab that goes on to another origin is cleared there too', async () => {
  const [first, second] = [await serveTwins({ home: () => html('<p>Tea</p>') }), await serveTwins(LITTER)];
  onTestFinished(first.close);
  onTestFinished(second.close);
  await pageparity(['--urls', 'urls.txt', '--concurrency', '1'], { files: { 'urls.txt': first.list + second.list } });
  expect(litterSeenBy(second)).toEqual([',0,0,,2,0', ',0,0,,2,0']);
});

describe('a stylesheet that many pages share, and that is always revalidated', () => {
  const page = ({ request }) =>
    `<!doctype html><link rel="stylesheet" href="/_shared/site.css"><a href="/">Tea ${request.url}</a>`;
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const sheet = ({ pick, request }) => {
    const headers = { etag: '"1"', 'cache-control': 'no-cache' };
    const body = `a { color: ${pick('red', 'blue')} } body { margin: 0 } a:hover { outline: 9px solid }
      .buy { color: ${pick('red', 'blue')} }`;
    return request.headers['if-none-match']
      ? { status: 304, type: 'text/css', headers }
      : { type: 'text/css', headers, body };
  };
  const more = (body) => () => `<!doctype html><link rel="stylesheet" href="/_shared/site.css">${body}`;
  const others = { nested: more('<nav><p><a href="/">Tea</a>'), button: more('<p><a href="/" class="buy">Tea</a>') };
  const run = compareTwins(
    { _shared: { 'site.css': sheet }, ...Object.fromEntries(names.map((name) => [name, page])), ...others },
    { args: ['--concurrency', '1', '--viewports', SMALL] },
  );

  it('is seen to differ on each, with nothing hovered in the corner', () => {
    for (const name of [...names, 'nested'])
      expect(run.page(name).summaries).toEqual(['a color red → blue (site.css:1)']);
  });

  it('does not have the rule of earlier pages blamed where another one wins with the same values', () => {
    expect(run.page('button').summaries).toEqual(['.buy color red → blue (site.css:2)']);
  });

  it('is confirmed with no reload', () => {
    expect(run.twins.servers.test.requests.filter(({ url }) => /^\/.\/$/.test(url))).toHaveLength(names.length);
  });
});

describe('shortcuts', () => {
  const run = compareTwins(
    {
      _shared: {
        'site.css': () => cached({ type: 'text/css', body: '.hero { height: 60px; background: url(hero.svg) }' }),
        'hero.svg': ({ pick }) => cached(swatch(pick('red', 'blue'))),
      },
      ...LITTER,
      ...ALIKE_AT_FIRST_SIGHT,
      ...ALIKE,
    },
    // What is tolerated needs no reloads.
    { args: ['--concurrency', '1', '--keep-recordings', '--max-diff-ratio', '1', '--viewports', SMALL] },
  );
  const firstLoads = () =>
    run.twins.names.map((name, i) => ({
      name,
      ...JSON.parse(readFileSync(join(run.out, `recordings/${i + 1}.json`))).loads[0],
    }));

  it('leave nothing of one page to the next', () => {
    expect(litterSeenBy(run.twins)).toEqual([',0,0,,2,0', ',0,0,,2,0']);
  });

  it.each(Object.keys(ALIKE_AT_FIRST_SIGHT))('do not pass the page %s, whose markup looks the same', (name) => {
    expect(run.page(name).visual.diffPixels).toBeGreaterThan(0);
  });

  it('say same only where the two pictures are equal', () => {
    const skipped = firstLoads().filter(isSkipped);
    expect(skipped.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(ALIKE)));
    for (const load of skipped) expect(pictureOf(load.test), load.name).toEqual(pictureOf(load.production));
  });
});

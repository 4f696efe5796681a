import { expect, test } from 'vitest';
import { questionOf } from '../../src/run/recordings/format.ts';
import { recordingsOf, replayTwins } from '../support/replay.js';
import { filler, html } from '../support/twins.js';

const FACES = ['Free shipping this week', 'New teas have arrived'];
const faceOf = ({ pick, visit }) => (pick(0, 1) + visit) % 2;
const MENU = '.sub { display: none } nav:hover .sub { display: block }';

const withSheet = (colourOf) => ({
  '': () => html(`<link rel="stylesheet" href="dot.css"><i></i>${filler(5)}`),
  'dot.css': (request) => ({
    type: 'text/css',
    headers: { 'cache-control': 'no-store' },
    body: `i { display: block; height: 20px; background: ${['teal', 'navy'][colourOf(request)]} }`,
  }),
});

const PAGES = {
  sheet: withSheet(({ pick }) => pick(0, 1)),
  'rotating-sheet': withSheet(faceOf),
  'own-node': ({ pick }) => html(`<h1>${pick('', 'New ')}<b>Gyokuro</b></h1>${filler(3)}`),
  price: ({ pick }) => html(`${filler(3)}<p>Sencha ${pick(980, 890)} yen</p>`),
  notice: ({ pick }) =>
    html(
      `${pick('', '<p class="n">Closed on Sunday</p>')}${filler(3)}`,
      '.n { background: #fe9; text-transform: uppercase }',
    ),
  rotating: (request) => html(`<p>${FACES[faceOf(request)]}</p>${filler(5)}`),
  'held-by-cookie': (request) => {
    const face = /face=(\d)/.exec(request.request.headers.cookie)?.[1] ?? faceOf(request);
    request.response.setHeader('set-cookie', `face=${face}`);
    return html(`<p>${FACES[face]}</p>${filler(5)}`);
  },
  'chosen-by-script': {
    '': () =>
      html(`${FACES.map((face) => `<p hidden>${face}</p>`).join('')}${filler(5)}<script src="face.js"></script>`),
    'face.js': (request) => ({
      type: 'text/javascript',
      body: `document.querySelectorAll('p')[${faceOf(request)}].hidden = false`,
    }),
  },
  'beside-noise': {
    '': ({ pick }) =>
      html(`<p>Matcha ${pick(1200, 1300)} yen</p>${filler(5)}<i></i><link rel="stylesheet" href="dot.css">`),
    'dot.css': ({ pick, visit }) => ({
      type: 'text/css',
      body: `i { display: block; height: 20px; background: hsl(${pick(0, 30) + visit * 60} 90% 50%) }`,
    }),
  },
  'also-hidden': ({ pick }) =>
    html(
      `<nav>Teas<p class="sub">Hojicha ${pick(700, 750)} yen</p></nav>${filler(2)}<p>Open until ${pick(6, 7)}</p>`,
      MENU,
    ),
};

const run = replayTwins('served-text', PAGES);
const storedLoads = (name) => recordingsOf('served-text').pages[Object.keys(PAGES).indexOf(name)].loads;
const loadsOf = (name) => storedLoads(name).length;

test.each([
  ['price', 'production: 980 → test: 890'],
  ['notice', '"CLOSED ON SUNDAY"'],
])('words that the servers send differently are confirmed without a reload: %s', (name, summary) => {
  expect(run.page(name).summaries).toEqual([summary]);
  expect(loadsOf(name)).toBe(1);
});

test.each(['rotating', 'held-by-cookie', 'chosen-by-script'])('a banner with two faces is still noise: %s', (name) => {
  expect(run.page(name).status).toBe('same');
  expect(run.page(name).setAside.map(({ reason }) => reason)).toContain('varies');
});

test('pixels that the words do not account for are reloaded as ever', () => {
  expect(run.page('beside-noise').summaries).toEqual(['production: 1200 → test: 1300']);
  expect(run.page('beside-noise').setAside.map(({ reason }) => reason)).toContain('varies');
});

test('a change in sight does not keep a hidden one from being explored', () => {
  expect(run.page('also-hidden').summaries.sort()).toEqual([
    'on hover: production: 700 → test: 750',
    'production: 6 → test: 7',
  ]);
});

test('words in a node of their own leave nothing to explore either', () => {
  expect(run.page('own-node').edits).toEqual([['added', undefined, 'New']]);
  expect(storedLoads('own-node')[0].test.answers).not.toHaveProperty([questionOf('', 'outline')]);
  expect(storedLoads('also-hidden')[0].test.answers).toHaveProperty([questionOf('', 'outline')]);
});

test('a stylesheet that the servers send differently is confirmed without a reload', () => {
  expect(run.page('sheet').summaries).toEqual(['i background teal → navy (dot.css:1)']);
  expect(loadsOf('sheet')).toBe(1);
});

test('a stylesheet with two faces is still noise', () => {
  expect(run.page('rotating-sheet').status).toBe('same');
  expect(run.page('rotating-sheet').setAside.map(({ reason }) => reason)).toContain('varies');
});

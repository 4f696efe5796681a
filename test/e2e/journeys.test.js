// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the config refers to the environment so
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { unzip } from '../support/action/artifacts.js';
import { pageparity, SMALL } from '../support/cli.js';
import { serve } from '../support/server.js';

const SECRETS = {
  BASIC: 'staff:gate-k33per',
  HEADER: 'bypass-7f3a9c',
  CARD: '4242424242424242',
};
const GIVEN = { cookie: 'sess-51c2e8d7', token: 'tok-9d41b7e20c', csrf: 'csrf-0a8e3f6b', link: 'link-c47d20e9' };
const PASSWORD = 'p@ss wörd&1';

const page = (body) => `<!doctype html><title>Shop</title><link rel=stylesheet href=/app.css>${body}`;
const PAGES = {
  '/': `<h1>Tea</h1><main><a href=/next target=_blank>続きから読む</a> <a href=/missing>Help</a>
    <ul><li>Green <button>Remove</button><li>Black <button>Remove</button></ul>
    <p id=seeded></p><p id=error hidden>Error</p><div style="height:2000px"></div><div class=end></div></main>
    <script>
      seeded.textContent = localStorage.name + ' ' + sessionStorage.mood;
      for (const button of document.querySelectorAll('button')) button.onclick = () => confirm('Sure?') && button.parentNode.remove();
      new IntersectionObserver(([{ isIntersecting }]) => {
        if (isIntersecting) localStorage.read = JSON.stringify({ tea: { at: Date.now(), done: true, pages: [1, 2] } });
      }).observe(document.querySelector('.end'));
    </script>`,
  '/next': '<h1>After Tea</h1><label><input type=checkbox checked>Milk</label>',
  '/late': `<h1>Late</h1><script>fetch('/slow').then(() => document.body.append('Error'))</script>`,
  '/timer': `<h1>Timer</h1><script>setTimeout(() => { localStorage.read = 1 }, 900)</script>`,
  '/pay': `<form method=post action="/paid?token=${GIVEN.link}"><input type=hidden name=_ value=${GIVEN.csrf}>
    <input id=a type=password name=a><input id=card name=b oninput="value = value.replace(/(\\d{4})(?=\\d)/g, '$1 ')">
    <button>Pay</button></form>`,
  '/paid': `<h1>Paid with ${SECRETS.CARD}</h1><p>${GIVEN.token}</p><script>
    localStorage.auth = JSON.stringify({ accessToken: '${GIVEN.token}' }); console.log(localStorage.auth)</script>`,
};

const link = (name) => ({ role: 'link', name });
const JOURNEYS = {
  everything: [
    { seed: { 'local-storage': { name: 'Aki' }, 'session-storage': { mood: 'calm' } } },
    { open: '/' },
    { expect: { selector: '#seeded', text: 'Aki calm', title: 'Shop' } },
    { remember: { as: 'tea', role: 'heading' } },
    { click: { role: 'button', name: 'Remove', within: { role: 'listitem', containing: 'Black' } } },
    { expect: { role: 'listitem', count: 1 } },
    { expect: { 'local-storage': 'read', present: false } },
    { scroll: '.end' },
    { expect: { 'local-storage': 'read', json: { tea: { done: true, pages: [2] } } } },
    { click: link('続きから') },
    { expect: { url: '/next', role: 'heading', name: 'After {{tea}}' } },
    { expect: { role: 'checkbox', name: 'Milk', checked: true } },
    'back',
    'reload',
    { expect: { ...link('続きから読む'), attributes: { href: '/next', download: { present: false } } } },
    { expect: { 'local-storage': 'read', path: 'tea.at', value: { matches: '^\\d{13}$' } } },
  ],
  'part of a name': [{ open: '/' }, { expect: link('読む') }],
  ambiguous: [{ open: '/' }, { click: { role: 'button', name: 'Remove' } }],
  'no region': [{ open: '/' }, { expect: { role: 'alert', within: 'aside', visible: false } }],
  'error page': [{ open: '/' }, { click: link('Help') }, { expect: { text: { lacks: 'Error' } } }],
  late: [{ open: '/late' }, { expect: { text: { lacks: 'Error' } } }],
  timer: [{ open: '/timer' }, { pause: 1 }, { expect: { 'local-storage': 'read', present: false } }],
  down: [{ open: '/down' }],
  secrets: [
    { open: '/pay' },
    { fill: { selector: '#a', value: PASSWORD } },
    { fill: { selector: '#card', value: '${CARD}' } },
    { click: { role: 'button', name: 'Pay' } },
    { expect: { 'local-storage': 'auth', json: { role: 'admin' } } },
  ],
};

describe('on the test side', () => {
  let site;
  let run;
  const resultOf = (name) => run.report.journeys.find((journey) => journey.name === name);

  beforeAll(async () => {
    site = await serve(({ url, headers }) => {
      const [path] = url.split('?');
      if (headers.authorization !== `Basic ${btoa(SECRETS.BASIC)}`) return { status: 401 };
      if (path === '/app.css') return { type: 'text/css', body: 'h1 { color: teal }' };
      if (path === '/slow') return { body: '', delay: 400 };
      if (path === '/down') return { status: 503, body: 'Down' };
      return PAGES[path] && { body: page(PAGES[path]), headers: { 'set-cookie': `s=${GIVEN.cookie}; HttpOnly` } };
    });
    const waits = { everything: 5, 'error page': 2, late: 1.5, secrets: 1.2 };
    const config = {
      test: site.origin,
      viewports: SMALL,
      auth: { test: { basic: '${BASIC}', headers: { 'x-bypass': '${HEADER}' } } },
      journeys: Object.entries(JOURNEYS).map(([name, steps]) => ({ name, wait: waits[name] ?? 0.1, steps })),
    };
    run = await pageparity([], { files: { 'pageparity.yml': stringify(config) }, env: SECRETS });
  });
  afterAll(() => site.close());

  test('a journey that uses every kind of step and assertion passes, and keeps no files', () => {
    const { status, failure, error, steps } = resultOf('everything');
    expect({ status, failure, error }).toEqual({ status: 'passed' });
    expect(steps).toContain('click link "続きから" (named "続きから読む")');
    expect(readdirSync(run.out, { recursive: true }).join()).not.toContain('journey-1-');
  });

  test('a part of a name proves nothing, and the failure has the nearest names, a picture and a trace', () => {
    expect(resultOf('part of a name').failure).toMatchObject({
      step: 2,
      expected: 'link "読む" is visible',
      actual: 'nothing visible matches',
      nearest: ['続きから読む', 'Help'],
      url: `${site.origin}/`,
      files: { screenshot: 'images/journey-2-test.png', trace: 'traces/journey-2-test.zip' },
    });
    expect(readFileSync(join(run.out, 'images/journey-2-test.png')).toString('latin1', 1, 4)).toBe('PNG');
  });

  test('a click does not guess between two buttons', () => {
    expect(resultOf('ambiguous').failure.actual).toMatch(/^2 elements match; choose one/);
  });

  test('nothing counts as absent in a missing region, on an error page, or before the page has loaded it', () => {
    expect(resultOf('no region').failure.actual).toBe('the page has no aside');
    expect(resultOf('error page').failure.actual).toBe('the server answered 404');
    expect(resultOf('late').failure.actual).toBe('"Late Error"');
    expect(resultOf('timer').failure.step).toBe(3);
  });

  test('a site that is down is an error, not a failure', () => {
    expect(resultOf('down')).toMatchObject({ status: 'error', error: { message: expect.stringContaining('503') } });
    expect(run.code).toBe(2);
  });

  test('a form is really sent, and no secret is in the trace, the report or the log', () => {
    expect(site.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
    const { failure } = resultOf('secrets');
    expect(failure).toMatchObject({ step: 5, actual: '"***"' });
    const trace = Object.values(unzip(readFileSync(join(run.out, failure.files.trace)))).join('\n');
    for (const kept of ['Paid with ***', 'color: teal', '4. click button']) expect(trace).toContain(kept);
    const everything = [
      trace,
      run.output,
      readFileSync(join(run.out, 'report.html')),
      JSON.stringify(run.report),
    ].join();
    const secrets = [...Object.values(SECRETS), ...Object.values(GIVEN), PASSWORD, 'gate-k33per', '4242 4242'];
    const spellings = secrets.flatMap((each) => [each, encodeURIComponent(each), Buffer.from(each).toString('base64')]);
    expect(spellings.filter((spelling) => everything.includes(spelling))).toEqual([]);
  });
});

describe('on production too', () => {
  const sides = {};
  let run;
  const pageOf = (state) => run.report.pages.find((each) => each.state === state);
  const summariesOf = (state) =>
    run.report.findings
      .filter(({ pages }) => pages.includes(run.report.pages.indexOf(pageOf(state))))
      .map(({ summary }) => summary);

  const shop = (side) =>
    page(`<h1>Cart</h1><p class=ad>${side}</p><p id=out></p>
      <button onclick="d.showModal(); host.attachShadow({ mode: 'closed' }).textContent = ${side === 'test' ? 4980 : 3980}">Quote</button>
      <button onclick="fetch('/order', { method: 'POST' }).then(() => out.textContent = 'Ordered at ' + new Date().toISOString())">Order</button>
      <button onclick="out.textContent = 'Ticket ' + crypto.getRandomValues(new Uint32Array(1))">Draw</button>
      <button onclick="fetch('${sides.production.origin}/order', { method: 'POST' })">Stray</button>
      <a href="${sides.production.origin}/">Live</a>
      <dialog id=d><p>Total <span id=host></span></p><button onclick="d.close()">Close</button></dialog>`);
  const click = (name) => ({ click: { role: 'button', name } });

  beforeAll(async () => {
    for (const side of ['production', 'test']) {
      const css = `dialog { border-color: ${side === 'test' ? 'red' : 'blue'} }`;
      const once = [{ type: 'text/css', body: 'h1 { color: red }', headers: { 'cache-control': 'no-store' } }];
      sides[side] = await serve(({ url }) => {
        if (url === '/once.css') return once.pop() ?? { status: 410 };
        if (url === '/once') return page('<link rel=stylesheet href=/once.css><h1>Receipt</h1>');
        return url === '/app.css' ? { type: 'text/css', body: css } : shop(side);
      });
      // A browser treats a local server otherwise once it goes by a name.
      sides[side].origin = sides[side].origin.replace('127.0.0.1', `${side}.example`);
    }
    const order = [
      ...[{ open: '/' }, click('Quote'), { checkpoint: 'quote' }, click('Close'), click('Order')],
      ...[{ expect: { text: 'Ordered' } }, { checkpoint: 'ordered' }],
      ...[{ expect: { selector: '.ad', text: 'production' } }, { checkpoint: 'unreached' }],
    ];
    const config = {
      production: sides.production.origin,
      test: sides.test.origin,
      resolve: '*.example=127.0.0.1',
      ignore: '.ad',
      viewports: SMALL,
      journeys: [
        { name: 'order', production: true, wait: 1.5, steps: order },
        { name: 'draw', production: true, steps: [{ open: '/' }, click('Draw'), { checkpoint: 'ticket' }] },
        { name: 'once', production: true, steps: [{ open: '/once' }, { checkpoint: 'receipt' }] },
        { name: 'stray', wait: 0.5, steps: [{ open: '/stray' }, click('Stray'), { expect: { text: 'Ordered' } }] },
        { name: 'led away', steps: [{ open: '/' }, { click: link('Live') }, click('Order')] },
      ],
    };
    run = await pageparity(['journeys'], { files: { 'pageparity.yml': stringify(config) } });
  });
  afterAll(() => {
    for (const site of Object.values(sides)) site.close();
  });

  test('a checkpoint is compared as the journey left it, with causes and pictures', () => {
    expect(summariesOf('order: quote')).toEqual([
      expect.stringMatching(/3980.*4980/),
      expect.stringMatching(/border.*blue.*red.*app\.css/),
    ]);
    expect(pageOf('order: quote').visual.images.diff).toBeDefined();
  });

  test('the steps go on after a checkpoint, and the time that each side recorded is no change', () => {
    expect(run.report.journeys[0]).toMatchObject({ side: 'production', status: 'passed' });
    expect(pageOf('order: ordered').status).toBe('same');
  });

  test('what varies from run to run is noise, where the journey sends nothing', () => {
    expect(pageOf('draw: ticket')).toMatchObject({ status: 'same', noise: [{ selector: '#out' }] });
  });

  test('a checkpoint whose copy lacks a stylesheet is an error, as two bare pages would look the same', () => {
    expect(pageOf('once: receipt').error.message).toMatch(/stylesheet \/once\.css/);
  });

  test('a checkpoint that a side did not reach is an error', () => {
    expect(pageOf('order: unreached')).toMatchObject({ status: 'error', error: { side: 'test' } });
  });

  test('production gets the one order that was asked for, and nothing from a journey on the test side', () => {
    expect(sides.production.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
    expect(sides.production.requests.map(({ url }) => url)).not.toContain('/stray');
    expect(run.report.journeys.at(-2).failure.actual).toMatch(/POST .*\/order was blocked/);
    expect(run.report.journeys.at(-1).failure).toMatchObject({ step: 2, actual: 'it was led to production' });
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { serve } from '../support/server.js';
import { compareTwins, filler, html } from '../support/twins.js';

const json = (value, more) => ({ type: 'application/json', body: JSON.stringify(value), ...more });
const fee = (pick) => `<p>Fee: ${pick(500, 600)} yen</p>`;
const RIBBON = '<div class="env-ribbon" style="padding: 9px; background: gold"><b>STAGING</b></div>';

const startApi = (stock) =>
  serve(({ method, headers }) => {
    const cors = { 'access-control-allow-origin': headers.origin, 'access-control-allow-headers': 'x-client' };
    return stock ? json(method === 'GET' ? { stock } : {}, { headers: cors }) : { status: 503 };
  });
const apis = { production: await startApi(12), test: await startApi(0) };
afterAll(() => {
  for (const api of Object.values(apis)) api.close();
});

const withRibbon = (pick, rest = '') =>
  html(`<main>${pick('', RIBBON)}<h1>Tea</h1>${rest}</main>`, 'main > :first-child { margin-top: 0; color: teal }');

const withBuild = (pick, rest = '') =>
  html(
    `<p>Build <b>${pick('7', '1204')}</b>${pick('', '-rc')} is live${pick('', ' <i>(staging)</i>')} today</p>
    <p style="text-transform: uppercase">Shop ${pick('', 'beta ')}open</p><input value="Build ${pick(7, 1204)}">${rest}`,
    `h2::after { content: "Build ${pick(7, 1204)}" }`,
  ).replace('Tea house', `${pick('', '(staging) ')}Tea house`);

function withScope(pick, cardCss = '') {
  const card = '<section class="card"><h2>Sencha</h2><p>500 yen</p><i>New</i></section>';
  const note = '<span class="note">Free delivery</span>';
  return html(
    pick(
      `<h1>Old shop</h1><div class="dark">${card}</div>${note}`,
      `<nav><a href="/new">New shop</a></nav>${filler(40)}<p>Also: ${note}</p><div class="dark row">Aside ${filler(9)}${card}</div>`,
    ),
    `nav { position: fixed; inset: 0 0 auto; height: 90px; background: red } h2, p { margin: 0 }
    .dark { background: #123; color: white; padding: ${pick(5, 33.3)}px } .row { display: flex; overflow: hidden }
    .card { flex: none; width: 300px; padding: 10px; border: 1px solid; ${cardCss} }`,
  ).replace('Tea house', pick('Old', 'New'));
}

const SHOWS_DATA = `const show = (text) => document.body.append(Object.assign(document.createElement('p'), { textContent: text }));
  const get = (url, init) => fetch(url, init).then(async (answer) => [answer.status, answer.headers.get('x-token'), await answer.text()].join(' '));`;

const CONFIG = `
ignore: [.gone, .advert]
pages:
  - { match: /remove*, remove: [.env-ribbon, .never] }
  - { match: /text*, ignore-text: ['Build \\d+(-rc)?', '\\(staging\\)', BETA, 'Never \\d'] }
  - { match: /scope*, scope: .card }
  - { match: /scope, scope: .note }
  - { match: /share*, share: [/*/api/**, /stock, /never/**] }
`;

describe('sides that differ on purpose', () => {
  const run = compareTwins(
    {
      identical: () => html('<p>Tea</p><p class="advert">Buy</p>'),
      remove: ({ pick }) => withRibbon(pick),
      'remove-changed': ({ pick }) => withRibbon(pick, fee(pick)),
      text: ({ pick }) => withBuild(pick, '<h2>Tea </h2>'),
      'text-changed': ({ pick }) => html(`<p>Build ${pick(7, 1204)}, fee: ${pick(500, 600)} yen</p>`),
      scope: ({ pick }) => withScope(pick),
      'scope-changed': ({ pick }) => withScope(pick, pick('', 'width: 320px')),
      'scope-stretched': ({ pick }) =>
        html(
          `<div style="display: grid; height: 200px"><div class="card">Sales<div class="bar"></div></div></div>`,
          `.bar { height: 50%; background: ${pick('red', 'blue')} }`,
        ),
      'scope-lost': ({ pick }) => html(`<p class="${pick('card', 'tile')}">Sencha</p>`),
      'scope-nowhere': () => html('<p>Sencha</p>'),
      share: {
        '': ({ side }) =>
          html(
            '',
            '',
            `${SHOWS_DATA} (async () => {
              for (const text of await Promise.all([get('api/next'), get('api/next')])) show(text);
              show(await get('api/moved'));
              show(await get('${apis[side].origin}/stock?tea=1', { headers: { 'x-client': '${side}' } }));
              ${side === 'test' ? "await get('api/extra');" : ''}
              await get('api/next', { method: 'POST' });
            })()`,
          ),
        'api/next': ({ side, visit, response }) => {
          response.setHeader('set-cookie', `session=${side}; Path=/`);
          return json({ side, visit }, { status: 201 + (visit % 2), delay: visit ? 0 : 60 });
        },
        'api/moved': () => ({ status: 302, headers: { location: '../plain' } }),
        plain: ({ pick }) => ({ type: 'text/plain', body: pick('煎茶', '抹茶') }),
        'api/extra': () => json({}),
      },
      'share-changed': {
        '': ({ pick }) => html(fee(pick), '', `${SHOWS_DATA} get('api/stock').then(show)`),
        'api/stock': ({ pick }) => json({ stock: pick(12, 3) }),
      },
      'share-token': {
        '': () => html('', '', `${SHOWS_DATA} get('api/me').then((text) => fetch('seen?' + text)); show('Hello')`),
        'api/me': () => json('me', { headers: { 'x-token': 'token-of-production' } }),
        seen: () => json({}),
      },
      hints: {
        '': ({ pick }) =>
          html(
            `${pick('', RIBBON)}<h1>Tea</h1><p>In stock: <b id="stock"></b></p>${fee(pick)}<p>Made in Uji. Build ${pick(7, 1204)}</p>`,
            '',
            `fetch('stock.json').then((answer) => answer.json()).then(({ stock }) => { $('#stock').textContent = stock })`,
          ),
        'stock.json': ({ pick }) => json({ stock: pick(12, 3) }),
      },
    },
    { files: { 'pageparity.yml': CONFIG } },
  );
  const ignoredOn = (name) =>
    run
      .page(name)
      .setAside.filter(({ reason }) => reason === 'ignored')
      .map(({ summary }) => summary);
  const asked = (side, path) => run.twins.servers[side].requests.filter(({ url }) => url.startsWith(path));

  it('a removed banner takes no space and no place among its siblings', () => {
    expect(run.page('remove').status).toBe('same');
    expect(ignoredOn('remove')).toEqual(['.env-ribbon, removed from both sides']);
  });

  it('ignored text may differ in length, span elements, be on one side only, or be in the title', () => {
    expect(run.page('text').summaries).toEqual([]);
    expect(ignoredOn('text')).toEqual(
      ['Build \\d+(-rc)?', '\\(staging\\)', 'BETA'].map((pattern) => `text that matches ${pattern}`),
    );
  });

  it.each(['remove-changed', 'text-changed', 'share-changed'])('a price beside it still counts: %s', (name) => {
    expect(run.page(name).findings).toMatchObject([{ before: '500', after: '600' }]);
  });

  it('a scope is the same in another place, order and surrounding', () => {
    expect(run.page('scope').summaries).toEqual([]);
    expect(ignoredOn('scope')).toEqual(['everything outside .card, .note']);
  });

  it("a change to the scope's own size counts, with its cause", () => {
    expect(run.page('scope-changed').summaries).toEqual([expect.stringContaining('width 300px → 320px')]);
  });

  it('a bar that takes its height from the stretched scope is still compared', () => {
    expect(run.page('scope-stretched').summaries).toEqual([expect.stringContaining('red → blue')]);
  });

  it('a scope that one side lacks is one finding, and one that both lack is an error', () => {
    expect(run.page('scope-lost').findings).toMatchObject([
      { kind: 'removed', summary: 'the scope .card is shown on production only' },
    ]);
    expect(run.page('scope-nowhere').error.message).toContain('Neither side shows the `scope` .card');
  });

  it("the test page gets production's answers, in order, through redirects and from another origin", () => {
    expect(run.page('share').summaries).toEqual([]);
    expect(run.page('share').noise).toBeUndefined();
    expect(ignoredOn('share').map((summary) => /GET (\S+)/.exec(summary)[1])).toEqual([
      '/share/api/moved',
      '/share/api/next',
      '/stock',
    ]);
    expect(apis.test.requests).toEqual([]);
    expect(asked('test', '/share-changed/api/')).toEqual([]);
  });

  it('a POST, and a request that production never made, go to the test server', () => {
    expect(asked('test', '/share/api/').map(({ method, url }) => `${method} ${url}`)).toEqual([
      'GET /share/api/extra',
      'POST /share/api/next',
    ]);
    expect(run.page('share').notes).toMatchObject([
      { side: 'test', message: expect.stringContaining('GET /share/api/extra') },
    ]);
  });

  it('no cookie, token or header crosses between the sides', () => {
    expect(JSON.stringify(asked('production', '/share'))).toMatch(
      /session=production.*token-of-production|token-of-production.*session=production/,
    );
    expect(JSON.stringify(asked('test', '/share'))).not.toMatch(/session=production|token-of-production/);
    const gets = apis.production.requests.filter(({ method }) => method === 'GET');
    expect(gets.map(({ headers }) => headers['x-client'])).toEqual(['production']);
  });

  it('warns of what matched nowhere, and not of what matched only on an identical page', () => {
    const names = ['ignore ".gone"', 'remove ".never"', 'ignore-text "Never \\d"', 'share "/never/**"'];
    const warnings = names.map((name) => `Warning: ${name} matched nothing on any compared page.`);
    expect(run.report.run.warnings).toEqual(warnings);
    for (const warning of warnings) expect(run.stdout).toContain(warning);
  });

  it('offers an option for a ribbon, a build number and data, but not for a price', () => {
    const hints = run.page('hints').findings.map(({ after, hint }) => [after, hint]);
    expect(Object.fromEntries(hints)).toEqual({
      STAGING: { option: 'remove', value: '.env-ribbon' },
      1204: { option: 'ignore-text', value: 'Build [\\w.+-]+' },
      3: { option: 'share', value: '/hints/stock.json' },
      600: undefined,
    });
    expect(readFileSync(join(run.out, 'summary.md'), 'utf8')).toContain("share: '/hints/stock.json'");
  });
});

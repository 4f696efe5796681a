import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolders } from '../../../src/capture/network/folder-server.ts';
import { loadPlan } from '../../../src/config/plan.ts';
import { english } from '../../../src/messages/render.ts';
import { scratch } from '../../support/cli.js';

const HOMES = { 'a/index.html': 'home', 'b/index.html': 'home' };
const named = (...names) => Object.fromEntries(names.map((name) => [name, name]));

function planOf(files, { args = ['a', 'b'], flags = {}, links = {} } = {}) {
  const cwd = scratch({ ...HOMES, ...files });
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, name));
  return loadPlan({ flags, cwd, env: {} }, args);
}

const pairsOf = ({ targets }) =>
  targets.map(({ production, test }) => [production, test].map((url) => new URL(url).pathname).join(' '));

/** Sends each path as it is written. */
async function served(plan) {
  const { rules, close } = await serveFolders(plan.settings.folders);
  onTestFinished(close);
  return async (path, headers) => {
    const request = get({
      host: rules[0].address,
      port: rules[0].port,
      path,
      headers: { host: 'test.localhost', ...headers },
    });
    const [response] = await once(request, 'response');
    return { status: response.statusCode, ...response.headers, body: String(await buffer(response)) };
  };
}

test('every page of either folder is listed at its clean URL, and one that changed its form is one page', () => {
  const files = named(
    'a/moved.html',
    'b/moved/index.html',
    'a/back/index.html',
    'b/back.html',
    'a/gone.htm',
    'b/new.html',
  );
  const others = named('b/a.css', 'b/a.css.html', 'b/.cache/x.html', 'b/node_modules/x.html', 'b/out/report.html');
  expect(pairsOf(planOf({ ...files, ...others }, { flags: { out: 'b/out' } }))).toEqual([
    '/ /',
    '/a.css.html /a.css.html',
    '/back/ /back',
    '/gone.htm /gone.htm',
    '/moved /moved/',
    '/new /new',
  ]);
});

test('a page is in one folder only unless the other has it in either form', () => {
  const files = named(
    'a/moved.html',
    'b/moved/index.html',
    'a/two.html',
    'a/two/index.html',
    'b/two.html',
    'b/new.html',
  );
  expect(Object.fromEntries(planOf(files).settings.folders.onlyIn)).toEqual({
    'http://production.localhost/new': 'test',
    'http://production.localhost/two/': 'production',
  });
});

test.each(['a b', '料金', 'が'.normalize('NFD'), '100%', 'a%20b', 'C#', 'why?', '@a,b+c', 'a\\b'])(
  'the page %s is served at the address that it is listed by',
  async (name) => {
    const plan = planOf({ [`b/${name}.html`]: 'found' }, { flags: { exclude: '/' } });
    expect(plan.targets).toHaveLength(1);
    expect(await (await served(plan))(new URL(plan.targets[0].test).pathname)).toMatchObject({
      status: 200,
      body: 'found',
    });
  },
);

test('`include`, `exclude` and `pages` go by the clean paths, and folders replace the config’s own pages', () => {
  const config = 'sitemap: /\ntest: localhost:3000\npages: [{ match: /docs/料金, ignore: .ad }]';
  const files = { ...named('a/docs/料金/index.html', 'a/docs/old.html'), 'pageparity.yml': config };
  const flags = { 'production-dir': 'a', 'test-dir': 'b', include: '/docs/**', exclude: '/docs/old' };
  expect(planOf(files, { args: [], flags }).targets).toMatchObject([
    { production: encodeURI('http://production.localhost/docs/料金/'), ignore: ['.ad'] },
  ]);
});

test('files have their types and ranges, and a page answers in both forms', async () => {
  const files = named('b/a.css', 'b/a.mjs', 'b/a.SVG', 'b/a.mp4', 'b/a.html', 'b/d/index.html');
  const ask = await served(planOf({ ...files, 'b/empty.png': '', 'b/sjis.html': Buffer.from([0x92, 0x83]) }));
  const types = await Promise.all(
    ['/a.css?v=1', '/a.mjs', '/a.SVG', '/a', '/sjis', '/empty.png'].map((path) => ask(path)),
  );
  expect(types.map((answer) => answer['content-type'])).toEqual([
    'text/css; charset=utf-8',
    'text/javascript; charset=utf-8',
    'image/svg+xml',
    'text/html; charset=utf-8',
    'text/html',
    'image/png',
  ]);
  expect(await ask('/a.mp4', { range: 'bytes=2-' })).toMatchObject({
    status: 206,
    body: 'a.mp4',
    'content-range': 'bytes 2-6/7',
  });
  expect(await ask('/d?q=1')).toMatchObject({ status: 301, location: 'http://test.localhost/d/?q=1' });
  expect(await ask('/a/')).toMatchObject({ status: 301, location: 'http://test.localhost/a' });
});

test('nothing outside the folder is served, and links that lead out are told', async () => {
  const links = { 'b/out.html': '../secret.html', 'b/up': '..', 'b/loop': '.', 'b/alias.html': 'index.html' };
  const plan = planOf(named('secret.html', 'b.html', 'b2/secret.html', 'a/only.html'), { links });
  expect(pairsOf(plan)).toEqual(['/ /', '/alias /alias', '/only /only']);
  expect(plan.warnings.map(english)).toEqual([expect.stringContaining('2 ("/out.html", "/up")')]);
  const ask = await served(plan);
  const paths = [
    '/../secret.html',
    '/%2e%2e/secret',
    '/..%2fsecret.html',
    '/..%5csecret',
    '/..%2fb2/secret',
    '/..%2fb',
  ];
  for (const path of [...paths, '/out', '/up/secret.html', '/up/a/only', '/only', '/%00', '/%', '/%ff'])
    expect((await ask(path)).status, path).toBe(404);
  expect((await ask('/', { host: 'shop.example' })).status).toBe(404);
  expect((await ask('/alias')).body).toBe('home');
});

test.each([
  ['https://shop.example/docs/a.css', 'https://shop.example/docs/', 'http://test.localhost/docs/a.css'],
  ['/docs/a.css', 'https://example.com/docs/', '/docs/a.css'],
])('a build that asks for %s is warned of, and `production` mends it', async (href, production, servedAs) => {
  const files = { 'b/index.html': `<link rel=stylesheet href="${href}">`, 'b/a.css': 'p{}' };
  expect(planOf(files).warnings.map(english)).toEqual([expect.stringContaining(`such as ${production}`)]);
  const plan = planOf(files, { flags: { production } });
  expect([pairsOf(plan), plan.warnings]).toEqual([['/docs/ /docs/'], []]);
  const ask = await served(plan);
  expect((await ask('/docs/')).body).toContain(`"${servedAs}"`);
  expect((await ask('/docs/a.css')).body).toBe('p{}');
});

test.each([
  [['a', 'dist'], {}, /dist" is not a folder/],
  [['./old', 'new'], {}, /old" is not a folder/],
  [['a', 'empty'], {}, /empty" holds no HTML page/],
  [['a'], {}, /"a" is a folder. Give two/],
  [['a', './a/'], {}, /Both sides are the folder/],
  [['a', 'localhost:3000'], {}, /"localhost:3000" is a URL, and a folder/],
  [['https://shop.example', 'b'], {}, /"https:..shop.example" is a URL, and a folder/],
  [['a', 'b'], { sitemap: '/' }, /Both "a" and `sitemap`/],
  [['a', 'b'], { browser: 'webkit' }, /only in Chromium/],
  [['a', 'b'], { include: '/none' }, /leave no page/],
  [[], { 'test-dir': 'b' }, /--test-dir: .* Set `production-dir` too/],
  [[], { 'production-dir': 'https://shop.example', 'test-dir': 'b' }, /--production-dir: .* is a URL/],
])('%j %j is refused with its cause', (args, flags, message) => {
  expect(() => planOf(named('empty/a.css'), { args, flags })).toThrow(message);
});

test.each([
  [['shop.example', 'localhost:3000'], {}],
  [['/', '/'], { production: 'shop.example' }],
])('%j %j stays a page, though a folder has that name', (args, flags) => {
  const { targets } = planOf(named('shop.example/index.html'), { args, flags });
  expect(targets).toMatchObject([{ production: 'https://shop.example/' }]);
});

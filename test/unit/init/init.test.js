import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { loadPlan } from '../../../src/config/plan.ts';
import { discoverPlan } from '../../../src/discover/plan.ts';
import { REPOSITORY } from '../../../src/init/files.ts';
import { init } from '../../../src/init/init.ts';
import { sampleOf } from '../../../src/init/sample.ts';
import { scratch } from '../../support/cli.js';
import { serve } from '../../support/server.js';

const WORKFLOW = '.github/workflows/parity.yml';
const NODE_PROJECT = { 'package.json': '{"scripts":{"build":"b","start":"s"}}', 'package-lock.json': '{}' };
const links = (...paths) => paths.map((path) => `<a href="${path}">a</a>`).join('');
const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const withSitemap =
  (paths) =>
  ({ url }) =>
    url.startsWith('/sitemap.xml')
      ? `<urlset>${paths.map((path) => `<url><loc>http://shop.example${path}</loc></url>`).join('')}</urlset>`
      : '<p>A page</p>';

async function initOf(respond, { address = 'http://shop.example', flags, files, folder = '', env = {} } = {}) {
  const site = await serve(respond);
  onTestFinished(site.close);
  const root = scratch(files);
  const cwd = join(root, folder);
  const resolve = [`*shop.example=127.0.0.1:${site.port}`, ...(flags?.resolve ?? [])];
  const output = await init(address, { flags: { ...flags, resolve }, cwd, env }, () => {}).then(
    (lines) => lines.join('\n'),
    (error) => `${error.constructor.name}: ${error.message}`,
  );
  const read = (name) => readFileSync(join(root, name), 'utf8');
  const targets = (env = {}) => loadPlan({ flags: {}, cwd, env }).targets;
  const paths = () => targets().map(({ production }) => decodeURI(new URL(production).pathname));
  return { site, root, cwd, output, read, targets, paths };
}

test('a sitemap’s pages become a list that reads back as the same pages', async () => {
  const { targets, read, output } = await initOf(withSitemap(['/', '/料金', '/a,/b', '/logout', '/p?token=s3cret']));
  expect(targets().map(({ production, test }) => [production, test])).toEqual(
    ['/', encodeURI('/料金'), '/a,/b'].map((path) => [`http://shop.example${path}`, `http://shop.example.test${path}`]),
  );
  expect(read('urls.txt')).toContain('\n/料金\n');
  expect(output).toMatch(/Wrote urls.txt: 3 pages, from the site's sitemap.*Next:.*Compare: pageparity\n/s);
});

test('a big site gives a sample of every section, and the line that it offers gives all', async () => {
  const all = ['/', '/about', ...numbered('/blog/', 900), ...numbered('/shop/tea/', 90), '/shop/pots/1', '/zoo/a'];
  const { paths, output, read } = await initOf(withSitemap(all), { flags: { test: 'http://test.shop.example' } });
  expect(paths()).toHaveLength(50);
  expect(paths()).toEqual(expect.arrayContaining(['/', '/about', '/blog/0', '/shop/tea/0', '/shop/pots/1', '/zoo/a']));
  expect(output).toContain('the 994 in its sitemap');
  // Every offered line, uncommented.
  const config = read('pageparity.yml').replace(/^# (?!yaml)(?=[a-z-]+:| )/gm, '');
  const cwd = scratch({ 'pageparity.yml': config, 'urls.txt': read('urls.txt') });
  expect((await discoverPlan({ flags: {}, cwd, env: { TEST_BASIC: 'a:b' } })).targets).toHaveLength(2 * all.length);
});

test('the sample does not depend on the order of the sitemap', () => {
  const urls = [...numbered('/a/', 30), ...numbered('/b/', 30), ...numbered('/', 30)].map(
    (p) => new URL(p, 'http://a'),
  );
  expect(sampleOf(urls.toReversed(), 9).map(String)).toEqual(sampleOf(urls, 9).map(String));
});

test('without a sitemap the links are followed, past dead ones and never to a logout', async () => {
  const pages = {
    '/': links('/a', '/dead', '/logout', '/private', 'http://other.example/'),
    '/a': links('/b'),
    '/b': 'b',
  };
  const { paths, site } = await initOf(({ url }) =>
    url === '/robots.txt' ? 'User-agent: *\nDisallow: /private' : pages[url],
  );
  expect(paths()).toEqual(['/', '/a', '/b']);
  expect(site.requests.map(({ url }) => url).join()).not.toMatch(/logout|private/);
});

test('an endless site gets a bounded number of requests, spread over its sections', async () => {
  const { paths, site, output } = await initOf(({ url }) =>
    url.includes('.') ? undefined : links(...numbered(`${url === '/' ? '/archive' : url}/`, 200), '/zebra'),
  );
  expect(site.requests.length).toBeLessThan(110);
  expect(paths()).toContain('/zebra');
  expect(output).toContain('add "crawl: /"');
});

test('a site that moves to www is listed where it ends up', async () => {
  const moved = { status: 301, headers: { location: 'http://www.shop.example/' } };
  const { targets } = await initOf(({ url, headers }) =>
    headers.host === 'shop.example' ? moved : url === '/' ? 'a' : undefined,
  );
  expect(targets().map(({ production }) => production)).toEqual(['http://www.shop.example/']);
});

test.each([
  ['/docs/', ['/docs/', '/docs/a']],
  ['/pricing/', ['/', '/docs/', '/docs/a', '/pricing/']],
])('the address %s is a site in a folder only if pages lie under it', async (path, expected) => {
  const pages = { '/': links('/docs/'), '/docs/': links('/', 'a'), '/docs/a': 'a', '/pricing/': links('/') };
  expect((await initOf(({ url }) => pages[url], { address: `http://shop.example${path}` })).paths()).toEqual(expected);
});

test('passwords and tokens open the site, and reach no file and no message', async () => {
  const basic = `Basic ${btoa('me:hunter2')}`;
  const { output, read, targets } = await initOf(
    (request) =>
      request.headers.authorization === basic && request.url.includes('token=hunter3')
        ? withSitemap(['/', '/a'])(request)
        : { status: 401 },
    {
      address: 'http://me:hunter2@shop.example/?token=hunter3',
      flags: { test: 'https://ci:hun@ter4@staging.example?api_key=hunter5' },
    },
  );
  expect([output, ...['urls.txt', 'pageparity.yml', WORKFLOW].map(read)].join()).not.toMatch(/hun|ter4/);
  const env = { PRODUCTION_BASIC: 'a:b', PRODUCTION_TOKEN: 'one', TEST_BASIC: 'c:d', TEST_API_KEY: 'two' };
  expect(Object.keys(parse(read(WORKFLOW)).jobs.parity.steps.at(-1).env)).toEqual(Object.keys(env));
  expect(output).toContain(Object.keys(env).join(', '));
  expect(targets(env)[1]).toMatchObject({
    production: 'http://shop.example/a?token=one',
    test: expect.stringContaining('api_key=two'),
  });
});

const LOGIN = `<form><input type=hidden name=csrf><input name=username><input type=password name=password></form>${links('/reset')}`;
const behindLogin = ({ url }) =>
  url.startsWith('/accounts/login/') ? LOGIN : { status: 302, headers: { location: `/accounts/login/?next=${url}` } };

test('a login page is not taken for the site: it is told, with steps that fill in its form', async () => {
  const { output, read, cwd } = await initOf(behindLogin);
  expect(output).toContain('The site asks for a login, at /accounts/login/.');
  const env = { PRODUCTION_USER: 'a', PRODUCTION_PASSWORD: 'b', TEST_USER: 'ann', TEST_PASSWORD: 'hunter2' };
  expect(Object.keys(parse(read(WORKFLOW)).jobs.parity.steps.at(-1).env)).toEqual(Object.keys(env));
  const { targets, settings } = loadPlan({ flags: {}, cwd, env });
  expect(targets.map(({ production }) => production)).toEqual(['http://shop.example/']);
  expect(settings.access.test.login).toEqual([
    { action: 'open', url: '/accounts/login/' },
    { action: 'fill', target: { selector: 'input[name="username"]' }, value: 'ann' },
    { action: 'fill', target: { selector: 'input[type=password]' }, value: 'hunter2' },
    { action: 'press', target: { selector: 'input[type=password]' }, key: 'Enter' },
  ]);
});

test('the `auth` block is printed when the config file is kept', async () => {
  const { output } = await initOf(behindLogin, { files: { 'pageparity.yml': 'timeout: 5' } });
  expect(parse(output.slice(output.indexOf('\nauth:'))).auth.production.login).toHaveLength(4);
});

test('a home page with a login form in its header is a site like any other', async () => {
  const home = LOGIN + links(...numbered('/', 6));
  const { output, paths } = await initOf(({ url }) => (url === '/' ? home : /^.\d$/.test(url) ? 'a' : undefined));
  expect(output).not.toContain('login');
  expect(paths()).toHaveLength(7);
});

test('files that exist are kept and named, and the new list then needs no `production`', async () => {
  const files = { 'pageparity.yaml': 'timeout: 5', '.github/workflows/ci.yaml': `- uses: ${REPOSITORY}@v0` };
  const { output, read, root } = await initOf(withSitemap(['/']), { files });
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
  expect(['pageparity.yml', WORKFLOW].filter((name) => existsSync(join(root, name)))).toEqual([]);
  expect(output).toMatch(/Kept pageparity.yaml.*Kept .github.workflows.ci.yaml.*pageparity --urls urls.txt/s);
  expect(read('urls.txt')).toContain('\nhttp://shop.example/\n');
});

test.each([
  [{ status: 401 }, {}, 'answers 401. Give its password'],
  [{ status: 500 }, {}, 'answers 500'],
  [{ status: 302, headers: { location: 'http://login.example/' } }, {}, 'redirects to http://login.example/'],
  ['page', { address: 'htp://shop.example' }, 'is not an http or https URL'],
  ['page', { files: { '.github': 'a file' } }, 'A file is in the way'],
])('%j %j is an error that leaves nothing written', async (answer, options, message) => {
  const { output, root } = await initOf(() => answer, options);
  expect(output).toMatch(new RegExp(`^InputError: .*${message}`));
  expect(readdirSync(root)).toEqual(Object.keys(options.files ?? {}));
});

// scripts/check-workflows.sh gives these files to actionlint.
test.each([
  ['node', { files: NODE_PROJECT }],
  ['resolved', { files: NODE_PROJECT, flags: { resolve: ['*.test=127.0.0.1:8080'] } }],
  ['staging', { files: NODE_PROJECT, flags: { test: 'https://a:b@staging.example' } }],
  [
    'subfolder',
    {
      files: { '.git/HEAD': '', 'web/package.json': '{"scripts":{"start":"s"}}' },
      folder: 'web',
      flags: { test: 'localhost:5173' },
    },
  ],
  ['unknown-ja', { env: { LANG: 'ja_JP.UTF-8' } }],
])('the workflow fits the project: %s', async (name, options) => {
  const { read } = await initOf(withSitemap(['/']), options);
  await expect(read(WORKFLOW)).toMatchFileSnapshot(`workflows/${name}.yml`);
});

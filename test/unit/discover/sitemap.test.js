import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { discover, index, redirect, refusal, site, urlset } from '../../support/discover.js';
import { planOf } from '../../support/plan.js';

const flags = { sitemap: 'http://shop.example/sitemap.xml' };
const plain = urlset(['/b?x=1&amp;y=2', '/茶']);
const text = 'http://shop.example/茶\n\nhttp://shop.example/b?x=1&y=2\n';
const items = (paths) =>
  paths
    .map(
      (path) => `<item><link>http://shop.example${path}</link><description><![CDATA[<urlset>]]></description></item>`,
    )
    .join('');
const rss = (paths) =>
  `<?xml version="1.0"?><rss><channel><link>http://shop.example/</link>${items(paths)}</channel></rss>`;
const shiftJis = (source) => Buffer.from(source.replace('茶', '\x92\x83'), 'latin1');

describe.each([
  ['XML', plain],
  ['gzip', gzipSync(plain)],
  ['gzip twice', gzipSync(gzipSync(plain))],
  ['a byte order mark and CRLF', `\ufeff\r\n${plain.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${plain}`, 'utf16le')],
  ['Shift_JIS', shiftJis(plain.replace('UTF-8', 'Shift_JIS'))],
  ['UTF-8 under an outdated declaration', plain.replace('UTF-8', 'ISO-8859-1')],
  ['CDATA and character references', urlset(['\n <![CDATA[http://shop.example/b?x=1&y=2]]>\n', '/&#x8336;'])],
  ['a bare ampersand', plain.replace('&amp;', '&')],
  ['a namespace prefix', plain.replace(/<(\/?)(?=url|loc)/g, '<$1sm:')],
  ['an image', plain.replace('</url>', '<i:image><i:loc>http://shop.example/i</i:loc></i:image></url>')],
  ['a comment', plain.replace('<url>', '<!-- <url><loc>http://shop.example/old</loc></url> --><url>')],
  ['a PDF and a repeat', urlset(['/茶', '/a.pdf', '/b?x=1&amp;y=2', '/%E8%8C%B6'])],
  ['text', text],
  ['RSS', rss(['/茶?utm_source=rss#top', '/b?x=1&amp;y=2'])],
  ['RSS with permalinks only', rss(['/茶', '/b?x=1&amp;y=2']).replaceAll('link>', 'guid>')],
  [
    'RSS 1.0',
    `<rdf:RDF><channel><link>http://shop.example/</link></channel>${items(['/茶', '/b?x=1&amp;y=2'])}</rdf:RDF>`,
  ],
  [
    'Atom',
    `<?xml version="1.0"?><feed xml:base="http://shop.example/"><link href="http://shop.example/home"/>
      <entry><link rel="edit" href="/edit"/><source><link href="/source"/></source><link href="茶"/></entry>
      <entry><link type="application/json" href="/b.json"/><link rel="alternate" href="/b?x=1&amp;y=2"/></entry></feed>`,
  ],
])('a sitemap with %s', (_, body) => {
  test.each(['a URL', 'a file'])('gives its pages in sorted order, from %s', async (from) => {
    const input =
      from === 'a URL'
        ? { production: await site({ '/sitemap.xml': { body } }), flags }
        : { files: { map: body }, flags: { sitemap: 'map' } };
    expect((await discover(input)).paths).toEqual(['/%E8%8C%B6', '/b?x=1&y=2']);
  });
});

test('robots.txt leads to indexes, and one that lists itself is read once', async () => {
  const production = await site({
    '/robots.txt': 'Sitemap: http://shop.example/all.xml',
    '/all.xml': index(['/all.xml', '/more.xml', '/a.xml']),
    '/more.xml': index(['/all.xml', '/b.xml.gz']),
    '/a.xml': urlset(['/a']),
    '/b.xml.gz': { body: gzipSync(urlset(['/b'])) },
  });
  expect((await discover({ production, flags: { sitemap: 'http://shop.example' } })).paths).toEqual(['/a', '/b']);
  expect(production.asked()).toEqual(['/robots.txt', '/all.xml', '/more.xml', '/b.xml.gz', '/a.xml']);
});

test('a feed that robots.txt names beside the sitemap adds its pages, and one that is cut short is an error', async () => {
  const routes = {
    '/robots.txt': 'Sitemap: http://shop.example/map.xml\nSitemap: http://shop.example/feed',
    '/map.xml': urlset(['/a', '/b']),
    '/feed': rss(['/b', '/c']),
  };
  const input = { production: await site(routes), flags: { sitemap: 'http://shop.example' } };
  expect((await discover(input)).paths).toEqual(['/a', '/b', '/c']);
  routes['/feed'] = routes['/feed'].slice(0, -20);
  expect(await refusal(input)).toMatch(/shop.example.feed .*cut/);
});

test('an index on disk finds its parts beside it', async () => {
  const files = { 'index.xml': index(['/part.xml']), 'part.xml': urlset(['/a']) };
  expect((await discover({ files, flags: { sitemap: 'index.xml' } })).paths).toEqual(['/a']);
});

test('entries are opened on the site, and those of other hosts are left out with a warning', async () => {
  const entries = urlset(['https://www.shop.example/a', 'http://other.example/b', 'file:///c']);
  const plan = await discover({ production: await site({ '/sitemap.xml': entries }), flags });
  expect(plan.paths).toEqual(['/a']);
  expect(plan.warnings[0]).toContain('left out: 2 ("http://other.example/b", "file:///c")');
});

test('a built site that names its public host is read where it is served', async () => {
  const built = { '/sitemap.xml': index(['/part.xml']), '/part.xml': urlset(['/a']) };
  const [one, two] = [await site(built), await site(built)];
  const plan = await discover({ flags: { production: one.origin, test: two.origin, sitemap: '/sitemap.xml' } });
  expect(plan).toMatchObject({ paths: [`${one.origin}/a`], warnings: [] });
});

const endless = ({ url }) => index([`/sitemap.xml?${url.length}${url.split('?')[1] ?? ''}`]);

test.each([
  ['is missing', undefined, 'http://shop.example/sitemap.xml answers 404'],
  ['is a page', '<!doctype html><p>Hello', 'is not a sitemap'],
  ['is cut short', plain.slice(0, -12), 'is cut short'],
  ['is damaged gzip', { body: gzipSync(plain).subarray(0, 40) }, 'damaged or cut short'],
  ['unpacks to too much', () => ({ body: gzipSync(Buffer.alloc(51 * 2 ** 20), { level: 1 }) }), 'larger than 50 MB'],
  ['lacks a part', index(['/gone.xml']), '/gone.xml answers 404'],
  ['nests without end', endless, 'more than 5 indexes'],
  ['redirects to itself', redirect('/sitemap.xml'), 'redirects in a loop'],
  ['is empty', urlset([]), 'lists no page'],
  ['is about another site', urlset(['http://other.example/a']), 'Its entries are on http://other.example'],
])('a sitemap that %s is refused', async (_, answer, message) => {
  expect(await refusal({ production: await site({ '/sitemap.xml': answer }), flags })).toContain(message);
});

describe("the test site's sitemap", () => {
  const withTest = async (routes, more) => ({
    production: await site({ '/sitemap.xml': urlset(['/both', '/old']) }),
    test: await site(routes),
    flags: { ...flags, ...more },
  });
  const lone = { '/old': 'production', '/new': 'test' };

  test.each(['http://shop.example.test', 'https://shop.example', 'http://localhost:3000'])(
    'shows what only one side lists, when it names %s',
    async (origin) => {
      const routes = { '/sitemap.xml': index(['/part.xml'], origin), '/part.xml': urlset(['/new', '/both/'], origin) };
      const plan = await discover(await withTest(routes));
      expect([plan.paths, plan.lone, plan.warnings]).toEqual([['/both', '/new', '/old'], lone, []]);
      expect(plan.targets[1].test).toBe('http://shop.example.test/new');
    },
  );

  test('is found in the folder of a preview', async () => {
    const test = 'http://shop.example.test/pr-7';
    const plan = await discover(await withTest({ '/pr-7/sitemap.xml': urlset(['/both', '/new'], test) }, { test }));
    expect(plan.lone).toEqual(lone);
  });

  test.each([
    ['missing', undefined],
    ['a catch-all page', '<!doctype html><div id="app">'],
    ['empty', urlset([])],
    ["a redirect to production's", redirect('http://shop.example/sitemap.xml')],
  ])('may be %s, which is a warning', async (_, answer) => {
    const plan = await discover(await withTest({ '/sitemap.xml': answer }));
    expect([plan.paths, plan.lone]).toEqual([['/both', '/old'], {}]);
    expect(plan.warnings).toEqual([expect.stringContaining('were not compared')]);
  });

  test.each([{ status: 500 }, index(['/gone.xml'])])('is an error when broken, until it is off', async (answer) => {
    const routes = { '/sitemap.xml': answer };
    expect(await refusal(await withTest(routes))).toContain('`test-sitemap: none`');
    expect((await discover(await withTest(routes, { 'test-sitemap': 'none' }))).warnings).toEqual([]);
  });

  test('must exist once it is named', async () => {
    expect(await refusal(await withTest({}, { 'test-sitemap': '/x.xml' }))).toContain('.test/x.xml answers 404');
  });

  test('reports neither a page that `urls` says has moved, nor an excluded one', async () => {
    const input = await withTest({ '/sitemap.xml': urlset(['/both', '/new', '/tag/a']) }, { exclude: '/tag/**' });
    const files = { 'urls.txt': 'http://shop.example/old /new' };
    const plan = await discover({ ...input, files, flags: { ...input.flags, urls: 'urls.txt' } });
    expect([plan.paths, plan.lone]).toEqual([['/old', '/both'], {}]);
  });
});

test('include and exclude narrow a URL list, and may not empty it', async () => {
  const files = { 'urls.txt': ['/a', '/docs', '/docs/x', '/docs/old/y'].join('\n') };
  const list = { urls: 'urls.txt', production: 'http://shop.example' };
  const plan = await discover({ files, flags: { ...list, include: '/docs/**', exclude: '/b, /docs/old/**' } });
  expect(plan.paths).toEqual(['/docs', '/docs/x']);
  expect(await refusal({ files, flags: { ...list, include: '/doc' } })).toContain('leave no page');
});

test('a URL argument replaces the sitemap and the patterns of the config', async () => {
  const files = { 'pageparity.yml': `sitemap: ${flags.sitemap}\nexclude: /a` };
  expect((await discover({ files, args: ['http://shop.example/a'] })).paths).toEqual(['/a']);
});

test.each([
  [{ sitemap: 'gone.xml' }, 'is neither a URL nor a file'],
  [{ crawl: '/' }, 'set `production`'],
  [{ crawl: 'http://b.example', production: 'http://a.example' }, 'is not on http://a.example'],
  [{ sitemap: 'http://localhost:1/sitemap.xml' }, 'has no test URL'],
  [{ ...flags, shard: '0/8' }, 'numbered from 1/8 to 8/8'],
  [{ ...flags, shard: '9/8' }, 'numbered from 1/8 to 8/8'],
  [{ ...flags, shard: '2' }, 'as in 2/8'],
])('%j is refused before any request', (given, message) => {
  expect(() => planOf({ flags: given })).toThrow(message);
});

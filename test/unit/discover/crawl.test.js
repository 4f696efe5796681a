import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { discover, redirect, refusal, site } from '../../support/discover.js';

const flags = { crawl: 'http://shop.example/' };
const links = (...hrefs) => hrefs.map((href) => `<a href="${href}">link</a>`).join('');
const numbered = (count, prefix) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);

test('a crawl lists each page once, and opens nothing that it should leave alone', async () => {
  const production = await site({
    '/robots.txt': 'User-agent: *\nDisallow: /\n\nUser-agent: pageparity\nDisallow: /private',
    '/': [
      links('/a#top', '/a?utm_source=x', '/docs/', '/moved', '/to-private', '/feed', '/meta', '/header', '/other-bot'),
      links('/private/a', '/logout', '/users/sign_out', '/a?action=delete', '/a?_wpnonce=1', '/a.pdf', 'mailto:a@b'),
      links('http://shop.example.test/a', '/how-to-delete-a-file'),
      '<a rel="noopener NoFollow" href="/no"></a><a download href="/no"></a><a data-method="post" href="/no"></a>',
      '<a href="/no"> <b>Log out</b> </a><!-- <a href="/no"> --><script>"<a href=/no>"</script>',
    ].join(''),
    '/a': links('/'),
    '/docs/': `<base href="/docs/v2/">${links('b?x=1&amp;y=2')}`,
    '/docs/v2/b': 'b',
    '/moved': redirect('/a'),
    '/to-private': redirect('/private/b'),
    '/feed': { type: 'application/json', body: links('/no') },
    '/meta': `<META NAME="Robots" content="noindex, nofollow">${links('/no')}`,
    '/header': { headers: { 'x-robots-tag': ['otherbot: noindex', 'none'] }, body: links('/no') },
    '/other-bot': { headers: { 'x-robots-tag': 'otherbot: noindex, nofollow' }, body: links('/yes') },
    '/how-to-delete-a-file': 'help',
    '/yes': 'yes',
  });
  const twin = await site();
  const { paths, warnings } = await discover({ production, test: twin, flags });
  const pages = '/ /a /docs/ /docs/v2/b?x=1&y=2 /header /how-to-delete-a-file /meta /other-bot /yes'.split(' ');
  expect([paths, warnings, twin.asked()]).toEqual([pages, [], []]);
  expect(production.asked().sort()).toEqual([...pages, '/robots.txt', '/moved', '/to-private', '/feed'].sort());
});

test('a crawl that meets its limit says so, and finds the same pages however the site answers', async () => {
  const run = async (order, more) => {
    const pages = order(numbered(9, '/p'));
    let [open, most] = [0, 0];
    const page = (delay) => async () => {
      most = Math.max(most, ++open);
      await sleep(delay);
      open--;
      return 'page';
    };
    const routes = Object.fromEntries(pages.map((path, n) => [path, page(100 - 5 * n)]));
    const production = await site({ '/': links(...pages), ...routes });
    return { ...(await discover({ production, flags: { ...flags, 'crawl-limit': '5', ...more } })), most };
  };
  const [whole, shard] = [await run((pages) => pages), await run((pages) => pages.reverse(), { shard: '2/4' })];
  expect(whole.paths).toEqual(['/', '/p0', '/p1', '/p2', '/p3']);
  expect(shard.paths).toEqual(whole.paths);
  expect(whole.warnings).toEqual([expect.stringContaining('stopped at 5 pages')]);
  expect(whole.most).toBeLessThanOrEqual(4);
  expect(shard.most).toBe(1);
});

test('an endless calendar does not use up the crawl', async () => {
  const production = await site({ '/': links('/cal?m=1'), '/cal': ({ url }) => links(`${url}1`) });
  const { paths, warnings } = await discover({ production, flags });
  expect(paths).toHaveLength(51);
  expect(warnings).toEqual([expect.stringContaining('"/cal"')]);
});

test('a crawl passes through pages outside `include`, and never opens an excluded one', async () => {
  const production = await site({ '/': links('/hub', '/docs/old'), '/hub': links('/docs/a'), '/docs/a': 'a' });
  const { paths } = await discover({ production, flags: { ...flags, include: '/docs/**', exclude: '/docs/old' } });
  expect(paths).toEqual(['/docs/a']);
  expect(production.asked()).not.toContain('/docs/old');
});

test('a failing page stays in the list, a dead link does not, and both are told', async () => {
  const production = await site({ '/': links('/gone', '/broken'), '/broken': { status: 500 } });
  const { paths, warnings } = await discover({ production, flags });
  expect(paths).toEqual(['/', '/broken']);
  expect(warnings).toEqual([expect.stringContaining('"/gone"'), expect.stringContaining('"/broken"')]);
});

test.each([
  [{ '/robots.txt': 'User-agent: *\nDisallow: /' }, 'is disallowed by robots.txt'],
  [{ '/robots.txt': { status: 500 } }, 'robots.txt answers 500'],
  [{ '/': redirect('http://shop.example.test/') }, 'redirects to http://shop.example.test/'],
  [{ '/': { status: 401 } }, 'answers 401'],
])('a crawl that cannot start says why: %j', async (routes, message) => {
  expect(await refusal({ production: await site(routes), flags })).toContain(message);
});

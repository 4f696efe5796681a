import { expect, test } from 'vitest';
import { selfSigned } from '../../support/certificate.js';
import { discover, index, redirect, refusal, site, urlset } from '../../support/discover.js';

const flags = { sitemap: 'http://shop.example/sitemap.xml' };
const basic = (pair) => `Basic ${Buffer.from(pair).toString('base64')}`;
const credentialsSeenBy = ({ requests }) =>
  requests.map(({ headers }) => [headers.authorization, headers['x-key'], headers.cookie].filter(Boolean));

test("each side's credentials go to its own origin only, at every hop", async () => {
  const back = redirect('http://shop.example/last.xml');
  const elsewhere = await site({ '/hop': back, '/part.xml': urlset(['/b']) });
  const production = await site({
    '/sitemap.xml': redirect(`${elsewhere.origin}/hop`),
    '/last.xml': index([`${elsewhere.origin}/part.xml`]),
  });
  const twin = await site({ '/sitemap.xml': urlset(['/b']) });
  const auth = {
    production: { basic: 'ann:first-word', headers: { 'X-Key': 'key-one' }, cookies: { sid: 'one' } },
    test: {
      'storage-state': JSON.stringify({ cookies: [{ name: 'sid', value: 'two', domain: 'shop.example.test' }] }),
    },
  };
  const plan = await discover({ production, test: twin, flags, files: { 'pageparity.yml': JSON.stringify({ auth }) } });
  expect(plan.paths).toEqual(['/b']);
  expect(credentialsSeenBy(production)).toEqual(Array(3).fill([basic('ann:first-word'), 'key-one', 'sid=one']));
  expect(credentialsSeenBy(elsewhere)).toEqual([[], []]);
  expect(credentialsSeenBy(twin)).toEqual([['sid=two']]);
  expect(production.requests[0].headers['user-agent']).toMatch(/ pageparity\/\d/);
});

test("a password and a token in the sitemap's URL reach neither the test site nor a message", async () => {
  const sitemap = 'http://ann:open-sesame@shop.example/sitemap.xml?token=0123456789abc';
  const production = await site({ '/sitemap.xml': urlset(['/a', `ftp://open-sesame/${'x'.repeat(95)}0123456789abc`]) });
  const twin = await site();
  const plan = await discover({ production, test: twin, flags: { sitemap } });
  expect(credentialsSeenBy(production)).toEqual([[basic('ann:open-sesame')]]);
  expect(plan.targets[0].basic.production).toBe('ann:open-sesame');
  expect([twin.asked(), credentialsSeenBy(twin)]).toEqual([['/sitemap.xml'], [[]]]);
  expect(plan.warnings[0]).toContain(`"ftp://***/${'x'.repeat(95)}***"`);
  const echo = await site({ '/sitemap.xml': index(['/open-sesame/0123456789abc']) });
  expect(await refusal({ production: echo, flags: { sitemap } })).toContain('shop.example/***/*** answers 404');
});

test('an invalid certificate passes on a .test host, and elsewhere only when allowed', async () => {
  const secure = await site({ '/sitemap.xml': urlset(['/a']) }, selfSigned());
  const input = (more) => ({ production: secure, test: secure, flags: more });
  const sitemap = 'https://shop.example/sitemap.xml';
  expect(await refusal(input({ sitemap }))).toContain('invalid certificate');
  expect((await discover(input({ sitemap, 'ignore-https-errors': true }))).paths).toEqual(['/a']);
  const local = { production: 'https://shop.example.test', sitemap: '/sitemap.xml', 'test-sitemap': 'none' };
  expect((await discover(input(local))).targets).toHaveLength(1);
});

test('a busy host is asked again no sooner than it wishes', async () => {
  let until;
  const production = await site({
    '/sitemap.xml': () => {
      until ??= Date.now() + 1900;
      return Date.now() < until ? { status: 429, headers: { 'retry-after': '2' } } : urlset(['/a']);
    },
  });
  expect((await discover({ production, flags })).paths).toEqual(['/a']);
  expect(production.asked()).toHaveLength(2);
});

test.each([
  ['asks for a long pause', { status: 503, headers: { 'retry-after': '3600' } }, 'pause of 3600 s', '30'],
  ['never answers', { manual: true }, 'takes more than 0.2 s', '0.2'],
  [
    'never ends its answer',
    (_, response) => response.write('<urlset>') && { manual: true },
    'takes more than 0.2 s',
    '0.2',
  ],
])('a host that %s is given up on', async (_, answer, message, timeout) => {
  const production = await site({ '/sitemap.xml': answer });
  expect(await refusal({ production, flags: { ...flags, timeout } })).toContain(message);
});

test('a cancelled search ends with the reason for it', async () => {
  const cancel = new AbortController();
  const production = await site({ '/sitemap.xml': () => cancel.abort(new Error('Stopped')) ?? { manual: true } });
  await expect(discover({ production, flags, signal: cancel.signal })).rejects.toThrow('Stopped');
});

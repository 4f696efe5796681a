import { describe, expect, test } from 'vitest';
import { english, render } from '../../../src/messages/render.ts';
import { maskText, unmasked } from '../../../src/ui/order.ts';
import { prepare } from '../../../src/ui/runs/prepare.ts';
import { scratch } from '../../support/cli.js';

const orderOf = (urls, more) => ({ urls, test: '', viewports: ['desktop'], ...more });

function prepared(config, urls, more) {
  const cwd = scratch({ 'pageparity.yml': config, 'urls.txt': 'https://shop.com/a' });
  return prepare(
    orderOf(urls, more),
    { flags: {}, cwd, env: { SECRET: 'me:hunter2' } },
    { accepted: `${cwd}/none.yml` },
  );
}

const AUTH = `
auth:
  production: { headers: { x-key: '\${SECRET}' } }
  test: { basic: '\${SECRET}' }
cookies: { session: '\${SECRET}' }
local-storage: { token: '\${SECRET}' }
ignore: [.ad]
pages:
  - match: /**
    states:
      in: [{ fill: { selector: '#password', value: '\${SECRET}' } }]
`;
const sent = ({ plan: { settings, targets } }) =>
  JSON.stringify([settings.access, settings.cookies, settings['local-storage'], targets]);

describe("the config's secrets", () => {
  const SITES = ['production: https://shop.com', 'urls: urls.txt', 'sitemap: https://shop.com/sitemap.xml'];

  test.each(SITES)('go to the site of `%s`', (site) => {
    const { plan, withheld } = prepared(site + AUTH, 'https://shop.com/b');
    expect(plan.settings.access).toMatchObject({ production: { headers: {} }, test: { basic: 'me:hunter2' } });
    expect([withheld, plan.targets.length]).toEqual([false, 2]);
  });

  test.each(['https://other.com/', 'http://shop.com/', 'https://shop.com:8443/', 'https://www.shop.com/'])(
    'do not go to %s, which still gets the other options',
    (url) => {
      const result = prepared(SITES[0] + AUTH, url);
      expect(sent(result)).not.toContain('hunter2');
      expect([result.withheld, result.plan.targets[0].ignore]).toEqual([true, ['.ad']]);
    },
  );

  test('go nowhere when it names no site', () => {
    expect(sent(prepared(AUTH, 'https://shop.com/'))).not.toContain('hunter2');
  });

  test("stay on production's side when another test site is typed in", () => {
    const { access, cookies } = prepared(SITES[0] + AUTH, '/b', { test: 'https://other.com' }).plan.settings;
    expect([access.production.headers, access.test.basic, cookies]).toEqual([{ 'x-key': 'me:hunter2' }, undefined, {}]);
  });

  test('keep another site out of a run that needs them', () => {
    expect(prepared(SITES[0] + AUTH, '/a\nother.com/b').problems).toEqual([
      { field: 'urls', line: 2, code: 'mixedSites' },
    ]);
  });

  test("do not follow production's query to another test site", () => {
    const config = 'production: https://shop.com/?token=hunter2';
    expect(prepared(config, '/a').problems).toEqual([]);
    expect(prepared(config, '/a', { test: 'other.com' }).problems).toMatchObject([{ line: 1, code: 'secretInUrl' }]);
  });

  test('do not follow a template to another site', () => {
    const config = `${SITES[0]}\ntest: https://\${SECRET}@staging.{host}`;
    expect(prepared(config, '/a').problems).toEqual([]);
    expect(prepared(config, 'other.com/b').problems).toMatchObject([{ line: 1, code: 'secretInUrl' }]);
  });
});

test("the form's checks and viewports replace the config's", () => {
  const { plan } = prepared('only: visual\nshard: 1/2\npages: [{ match: /**, viewports: tablet }]', 'a.com\na.com', {
    viewports: ['mobile'],
  });
  expect([plan.settings.only, plan.settings.shard]).toEqual([undefined, undefined]);
  expect(plan.targets.map(({ viewport }) => viewport.name)).toEqual(['mobile']);
});

test('each mistake has its line, and reads in Japanese too', () => {
  const lines = ['htps://a.com', 'https://a..com', '/a', 'a.com b.com c.com', 'a.com note', 'localhost:3000'];
  const { problems } = prepared('', ['# Shop', 'a.com', ...lines].join('\n'));
  expect(problems.map(({ line }) => line)).toEqual([3, 4, 5, 6, 7, 8]);
  for (const { message } of problems) expect(render(message, 'ja')).toMatch(/ください。$|ありません。$/);
});

test.each([
  'https://me:hunter2@a.com/',
  'me:hunter2@a.com',
  'a.com,me:hunter2@b.com',
  'https://me:p@ss,hunter2@a.com/',
  'ｈｔｔｐｓ：／／ｍｅ：hunter2＠a.com/',
  'https://a.com/?access_token=hunter2',
])('the password in %s is hidden, and comes back only to an unchanged line', (line) => {
  const shown = maskText(line);
  expect(shown).not.toContain('hunter2');
  const edited = shown.replace('.com', '.org');
  expect(unmasked(orderOf(`${edited}\n${shown}`), orderOf(line)).urls).toBe(`${edited}\n${line}`);
});

test('a pasted list warns of its title lines and of a page paired with itself', () => {
  const { plan } = prepared('', 'Release\nURL\nhttps://shop.com/a https://shop.com/a');
  expect(plan.warnings.map(english)).toEqual([
    expect.stringContaining('1 (#1 "Release")'),
    expect.stringContaining('1 ("https://shop.com/a")'),
  ]);
});

test('a pasted table with unclear columns is refused at its header', () => {
  expect(prepared('', 'URL,Ticket link\nhttps://shop.com/a,https://example.com/9').problems).toEqual([
    { field: 'urls', line: 1, message: { id: 'list.columns', values: { names: ['"URL"', '"Ticket link"'] } } },
  ]);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Secrets } from '../../../src/config/access/secrets.ts';
import { matchesUrl, parseUrlPattern } from '../../../src/config/values/url-pattern.ts';
import { planOf, refusalOf } from '../../support/plan.js';

const args = ['https://example.com/a'];
const configured = (yaml, env, files) => ({ args, env, files: { 'pageparity.yml': yaml, ...files } });

describe('secrets', () => {
  test('a value is masked as it is, URL-encoded, and anywhere inside base64', () => {
    const secret = fc.string({ unit: 'grapheme', minLength: 10 }).filter((value) => value.trim().length >= 10);
    const property = fc.property(secret, fc.string(), (written, before) => {
      const value = written.trim();
      const secrets = new Secrets();
      secrets.add(value);
      for (const spelling of [value, encodeURIComponent(value), Buffer.from(value).toString('base64')]) {
        expect(secrets.redact(`「${spelling}」`)).toBe('「***」');
      }
      expect(secrets.redact(Buffer.from(`${before}${value}!`).toString('base64'))).toContain('***');
    });
    fc.assert(property, { seed: 3 });
  });

  test.each([
    ['at https://ci:p@ss@example.com/a', 'at https://***@example.com/a'],
    ['https://example.com/?token=abc&page=2', 'https://example.com/?token=***&page=2'],
    ['/a?apiKey=abc#access_token=def', '/a?apiKey=***#access_token=***'],
    ['/a?x-vercel-protection-bypass=abc.', '/a?x-vercel-protection-bypass=***.'],
    ['/a?X-Amz-Signature=0a&sig=0123456789abcdef', '/a?X-Amz-Signature=***&sig=***'],
    ['/a?key=pricing&keyword=tea&author=mika&compass=north', '/a?key=pricing&keyword=tea&author=mika&compass=north'],
    ['https://example.com/@mika, mika@example.com', 'https://example.com/@mika, mika@example.com'],
  ])('%s is shown as %s', (text, shown) => {
    expect(planOf({ args }).redact(text)).toBe(shown);
  });

  test('plain settings stay readable, so that a change in such words is still found', () => {
    const yaml = `test: https://\${BRANCH}.example.net\nauth: { test: { headers: { X-Env: staging, X-On: '\${ON}', X-Key: '\${KEY}' } } }`;
    const { redact } = planOf(configured(yaml, { BRANCH: 'redesign', ON: '1', KEY: 'leaf' }));
    expect(redact('redesign staging 1 leaf leaflet')).toBe('redesign staging 1 *** leaflet');
  });

  test('a password in a URL becomes basic auth, and leaves the URL', () => {
    const [target] = planOf({ args: ['https://example.com/a', 'https://ci:p%40ss@stage.example.com/a'] }).targets;
    expect(target).toMatchObject({ test: 'https://stage.example.com/a', basic: { test: 'ci:p@ss' } });
  });

  test.each([
    'htps://ci:hunter2@example.com/',
    'https://ci:hunter2#1@example.com/',
    'ftp://example.com/?token=hunter2',
  ])('the error about %s holds no secret', (url) => {
    expect(refusalOf({ args: [url] })).not.toContain('hunter2');
  });
});

test.each([
  ['auth: { test: { basic: hunter2 } }', 'pageparity.yml:1: basic must be of the form user:password.'],
  [`auth: { test: { basic: '\${SECRET}' } }`, `basic "\${SECRET}" must be of the form user:password.`],
  ['auth: { test: { headers: { Cookie: a=hunter2 } } }', 'Cookie belongs under `cookies`'],
  ['auth: { test: { cookies: { a: "hunter2; b=c" } } }', 'no semicolon'],
  ['auth: { staging: { basic: "a:hunter2" } }', '"staging" is not a known key'],
  ['auth: { test: { storage-state: gone.json } }', 'storage-state: there is no such file'],
  [`auth: { test: { storage-state: '{"cookies": hunter2' } }`, 'storage-state is not JSON'],
  [
    `auth: { test: { storage-state: '{"cookies":[{"name":"a","value":"hunter2"}]}' } }`,
    'storage-state: `cookies[0].domain` is missing.',
  ],
  [`auth: { test: { storage-state: '{"cookies":"hunter2"}' } }`, 'storage-state: `cookies` must be an array.'],
  [
    `auth: { test: { storage-state: '{"origins":[{"origin":"a","localStorage":[{"name":"hunter2","value":1}]}]}' } }`,
    'storage-state: `origins[0].localStorage[0].value` must be a string.',
  ],
  ['auth: { test: { storage-state: other.json } }', 'holds nothing for https://example.com.test'],
  [
    'browser: firefox\nauth: { test: { headers: { A: hunter2 } } }',
    'pageparity.yml:2: with `browser: firefox`, headers',
  ],
  ['browser: webkit\nresolve: "*.test=127.0.0.1"', '`resolve` cannot be applied'],
  ['locale: Japanese', 'is not a language tag'],
  ['time-zone: Tokyo', 'is not a time zone name'],
  ['block: ^ads\\.', 'is not a URL pattern'],
  ['pages: { match: /a, states: { default: [{ click: a }] } }', 'is the page as it loads'],
])('`%s` is refused, and no secret is quoted', (yaml, message) => {
  const other = JSON.stringify({ cookies: [{ name: 'a', value: 'hunter2', domain: '.example.com' }] });
  const refusal = refusalOf(configured(yaml, { SECRET: 'hunter2' }, { 'other.json': other }));
  expect(refusal).toContain(message);
  expect(refusal).not.toContain('hunter2');
});

test('each state follows the page as it loads, on each viewport', () => {
  const { targets } = planOf(
    configured('viewports: [desktop, mobile]\npages: { match: /a, states: { menu: [{ click: .menu }] } }'),
  );
  expect(targets.map(({ viewport, state, steps }) => `${viewport.name} ${state} ${steps.length}`)).toEqual([
    'desktop default 0',
    'desktop menu 1',
    'mobile default 0',
    'mobile menu 1',
  ]);
});

test.each([
  ['ads.example', 'https://eu.ads.example:8443/x', 'https://bads.example/?ads.example'],
  ['https://Example.com/api/', 'http://example.com/api/log?a', 'https://example.com/apis'],
  ['*.example.com/a', 'https://www.example.com/a', 'https://other.net/www.example.com/a'],
  ['/api/*/log', 'http://localhost:3000/api/v2/log', 'http://localhost:3000/v2/api/x/log'],
  ['**/ads/**', 'https://example.com/x/ads/1.png', 'https://example.com/loads/1.png'],
  ['*.gif', 'https://example.com/a/b.gif?c', 'https://example.com/?a.gif'],
  ['/graphql?op=Search', 'https://example.com/graphql?op=Search&a', 'https://example.com/graphql?op=Buy'],
  ['/検索', 'https://example.com/検索', 'https://example.com/購入'],
])('the pattern %s matches %s and not %s', (written, yes, no) => {
  const pattern = parseUrlPattern(written);
  expect([yes, no].map((url) => matchesUrl([pattern], new URL(url)))).toEqual([true, false]);
  expect(new URL(yes).href).toContain(pattern.fragment);
});

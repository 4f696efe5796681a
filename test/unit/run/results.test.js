import { expect, test } from 'vitest';
import { Results } from '../../../src/run/results/results.ts';

const ORIGINS = { production: 'https://example.com', test: 'https://example.com.test' };
const urls = (production, test = production) => ({
  production: new URL(production, ORIGINS.production).href,
  test: new URL(test, ORIGINS.test).href,
});

/** A row is a listed path, where production and test landed, and the target's other fields. */
function reportOf(rows, redact = (text) => text) {
  const targets = rows.map(([path, , , more]) => ({
    ...urls(path),
    viewport: { name: 'desktop' },
    state: 'default',
    ...more,
  }));
  const results = new Results(targets, redact);
  rows.forEach(([path, production, test], index) => {
    const findings = [{ id: `e${index}`, kind: 'text', summary: path, pages: [index] }];
    const result = { status: 'changed', landed: production && urls(production, test) };
    results.add(index, targets[index], { result, findings });
  });
  return results.report({}, 'Unfinished');
}

const each = (paths, row) => paths.split(' ').map(row);

test.each([
  ['three pages on one URL', 'both', each('/a /b /c', (path) => [path, '/welcome'])],
  [
    'the same, spelled several ways',
    'both',
    [
      ['/a', '/w'],
      ['/b', '/w/'],
      ['/c', '/w/index.html?from=%2Fc'],
    ],
  ],
  ['three pages on test’s home page', 'test', each('/a /b /c', (path) => [path, path, '/'])],
  ['two pages on test’s login', 'test', each('/a /b', (path) => [path, path, `/login?next=${path}`])],
  ['one page on a login on both sides', 'both', [['/account', '/users/sign_in']]],
  ['one page sent off with a way back', 'both', [['/account', '/gate?returnTo=%2Faccount']]],
  ['a hash router’s login', 'both', [['/#/orders', '/#/login']]],
  ['an identity provider', 'test', each('/a /b', (path, i) => [path, path, `https://id.example/u?state=${i}`])],
  [
    'a state of such a page',
    'both',
    [
      ['/a', '/login'],
      ['/a', '/login', '/login', { state: 'menu' }],
    ],
  ],
])('%s: an error of the %s side, without findings', (_, side, rows) => {
  const { pages, findings, verdict } = reportOf(rows);
  expect(pages.map(({ error }) => error?.side)).toEqual(rows.map(() => side));
  expect([verdict, findings]).toEqual(['error', []]);
});

test.each([
  ['two old URLs merged into one', [['/a', '/new'], ['/b', '/new'], ['/new']]],
  ['three viewports of one URL', each('a b c', (name) => ['/old', '/new', '/new', { viewport: { name } }])],
  ['states that follow a link', each('/a /b /c', (path) => [path, '/login', '/login', { state: 'sign in' }])],
  ['a trailing slash or a dropped query', each('/a /a?x=1 /a?x=2', (path) => [path, '/a/'])],
  ['pages that the query tells apart', each('/1 /2 /3', (path, i) => [path, `/item?id=${i}`])],
  ['the login page itself', [['/signin', '/login']]],
  ['one page on a login on one side', [['/a', '/a', '/login']]],
  ['an article about logins', [['/old', '/blog/login-tips']]],
])('%s: compared as usual', (_, rows) => {
  const { pages, findings } = reportOf(rows);
  expect([pages.filter(({ error }) => error), findings.length]).toEqual([[], rows.length]);
});

test('a secret leaves in no text, and a short one does not break the report’s own words', () => {
  const { pages, findings } = reportOf([['/e', '/e/']], (text) => text.replaceAll('e', '*'));
  expect(pages[0]).toMatchObject({
    status: 'changed',
    state: 'default',
    landed: { test: expect.stringMatching(/\/\*\/$/) },
  });
  expect(findings).toMatchObject([{ id: 'e0', kind: 'text', summary: '/*' }]);
});

import { expect, test } from 'vitest';
import { planOf, refusalOf } from '../../support/plan.js';

const PAGE = 'https://example.com:8443/a?b=1';
const twinOf = (args, flags) => planOf({ args, flags }).targets[0].test;

test.each([
  [PAGE, 'https://example.com.test:8443/a?b=1'],
  ['http://example.com/a#top', 'http://example.com.test/a#top'],
  ['example.com', 'https://example.com.test/'],
  ['https://example.com./a', 'https://example.com.test/a'],
  ['https://例え.jp/料金', 'https://xn--r8jz45g.jp.test/%E6%96%99%E9%87%91'],
  ['http://intranet/a', 'http://intranet.test/a'],
  ['https://example.com//a', 'https://example.com.test//a'],
  ['https://ann:secret@example.com/a', 'https://example.com.test/a'],
])('the twin of %s is %s', (production, twin) => {
  expect(twinOf([production])).toBe(twin);
});

test.each([
  ['https://{host}.test', 'https://example.com.test:8443/a?b=1'],
  ['http://localhost:3000', 'http://localhost:3000/a?b=1'],
  ['http://localhost:3000/', 'http://localhost:3000/a?b=1'],
  ['localhost:3000', 'http://localhost:3000/a?b=1'],
  ['[::1]:3000', 'http://[::1]:3000/a?b=1'],
  ['web:8080', 'http://web:8080/a?b=1'],
  ['staging.example.com', 'https://staging.example.com/a?b=1'],
  ['https://preview.example.com/pr-7', 'https://preview.example.com/pr-7/a?b=1'],
  ['https://preview.example.com/?build=7', 'https://preview.example.com/a?b=1&build=7'],
  ['http://staging.{host}', 'http://staging.example.com:8443/a?b=1'],
  ['http://{host}.test:80', 'http://example.com.test/a?b=1'],
  ['https://{host}.test:9000/v2{path}', 'https://example.com.test:9000/v2/a?b=1'],
  ['http://localhost:3000/{host}/{path}', 'http://localhost:3000/example.com/a?b=1'],
])('`test: %s` gives %s', (template, twin) => {
  expect(twinOf([PAGE], { test: template })).toBe(twin);
});

test.each([
  ['http://localhost:3000/other', 'http://localhost:3000/other'],
  ['http://localhost:3000/', 'http://localhost:3000/'],
  ['http://localhost:3000', 'http://localhost:3000/a?b=1'],
  ['https://new.{host}', 'https://new.example.com:8443/a?b=1'],
  ['/moved', 'https://example.com.test:8443/moved'],
  [PAGE, PAGE],
])('a second column of %s gives %s', (second, twin) => {
  expect(twinOf([PAGE, second])).toBe(twin);
});

test.each([
  ['/a', 'http://localhost:3000', 'http://localhost:3000/docs/a'],
  ['/docs/a', 'http://localhost:3000', 'http://localhost:3000/docs/a'],
  ['/a', 'http://localhost:3000/next', 'http://localhost:3000/next/a'],
  ['/a', 'http://localhost:3000/docs/', 'http://localhost:3000/docs/a'],
])('%s on a site under /docs, with `test: %s`, gives %s', (path, template, twin) => {
  const { targets } = planOf({ args: [path], flags: { production: 'https://example.com/docs/', test: template } });
  expect(targets).toMatchObject([{ production: 'https://example.com/docs/a', test: twin }]);
});

test.each(['http://127.0.0.1:8080/', 'http://[::1]/', 'localhost:3000'])('%s cannot be derived from', (production) => {
  expect(refusalOf({ args: [production] })).toContain('cannot be derived from an IP address or localhost');
  expect(twinOf([production], { test: 'http://localhost:4000' })).toBe('http://localhost:4000/');
});

test('a page is never compared with itself by accident', () => {
  expect(refusalOf({ args: [PAGE], flags: { test: 'https://example.com:8443' } })).toContain('compared with itself');
});

test('an unknown placeholder is refused', () => {
  expect(refusalOf({ args: [PAGE], flags: { test: '{hostname}.test' } })).toContain('can hold {host} and {path}');
});

import { expect, test } from 'vitest';
import { parseResolveRule, resolveHost } from '../../../src/config/values/resolve.ts';

test.each([
  ['*.test=127.0.0.1', { pattern: '*.test', address: '127.0.0.1' }],
  [' *.TEST = 127.0.0.1:8080 ', { pattern: '*.test', address: '127.0.0.1', port: 8080 }],
  ['.test=localhost:3000', { pattern: '*.test', address: 'localhost', port: 3000 }],
  ['a.test=::1', { pattern: 'a.test', address: '::1' }],
  ['a.test=[::1]:80', { pattern: 'a.test', address: '::1', port: 80 }],
  ['*.例え.jp.test=web', { pattern: '*.xn--r8jz45g.jp.test', address: 'web' }],
])('%s is a rule', (written, rule) => {
  expect(parseResolveRule(written)).toStrictEqual(rule);
});

test.each([
  ['127.0.0.1', 'is not a resolve rule'],
  ['https://a.test=127.0.0.1', 'no scheme or port'],
  ['a.test,b.test=127.0.0.1', 'needs a host name'],
  ['a.test=http://127.0.0.1', 'needs an IP address or a host name'],
  ['a.test=127.0.0.256', 'needs an IP address or a host name'],
  ['a.test=8080', 'needs an IP address or a host name'],
  ['a.test=127.0.0.1:0', 'port from 1 to 65535'],
])('%s is refused', (written, message) => {
  expect(() => parseResolveRule(written)).toThrow(message);
});

test.each([
  ['api.shop.test', { address: '127.0.0.2', port: 443 }],
  ['www.shop.test', { address: '127.0.0.1', port: 8080 }],
  ['latest', undefined],
  ['shop.test.example.com', undefined],
])('the first rule that matches %s decides', (hostname, destination) => {
  const rules = ['api.shop.test=127.0.0.2', '*.test=127.0.0.1:8080'].map(parseResolveRule);
  expect(resolveHost(rules, hostname, 443)).toEqual(destination);
});

import { expect, it } from 'vitest';
import { networkFailure } from '../../../src/capture/failure.ts';

it.each([
  [
    'https://tea.example.test/',
    'net::ERR_NAME_NOT_RESOLVED',
    /tea.example.test does not resolve.*`resolve: '\*.test=127.0.0.1'`/,
  ],
  ['https://tea.example/', 'net::ERR_NAME_NOT_RESOLVED', /tea.example does not resolve.*spelling/],
  ['https://tea.example/', 'net::ERR_SSL_PROTOCOL_ERROR', /does not speak HTTPS.*http:\/\//],
  ['http://tea.example:6000/', 'net::ERR_UNSAFE_PORT', /another port/],
  ['http://tea.example/', 'net::ERR_ADDRESS_UNREACHABLE', /unreachable/],
])('%s with %s fails the whole origin and names the fix', (url, text, message) => {
  expect(networkFailure('test', url, text, true)).toMatchObject({
    message: expect.stringMatching(message),
    details: { scope: 'origin' },
  });
});

it('does not blame an origin for the place that one page redirects to', () => {
  expect(
    networkFailure('test', 'https://other.example/', 'net::ERR_NAME_NOT_RESOLVED', false).details.scope,
  ).toBeUndefined();
});

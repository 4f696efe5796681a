import { expect, test } from 'vitest';
import { credentialsFor } from '../../../src/action/wait-for.ts';
import { credentialsOf } from '../../../src/capture/access/credentials.ts';
import { retryAfterMs } from '../../../src/capture/failure.ts';
import { portable } from '../../../src/capture/incidents.ts';
import { planOf } from '../../support/plan.js';

const args = ['https://example.com/', 'https://staging.example.com/'];

test("a stored cookie for the whole domain is tied to the side's own host", () => {
  const cookies = ['.example.com', 'example.com', 'sso.example.net'].map((domain) => ({
    name: domain,
    value: 'x',
    domain,
  }));
  const files = {
    'pageparity.yml': 'auth: { test: { storage-state: s.json } }',
    's.json': JSON.stringify({ cookies }),
  };
  const { settings, targets } = planOf({ args, files });
  const given = (side) =>
    credentialsOf(settings, targets[0], side).cookies.map(({ cookie }) => [cookie.name, cookie.domain]);
  expect([given('production'), given('test')]).toEqual([[], [['.example.com', 'staging.example.com']]]);
});

test("`wait-for` gets a side's credentials on that side's origin alone", () => {
  const plan = planOf({
    args,
    files: { 'pageparity.yml': 'auth: { test: { basic: "a:b", headers: { X-A: c }, cookies: { d: e } } }' },
  });
  const urls = ['https://staging.example.com/health', 'https://staging.example.com:8443/', 'https://example.com/'];
  expect(urls.map((url) => credentialsFor(new URL(url), plan))).toEqual([
    { authorization: 'Basic YTpi', cookie: 'd=e', 'X-A': 'c' },
    {},
    {},
  ]);
});

test.each([
  [{ 'retry-after': '120' }, 120_000],
  [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:30 GMT', date: 'Wed, 21 Oct 2015 07:28:00 GMT' }, 30_000],
  [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, 0],
  [{ 'retry-after': '-5' }, undefined],
  [{}, undefined],
])('%j asks for a wait of %s ms', (headers, ms) => {
  expect(retryAfterMs(headers)).toBe(ms);
});

test.each([
  ['Failed to import http://localhost:3000/assets/index-BxK3_9aZ.js?v=2', 'Failed to import /assets/index-*.js'],
  ['at https://example.com/app.3f9a1c2b7d.js:10:5\n    at b', 'at /app.*.js'],
  ['https://example.com/js/jquery-carousel.js', '/js/jquery-carousel.js'],
  ['Order 123e4567-e89b-12d3-a456-426614174000 is gone', 'Order * is gone'],
])('the incident %j reads %j on any server and build', (message, worded) => {
  expect(portable(message)).toBe(worded);
});

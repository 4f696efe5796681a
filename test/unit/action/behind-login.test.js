import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isBehindLogin } from '../../../src/action/behind-login.ts';
import { page, report } from '../../support/action/reports.js';
import { scratch } from '../../support/cli.js';

function judged(config, url = 'https://shop.example/', found = page('/')) {
  const folder = scratch({ 'pageparity.yml': `urls: urls.txt\n${config}`, 'urls.txt': url });
  return isBehindLogin({ config: join(folder, 'pageparity.yml') }, report([found]));
}

const fills = (name) =>
  `pages: [{ match: /**, states: { s: [{ fill: { role: textbox, name: ${name}, value: x } }] } }]`;
const journey = (step) =>
  `production: https://shop.example\njourneys: [{ name: j, production: true, steps: [{ open: / }, ${step}, { checkpoint: c }] }]`;

test.each([
  ['no credentials', ''],
  ['a consent and a theme', 'cookies: { consent: accepted, seen: 1 }\nlocal-storage: { theme: dark }'],
  ['a state that types a search', fills('Search')],
  ['a checkpoint after a click', journey('{ click: a }')],
  ['a plain query', '', 'https://shop.example/?key=pricing'],
])('pages with %s are public', (_, ...run) => expect(judged(...run)).toBe(false));

test.each([
  ['basic auth', 'auth: { test: { basic: "a:b" } }'],
  ['any header', 'auth: { production: { headers: { x-env: on } } }'],
  ['login steps', 'auth: { test: { login: [{ open: /enter }] } }'],
  ['a user in the URL', '', 'https://shop.example/ https://a:b@shop.example.test/'],
  ['a token in the URL', '', 'https://shop.example/?token=abc'],
  ['a token in a URL that a sitemap gave', '', undefined, page('/?token=***')],
  ['a cookie that names a user', 'cookies: { logged_in: 1 }'],
  ['a cookie with an opaque value', 'cookies: { s: 8f3a91c0 }'],
  ['a token in localStorage', 'local-storage: { jwt: abc }'],
  ['a state that types a password', fills('パスワード')],
  ['a checkpoint after a form', journey('{ fill: { selector: input, value: x } }')],
  ['a config that cannot be read', 'auth: ['],
])('pages with %s count as behind a login', (_, ...run) => expect(judged(...run)).toBe(true));

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pageparity, SMALL } from '../support/cli.js';
import { serve } from '../support/server.js';
import { html, pagesOf, serveTwins, swatch } from '../support/twins.js';

const basic = (pair) => `Basic ${Buffer.from(pair).toString('base64')}`;
const redirect = (location, headers) => ({ status: 302, headers: { location, ...headers } });

function everyOutput({ output, out }) {
  const files = readdirSync(out).filter((name) => /\.(json|html|md)$/.test(name));
  return [output, ...files.map((name) => readFileSync(join(out, name), 'utf8'))].join('\n');
}

describe('credentials', () => {
  const env = { BASIC: 'ci:tea & b1scuits', BYPASS: 'bypass-7c1f09e2', SESSION: 'session-55aa01bc' };
  const STORED = 'stored-0123456789abcdef';
  let twins, elsewhere, api, run, page;

  beforeAll(async () => {
    elsewhere = await serve(({ url }) =>
      url === '/back' ? redirect(`${twins.servers.test.origin}/leaky/back.svg`) : swatch('teal'),
    );
    api = await serve(() => swatch('teal'));
    const guarded = (body) => (context) => {
      const { authorization, cookie = '', 'x-bypass': bypass } = context.request.headers;
      const isIn = context.pick(
        authorization === basic('editor:p@ss/w0rd'),
        authorization === basic(env.BASIC) &&
          bypass === env.BYPASS &&
          cookie.includes(env.SESSION) &&
          cookie.includes(STORED),
      );
      return isIn ? body(context) : { status: 401, headers: { 'www-authenticate': 'Basic' }, body: 'No' };
    };
    twins = await serveTwins({
      leaky: {
        '': guarded(() =>
          html(
            `<img src="away.svg"><img src="${elsewhere.origin}/back"><img src="${api.origin}/avatar">
            <iframe src="${elsewhere.origin}/frame"></iframe>`,
            '',
            `fetch('${elsewhere.origin}/data', { mode: 'no-cors', credentials: 'include' })`,
          ),
        ),
        'away.svg': guarded(() => redirect(`${elsewhere.origin}/landed`)),
        'back.svg': () => swatch('teal'),
      },
      echo: guarded(({ pick }) =>
        html(`<p>Signed in with ${pick('p@ss/w0rd', env.SESSION)}<input value="${pick('p@ss/w0rd', env.BYPASS)}">`),
      ),
      loud: guarded(({ pick, request }) =>
        html(
          pick(
            'Nothing',
            `${request.headers.authorization} ${encodeURIComponent(env.BASIC)} ${request.headers.cookie} ${request.url}`,
          ),
        ),
      ),
      stored: guarded(({ pick }) => html('<p>', '', `$('p').textContent = ${pick('"Mika"', 'localStorage.user')}`)),
    });
    const { production, test: staging } = twins.servers;
    const state = {
      cookies: [{ name: 'remember', value: STORED, domain: '127.0.0.1', path: '/', expires: -1, httpOnly: true }],
      origins: [{ origin: staging.origin, localStorage: [{ name: 'user', value: 'Mika' }] }],
    };
    const line = (name) =>
      `${production.origin.replace('//', '//editor:p%40ss%2Fw0rd@')}/${name}/ ${staging.origin}/${name}/?token=url-t0ken-9f\n`;
    run = await pageparity([], {
      env,
      files: {
        'urls.txt': twins.names.map(line).join(''),
        'state.json': JSON.stringify(state),
        'pageparity.yml': `urls: urls.txt
viewports: ${SMALL}
auth:
  test:
    basic: \${BASIC}
    headers: { X-Bypass: '\${BYPASS}' }
    cookies: { session: '\${SESSION}' }
    storage-state: state.json
    origins: ${api.origin}`,
      },
    });
    page = pagesOf(run);
  });
  afterAll(() => [twins, elsewhere, api].map((server) => server?.close()));

  test('basic auth, headers, cookies, a storage state and a password in the URL let each side in', () => {
    expect([page('leaky').status, page('stored').status], run.output).toEqual(['same', 'same']);
  });

  test('another port of the same host gets none of them, directly or by a redirect', () => {
    expect(elsewhere.requests.map(({ url }) => url)).toEqual(
      expect.arrayContaining(['/landed', '/back', '/frame', '/data']),
    );
    for (const { headers } of elsewhere.requests) {
      expect([headers.authorization, headers.cookie, headers['x-bypass']]).toEqual([undefined, undefined, undefined]);
    }
    expect(twins.servers.production.requests.filter(({ headers }) => headers.cookie || headers['x-bypass'])).toEqual(
      [],
    );
  });

  test('a redirect back to the side, and an origin named in `origins`, get them', () => {
    const back = twins.servers.test.requests.filter(({ url }) => url.endsWith('back.svg'));
    for (const requests of [back, api.requests]) {
      const { headers } = requests.find((request) => request.headers['x-bypass']);
      expect(headers.cookie).toContain(env.SESSION);
    }
  });

  test('a secret that the page prints is masked before the picture is taken', () => {
    expect(page('echo')).toMatchObject({ status: 'same', visual: { diffPixels: 0 } });
  });

  test('no output holds a secret in any spelling', () => {
    expect(page('loud').status).toBe('changed');
    const secrets = ['b1scuits', basic(env.BASIC).slice(6), env.BYPASS, env.SESSION, STORED, 'w0rd', 'url-t0ken-9f'];
    expect(secrets.filter((secret) => everyOutput(run).includes(secret))).toEqual([]);
  });
});

describe('login steps', () => {
  const FORM =
    '<form method="post" action="/_login/check"><input name="pw" type="password"><input type="hidden" name="at"><button>Sign in</button></form>';
  const member = ({ request, side }) =>
    request.headers.cookie === `sid=${side}-0123456789abcdef`
      ? html('<p>', '', `$('p').textContent = 'Orders of ' + sessionStorage.who.toUpperCase()`)
      : redirect('/_login/');
  const logins = [];
  let twins;
  beforeAll(async () => {
    twins = await serveTwins({
      orders: member,
      account: member,
      _login: {
        '': () => html(FORM, '', `sessionStorage.who = 'mika'`),
        async check({ request, side }) {
          const password = new URLSearchParams(await text(request)).get('pw');
          logins.push(side);
          if (password !== 'open sesame') return html(`Wrong password${FORM}`);
          return {
            ...redirect('/orders/', { 'set-cookie': `sid=${side}-0123456789abcdef; Path=/; HttpOnly` }),
            delay: 500,
          };
        },
      },
    });
  });
  afterAll(() => twins.close());

  const steps = (variable) =>
    `{ login: [{ open: /_login/ }, { fill: { selector: '[name=pw]', value: '\${${variable}}' } }, { click: { role: button, name: Sign in } }] }`;
  const runWith = (TEST_PASSWORD) =>
    pageparity([], {
      env: { PASSWORD: 'open sesame', TEST_PASSWORD },
      files: {
        'urls.txt': twins.list,
        'pageparity.yml': `urls: urls.txt\nauth:\n  production: ${steps('PASSWORD')}\n  test: ${steps('TEST_PASSWORD')}`,
      },
    });

  test('run once a side, and every page has the session', async () => {
    const run = await runWith('open sesame');
    expect(
      run.report.pages.map(({ status, landed }) => [status, landed]),
      run.output,
    ).toEqual([
      ['same', undefined],
      ['same', undefined],
    ]);
    expect(logins.splice(0).sort()).toEqual(['production', 'test']);
  });

  test('a wrong password is tried once, and is one error that names the side', async () => {
    const run = await runWith('not the password');
    const messages = new Set(run.report.pages.map(({ error }) => error?.message));
    expect([...messages]).toEqual([
      expect.stringMatching(/^test login .* still asks for a password.*auth\.test\.login/),
    ]);
    expect(logins.filter((side) => side === 'test')).toHaveLength(1);
    expect(everyOutput(run)).not.toContain('not the password');
  });
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { selfSigned } from '../support/certificate.js';
import { pageparity, SMALL } from '../support/cli.js';
import { serve } from '../support/server.js';
import { compareTwins, html } from '../support/twins.js';

const FINE = html('<p>Welcome</p>');
const redirect = (location) => ({ status: 302, headers: { location } });

async function served(...args) {
  const server = await serve(...args);
  onTestFinished(server.close);
  return server;
}

const LOGIN_FORM = html('<h1>Please sign in</h1><input name="mail"><input type="password">');

describe('a page that cannot be compared', () => {
  const run = compareTwins(
    {
      fine: () => FINE,
      // Early, so that the others are compared while it waits.
      silent: ({ pick }) => pick(FINE, { manual: true }),
      broken: ({ pick }) => pick(FINE, { status: 500, body: FINE }),
      gone: () => ({ status: 404 }),
      loop: ({ pick }) => pick(redirect('./'), FINE),
      download: ({ pick }) =>
        pick(FINE, { type: 'text/csv', headers: { 'content-disposition': 'attachment' }, body: 'a,b' }),
      empty: ({ pick }) => pick(FINE, { status: 204 }),
      leak: ({ pick, origins }) => pick(FINE, redirect(`${origins.production}/leak/`)),
      'script-leak': ({ pick, origins }) =>
        pick(FINE, html('', '', `setTimeout(() => { location = '${origins.production}/fine/' }, 900)`)),
      'script-to-error': ({ pick }) => pick(FINE, html('', '', `location = '/broken/'`)),
      reset: ({ side, request }) => (side === 'test' ? { manual: request.socket.destroy() } : FINE),
      blank: () => html('<div id="app"></div>', '', 'mount()'),
      huge: ({ pick }) => pick(FINE, html(`<p>Welcome</p><div hidden>${'<i></i>'.repeat(100_000)}</div>`)),
      growing: ({ pick }) =>
        pick(
          html(
            '<p>Welcome</p><div hidden id="host"></div>',
            '',
            `setTimeout(() => { host.attachShadow({ mode: 'closed' }).innerHTML = '<i></i>'.repeat(100000) }, 12000)`,
          ),
          FINE,
        ),
      orders: () => LOGIN_FORM,
      invoices: () => LOGIN_FORM,
      signin: () => LOGIN_FORM,
      unlock: () => html('Gift code <input type="password">'),
      last: () => FINE,
    },
    { args: ['--timeout', '5', '--concurrency', '2', '--viewports', SMALL] },
  );

  it.each([
    ['broken', 'test', /test answered 500/],
    ['gone', 'both', /^each side answered 404/],
    ['loop', 'production', /redirects in a loop/],
    ['download', 'test', /download/],
    ['empty', 'test', /no page/],
    ['leak', 'test', /test redirects to production/],
    ['script-leak', 'test', /test redirects to production/],
    ['script-to-error', 'test', /500/],
    ['silent', 'test', /timed out.*5 s/],
    ['reset', 'test', /broke off/],
    ['blank', 'both', /blank on both sides.*mount is not defined/],
    ['huge', 'test', /^test is past the limit of 100,000 elements/],
    ['growing', 'production', /^production is past the limit of 100,000 elements/],
    ['orders', 'production', /same login form at several listed URLs/],
    ['invoices', 'production', /same login form at several listed URLs/],
  ])('%s is an error of the %s side', (name, side, message) => {
    expect(run.page(name)).toMatchObject({ status: 'error', error: { side, message: expect.stringMatching(message) } });
  });

  it.each(['signin', 'unlock'])('is not %s, whose password field is its own', (name) => {
    expect(run.page(name).status).toBe('same');
  });

  it('lets the other pages finish, and exits with 2', () => {
    expect([run.page('fine').status, run.page('last').status, run.report.verdict, run.code]).toEqual([
      'same',
      'same',
      'error',
      2,
    ]);
  });
});

describe('an origin that is out of reach', () => {
  const sites = {};
  let report;
  beforeAll(async () => {
    const production = await serve(() => FINE);
    sites.closed = await serve(() => FINE);
    sites.locked = await serve(() => ({
      status: 401,
      headers: { 'www-authenticate': 'Basic realm="tea"' },
      body: 'No',
    }));
    sites.mute = await serve(() => ({ manual: true }));
    sites.closed.close();
    const list = Object.entries(sites).flatMap(([name, { origin }]) =>
      Array.from({ length: 60 }, (_, i) => `${production.origin}/${name}-${i} ${origin}/${name}-${i}`),
    );
    const args = ['--urls', 'urls.txt', '--timeout', '2', '--concurrency', '4', '--viewports', SMALL];
    ({ report } = await pageparity(args, { files: { 'urls.txt': list.join('\n') } }).finally(production.close));
  });
  afterAll(() => [sites.locked, sites.mute].map((site) => site?.close()));

  function messagesOf({ origin }) {
    const errors = report.pages.filter(({ test }) => test.startsWith(`${origin}/`)).map(({ error }) => error);
    expect(errors.map(({ side }) => side)).toEqual(Array(60).fill('test'));
    return [...new Set(errors.map(({ message }) => message))];
  }

  it('is one error when it refuses the connection', () => {
    expect(messagesOf(sites.closed)).toEqual([expect.stringMatching(/refused the connection. Start that server/)]);
  });

  it('is one error when it wants a password, and is not asked for every page', () => {
    expect(messagesOf(sites.locked)).toEqual([expect.stringMatching(/401/)]);
    expect(sites.locked.requests.length).toBeLessThan(30);
  });

  it('is one error when it never answers', () => {
    expect(messagesOf(sites.mute)).toEqual([expect.stringMatching(/timed out/)]);
    expect(sites.mute.requests.length).toBeLessThan(30);
  });
});

describe('certificates', () => {
  it('are taken on trust for .test, and elsewhere only by option', async () => {
    const { port } = await served(
      ({ url }) => (url === '/away' ? redirect('https://tea.example/') : FINE),
      selfSigned(),
    );
    const resolve = ['--resolve', `*.test=127.0.0.1:${port}`, '--resolve', `tea.example=127.0.0.1:${port}`];
    const strict = await pageparity(['--urls', 'urls.txt', ...resolve], {
      files: { 'urls.txt': 'https://tea.example/\nhttps://a.test/ https://b.test/away' },
    });
    expect(strict.report.pages[0].error).toMatchObject({
      side: 'production',
      message: expect.stringMatching(/certificate.*ignore-https-errors/),
    });
    expect(strict.report.pages[1].error).toMatchObject({
      side: 'test',
      message: expect.stringMatching(/tea.example has an untrusted certificate/),
    });
    const lenient = await pageparity(['https://tea.example/', ...resolve, '--ignore-https-errors']);
    expect(lenient.report.pages).toMatchObject([{ test: 'https://tea.example.test/', status: 'same' }]);
  });
});

describe('the output folder', () => {
  it('ignores itself, and when reused loses our old images but none of the user’s files', async () => {
    const { origin } = await served(({ url }) => html(`<p>${url}</p>`));
    const first = await pageparity([`${origin}/a`, `${origin}/b`, '--viewports', SMALL]);
    const diff = join(first.out, first.report.pages[0].visual.images.diff);
    expect([existsSync(diff), readFileSync(join(first.out, '.gitignore'), 'utf8')]).toEqual([true, '*\n']);
    writeFileSync(join(first.out, 'images/mine.png'), 'mine');
    const second = await pageparity([`${origin}/a`, `${origin}/a`], { cwd: first.cwd });
    expect([second.code, existsSync(diff), readFileSync(join(first.out, 'images/mine.png'), 'utf8')]).toEqual([
      0,
      false,
      'mine',
    ]);
  });
});

it('names a selector that is not CSS', async () => {
  const { origin } = await served(() => FINE);
  const { code, stderr } = await pageparity([origin, origin, '--ignore', 'div[']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('"div[" is not a CSS selector')]);
});

it('a test side under a path of the same host that redirects to production is an error', async () => {
  const site = await serve(({ url }) =>
    url.startsWith('/staging/live/a')
      ? { status: 302, headers: { location: '/live/a?from=staging' } }
      : html('<p>Tea</p>'),
  );
  const list = ['a', 'b'].map((name) => `${site.origin}/live/${name} ${site.origin}/staging/live/${name}`).join('\n');
  const { report } = await pageparity(['--urls', 'urls.txt'], { files: { 'urls.txt': list } }).finally(site.close);
  expect(report.pages).toMatchObject([
    {
      status: 'error',
      error: { side: 'test', message: expect.stringMatching(/redirects to production.*under its own path/) },
    },
    { status: 'same' },
  ]);
});

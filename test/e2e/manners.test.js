import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pageparity } from '../support/cli.js';
import { serve } from '../support/server.js';
import { compareTwins, filler, html, pagesOf, serveTwins, swatch } from '../support/twins.js';

const messages = (page, kind) => (page.notes ?? []).filter((note) => note.kind === kind).map(({ message }) => message);

describe('on a live site', () => {
  let twins, services, run, page, files;
  const asked = (path) =>
    Object.values(twins.servers).flatMap(({ requests }) => requests.filter(({ url }) => url.includes(path)));
  const hosts = () => [...new Set(services.requests.splice(0).map(({ headers }) => headers.host))].sort();

  beforeAll(async () => {
    services = await serve(() => ({ type: 'text/javascript', body: '' }));
    const ok = () => 'ok';
    twins = await serveTwins({
      counted: {
        '': () =>
          html(
            `Tea <script src="http://www.googletagmanager.com/gtag/js"></script><script src="http://chat.example.com/w.js"></script>
            <script src="http://cdn.example.com/doubleclick.net.js"></script><iframe src="http://td.doubleclick.net/x"></iframe>`,
            '',
            `navigator.sendBeacon('http://www.scorecardresearch.com/g/collect');
            addEventListener('pagehide', () => navigator.sendBeacon('http://www.scorecardresearch.com/g/bye'));
            fetch('cached').then((r) => r.text()).then(() => fetch('cached'))`,
          ),
        cached: () => ({ body: 'ok', headers: { 'cache-control': 'max-age=600' } }),
      },
      shop: {
        '': () =>
          html(
            `<button class="go">Buy</button><form method="post" action="order"><button id="order">Order</button></form>
            <form method="post" action="popup" target="_blank"><button id="popup">Pay</button></form>`,
            '',
            `fetch('load', { method: 'POST' });
            $('.go').onclick = () => {
              fetch('cart', { method: 'DELETE' }).catch(() => {});
              navigator.sendBeacon('beacon');
              fetch('search', { method: 'POST' });
            }`,
          ),
        load: ok,
        search: ok,
      },
      broken: {
        '': ({ pick, origin }) =>
          html(`Tea <script src="app.${pick('3f9a1c2b', '77e0d1aa')}.js"></script>
            <script>throw new Error('No map at ${origin}/map.js:${pick(1, 20)}:5')</script>
            ${pick('', '<script src="price.js"></script><script>formatPrice()</script>')}`),
      },
    });
    files = {
      'urls.txt': twins.list,
      // Every named host is this test's own server.
      'pageparity.yml': `urls: urls.txt
resolve: ['*.com=127.0.0.1:${services.port}', '*.net=127.0.0.1:${services.port}']
block: chat.example.com
allow-requests: /shop/search
pages:
  - match: /shop
    click: .go
    states: { ordered: [{ click: '#popup' }, { click: '#order' }] }`,
    };
    run = await pageparity([], { files });
    page = pagesOf(run);
  });
  afterAll(() => [twins, services].map((server) => server?.close()));

  test('the user agent and its client hints name pageparity, and no headless browser', () => {
    for (const { headers } of asked('/')) {
      expect(headers['user-agent']).toMatch(/Chrome\/\d+.* pageparity\/\d/);
      expect(JSON.stringify(headers)).not.toMatch(/headless/i);
    }
  });

  test('trackers and `block` patterns get no request, and are not reported as failures', () => {
    expect(hosts()).toEqual(['cdn.example.com']);
    expect([page('counted').status, page('counted').notes ?? []]).toEqual(['same', []]);
  });

  test('blocking leaves the HTTP cache on', () => {
    expect(asked('/cached')).toHaveLength(2);
  });

  test('a click or a state changes no data, unless `allow-requests` says so', () => {
    const writes = asked('/shop/').filter(({ method }) => method !== 'GET');
    expect([...new Set(writes.map(({ url }) => url))].sort()).toEqual(['/shop/load', '/shop/search']);
    expect(page('shop', 'ordered').status, run.output).toBe('same');
    const blocked = messages(page('shop', 'ordered'), 'blocked').map((message) => /\w+ \/[\w/]+/.exec(message)[0]);
    expect(blocked).toEqual(['DELETE /shop/cart', 'POST /shop/beacon', 'POST /shop/order', 'POST /shop/popup']);
  });

  test('script errors and failed requests of the test side alone are shown', () => {
    expect(page('broken').notes.filter(({ side }) => side === 'test')).toMatchObject([
      { kind: 'script-error', side: 'test', message: 'ReferenceError: formatPrice is not defined' },
      { kind: 'failed-request', side: 'test', message: 'GET /broken/price.js answered 404.' },
    ]);
  });

  test('`trackers: allow` lets them load, while `block` still holds', async () => {
    await pageparity(['--trackers', 'allow'], { files: { ...files, 'urls.txt': twins.list.split('\n')[0] } });
    expect(hosts()).toEqual([
      'cdn.example.com',
      'td.doubleclick.net',
      'www.googletagmanager.com',
      'www.scorecardresearch.com',
    ]);
  });
});

describe('an answer that is not the page', () => {
  const challenge = (title, body) => `<!doctype html><title>${title}</title>${body}`;
  const flood =
    (type) =>
    ({ response }) => {
      response.writeHead(200, { 'content-type': type }).write('<!--');
      const chunk = Buffer.alloc(1 << 20, 'x');
      response.on('drain', () => response.write(chunk)).write(chunk);
      return { manual: true };
    };
  const run = compareTwins({
    imperva: {
      '': () => challenge('', '<iframe src="_Incapsula_Resource?CWUDNSAI=1"></iframe>'),
      _Incapsula_Resource: () => 'Hold on',
    },
    cloudflare: ({ pick }) =>
      pick(html('Tea'), { status: 403, headers: { 'cf-mitigated': 'challenge' }, body: 'Wait' }),
    contact: () =>
      html('<form><div id="px-captcha" class="cf-turnstile">Verify you are human</div><button>Send</button></form>'),
    aws: () => ({ status: 202, headers: { 'x-amzn-waf-action': 'challenge' }, body: '<p>' }),
    akamai: () => ({
      status: 403,
      body: challenge('Access Denied', 'No permission. Reference #18.2d351ab8.1557333295.a4e16ab'),
    }),
    article: () => challenge('Just a moment...', `Cloudflare asks you to verify you are human.${filler(30)}`),
    unnamed: () => challenge('Just a moment...', 'Checking your browser before accessing the site.'),
    endless: (context) => (context.side === 'test' ? flood('text/html')(context) : html('Tea')),
    heavy: {
      '': ({ pick }) => html('<img src="poster.svg">', '', pick('', `fetch('dump')`)),
      'poster.svg': () => swatch('teal'),
      dump({ response }) {
        response.writeHead(200, { 'content-type': 'application/json', 'content-length': 5e9 }).write('[');
        return { manual: true };
      },
    },
  });

  test.each([
    ['cloudflare', 'test', ' (Cloudflare)'],
    ['aws', 'both', ' (AWS WAF)'],
    ['akamai', 'both', ' (Akamai)'],
    ['imperva', 'both', ' (Imperva)'],
    ['unnamed', 'both', ','],
  ])('the %s challenge is an error that says so', (name, side, defence) => {
    expect(run.page(name).error).toMatchObject({ side, message: expect.stringContaining(`bot challenge${defence}`) });
  });

  test('a form with a CAPTCHA, and an article about challenges, are compared', () => {
    expect([run.page('contact').status, run.page('article').status]).toEqual(['same', 'same']);
  });

  test('an endless page and a huge file end at a stated limit', () => {
    expect(run.page('endless').error.message).toMatch(/^test .*limit of 30 MB/);
    expect(run.page('heavy').error.message).toMatch(/^test .*\/heavy\/dump .*limit of 100 MB.*`block`/);
  });
});

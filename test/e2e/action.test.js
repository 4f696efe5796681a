// The built Action, with the real engine and a real browser.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { unzip } from '../support/action/artifacts.js';
import { manifest, repository } from '../support/action/runner.js';
import { SMALL } from '../support/cli.js';
import { serve } from '../support/server.js';

const DAY_MS = 86_400_000;

/** A shop and its twin, told apart by the Host header. `twin.price` can change between runs. */
async function shop() {
  const twin = { price: '4,980円' };
  const site = await serve(({ url, headers }) => {
    const price = headers.host.endsWith('.test') ? twin.price : '3,980円';
    return `<!doctype html><h1>茶舗</h1><p>${url === '/pricing' ? `月額 ${price}（税込）` : 'ようこそ'}</p>`;
  });
  onTestFinished(site.close);
  const files = {
    'urls.txt': 'http://shop.example/\nhttp://shop.example/pricing\n',
    'pageparity.yml': `viewports: ${SMALL}\nresolve: ['shop.example=127.0.0.1:${site.port}', '*.test=127.0.0.1:${site.port}']`,
  };
  return { twin, ...(await repository(files)) };
}

test('run twice on one pull request, it leaves one comment and an artifact with the diff images', async () => {
  const { step, twin, github, artifacts } = await shop();
  const first = await step({ urls: 'urls.txt' });
  expect(first.dockerCalls.map(({ command }) => command)).toEqual(['info', 'image', 'pull', 'probe', 'run']);
  expect(github.comments[0].body).toContain('本番: `3,980円` → テスト: `4,980円`');

  twin.price = '5,980円';
  const { code, outputs, summary, warnings } = await step({ urls: 'urls.txt' });
  expect({ code, warnings }).toEqual({ code: 1, warnings: '' });
  expect(Object.keys(outputs)).toEqual(Object.keys(manifest.outputs));
  expect(outputs).toMatchObject({ verdict: 'changed', pages: '2', 'changed-pages': '1', 'error-pages': '0' });

  expect(github.comments).toHaveLength(1);
  for (const told of [github.comments[0].body, summary]) {
    expect(told).toContain('本番: `3,980円` → テスト: `5,980円`');
    expect(told).toMatch(/`c0ffee0`.*`http:\/\/shop.example`.*`http:\/\/shop.example.test`.*UTC/);
    expect(told).toContain(`[差分画像をダウンロード](${outputs['artifact-url']})`);
    expect(told).toContain(`[レポートを開く](${outputs['report-url']})`);
  }

  const at = (url) => artifacts.stored.find(({ id, run }) => url.endsWith(`/runs/${run}/artifacts/${id}`));
  const zip = at(outputs['artifact-url']);
  const files = unzip(zip.content);
  const { images } = JSON.parse(files['report.json']).pages[1].visual;
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['report.html', ...Object.values(images)]));
  expect(PNG.sync.read(files[images.diff]).data.includes(Buffer.from([255, 0, 0, 255]))).toBe(true);
  expect(Math.round((Date.parse(zip.expiresAt) - Date.now()) / DAY_MS)).toBe(7);
  expect(at(outputs['report-url']).type).toBe('text/html');
  expect(String(at(outputs['report-url']).content)).toBe(readFileSync(outputs['report-path'], 'utf8'));
});

test("with `container: false` it waits for the site, compares in the runner's browser and passes", async () => {
  const { step, twin, github } = await shop();
  twin.price = '3,980円';
  const waiting = { 'wait-for': 'http://shop.example.test/', 'wait-for-text': 'ようこそ' };
  const result = await step({ urls: 'urls.txt', container: 'false', lang: 'en', ...waiting });
  expect(result).toMatchObject({ code: 0, dockerCalls: [], outputs: { verdict: 'same', 'same-pages': '2' } });
  expect(github.comments[0].body).toContain('No changes on 2 pages');
});

test('a cancelled job stops the engine in its container, and reports no pass', async () => {
  let cancel;
  const cancelled = new Promise((resolve) => {
    cancel = resolve;
  });
  const site = await serve(() => {
    cancel();
    return { manual: true };
  });
  onTestFinished(site.close);
  const { step, github } = await repository({});
  const resolve = `*=127.0.0.1:${site.port}`;
  const { code, log } = await step({ urls: 'http://shop.example/', resolve }, { cancelled });
  expect(code).toBe(1);
  expect(log).toContain('Stopping');
  expect(github.comments[0].body).toContain('1 page could not be compared');
});

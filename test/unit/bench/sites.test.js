import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { samplePages } from '../../../bench/sites/sample.mjs';
import { serve } from '../../../bench/sites/server.mjs';
import { siteAt } from '../../../bench/sites/site.mjs';
import { withoutThirdParties } from '../../../bench/sites/third-parties.mjs';

test.each([
  ['<link\n  href="https://fonts.example/a">', '<link\n  href="/third-party/fonts.example/a">'],
  ["<img alt='' src='//cdn.example/a.png'>", "<img alt='' src='/third-party/cdn.example/a.png'>"],
  ['a{background:url(http://cdn.example/a)}', 'a{background:url(/third-party/cdn.example/a)}'],
  ['@import "https://cdn.example/a.css";', '@import "/third-party/cdn.example/a.css";'],
  [
    '<a href="https://example.com/">https://example.com/</a>',
    '<a href="https://example.com/">https://example.com/</a>',
  ],
])('resources of other hosts are made local, and links are not: %j', (source, served) => {
  expect(withoutThirdParties(source)).toBe(served);
});

test('a sample takes all of a small site and spreads over a large one', () => {
  const sample = samplePages({ small: ['a', 'b'], large: [...'0123456789'] }, 7);
  expect(sample.map(({ page }) => page).join('')).toBe('ab02468');
});

test('a server sends its edit, and nothing from outside the site', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pageparity-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'site'));
  writeFileSync(join(folder, 'site/index.html'), '<img src="https://cdn.example/a">');
  writeFileSync(join(folder, 'outside.txt'), 'private');
  const { origin, close } = await serve(siteAt(join(folder, 'site')), { edit: (path, bytes) => `${bytes} ${path}` });
  onTestFinished(close);
  expect(await (await fetch(`${origin}/?a`)).text()).toBe('<img src="/third-party/cdn.example/a"> /index.html');
  for (const path of ['/third-party/cdn.example/a', '/..%2Foutside.txt', '/%']) {
    expect((await fetch(origin + path)).status).toBe(404);
  }
});

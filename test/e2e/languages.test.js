// The choice of language, through the built command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pageparity, SMALL, scratch } from '../support/cli.js';
import { serve } from '../support/server.js';

test('Japanese pages are told in Japanese by a shard, its merge, a retry and accept, while report.json stays English', async () => {
  const site = (price) =>
    serve(({ url }) => {
      const texts = { '/about': 'わたしたちについて', '/plans': `プランは月額 ${price} です` };
      return { body: `<!doctype html><html lang="en"><meta charset="utf-8"><p>${texts[url]}</p>` };
    });
  const [production, twin] = await Promise.all([site('3,980円'), site('4,980円')]);
  onTestFinished(() => Promise.all([production.close(), twin.close()]));
  const cwd = scratch({
    'urls.txt': '/about\n/plans\n',
    'pageparity.yml': `urls: urls.txt\nproduction: ${production.origin}\ntest: ${twin.origin}\nviewports: ${SMALL}\n`,
  });
  const command = (line) => pageparity(line.split(' '), { cwd });
  const PRICE = '本番: 3,980円 → テスト: 4,980円';

  const shard = await command('--lang pages --shard 1/1 --out one');
  expect(shard.stderr).toContain('変更なし /about');
  expect(shard.stdout).toContain(PRICE);
  expect((await command('merge one --lang en')).stdout).toContain('1 change on 1 of 2 pages');
  const { stdout, report } = await command('merge one');
  expect(stdout).toContain('2ページ中1ページに1件の変更');
  expect(report).toMatchObject({
    run: { lang: 'ja' },
    pages: [{ lang: 'ja' }, { lang: 'ja' }],
    findings: [{ summary: 'production: 3,980円 → test: 4,980円' }],
  });

  const { id } = report.findings[0];
  expect((await command(`accept ${id}`)).stdout).toContain(`${id} を1ページで承認しました: ${PRICE}`);
  expect(readFileSync(join(cwd, 'pageparity-accepted.yml'), 'utf8')).toContain('production: 3,980円');

  const retry = await command('--retry-from pageparity-out --lang pages --include /about');
  expect(retry.stdout).toContain('再比較していません');
});

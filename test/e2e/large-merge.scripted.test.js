import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderComment, renderSummary } from '../../src/report/markdown.ts';
import { pageparity, scratch } from '../support/cli.js';
import { simulatedShards } from '../support/simulated-run.js';

test("a merge of 10,000 pages fits GitHub's comment and summary, and its report has them all", async () => {
  const urls = Array.from({ length: 10_000 }, (_, n) => `https://example.com/商品/${'カテゴリー/'.repeat(4)}${n}`);
  const cwd = scratch({ 'urls.txt': urls.join('\n') });
  const site = (path) => {
    const n = Number(path.split('/').at(-1));
    if (n % 20 === 0) return { status: n % 40 ? 404 : 500 };
    const own = { name: `price ${n}`, before: `${n}円。`.repeat(40), after: `${n + 1}円。`.repeat(40) };
    return { changes: [{ name: 'header' }, ...(n % 3 ? [] : [own])], pictures: n % 25 === 1 };
  };
  const { code, report, out } = await pageparity(['merge', ...simulatedShards(cwd, site, 8)], { cwd });
  expect(code).toBe(2);
  expect(report.pages.map(({ production }) => decodeURI(production))).toEqual(urls);
  expect(report.findings[0].pages).toHaveLength(9500);

  const runUrl = 'https://github.com/acme/shop/actions/runs/1';
  const texts = new Map(report.findings.map(({ id }) => [id, `/pageparity accept ${id}-01234567`]));
  const publication = {
    name: '',
    commit: { sha: 'c0ffee0', url: runUrl },
    runUrl,
    accepting: { texts, outgrown: new Set() },
  };
  const headline = '3,168 changes on 9,500 of 10,000 pages; 500 could not be compared';
  const comment = renderComment(report, publication);
  expect(comment).toContain(headline);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  expect(Buffer.byteLength(renderSummary(report, publication))).toBeLessThan(2 ** 20);

  const html = readFileSync(join(out, 'report.html'), 'utf8');
  expect(Buffer.byteLength(html)).toBeLessThan(50e6);
  expect([headline, 'data:image/png'].filter((part) => !html.includes(part))).toEqual([]);
  expect(html.match(/ id="page-\d+"/g).length).toBe(10_000);
});

import { expect, test } from 'vitest';
import { clip, clipStart } from '../../../src/report/plain-text.ts';
import {
  errorGroups,
  headline,
  kindLabel,
  pageLabel,
  pageLabels,
  readableUrl,
  tally,
} from '../../../src/report/tally.ts';
import { wordsIn } from '../../../src/report/words.ts';
import { changedPage, failedPage, finding, page, report } from '../../support/sample-report.js';

const [same, changed, failed] = [page('/a'), changedPage('/b'), failedPage('/c')];

test.each([
  ['No pages were compared', [], []],
  ['No changes on 1 page', [same], []],
  ['No changes on 1,200 pages', Array(1200).fill(same), []],
  ['1 change on 1 page', [changed], [finding([0])]],
  ['2 changes on 1 of 2 pages', [changed, same], [finding([0]), finding([0]), finding([0], { accepted: true })]],
  ['Changes on 1 of 2 pages', [changed, same], []],
  ['1 page could not be compared', [failed], []],
  ['1 of 2 pages could not be compared', [same, failed], []],
  ['1 change on 1 of 3 pages; 1 could not be compared', [changed, same, failed], [finding([0])]],
])('the headline reads "%s"', (expected, pages, findings) => {
  expect(headline(report(pages, findings))).toBe(expected);
});

test('a varying element counts once however many pages have it', () => {
  const noisy = page('/', { noise: [{ selector: '#clock' }] });
  const counts = tally(report([noisy, noisy, changed, failed], [finding([2]), finding([2], { accepted: true })]));
  expect(counts).toEqual({
    pages: 4,
    same: 2,
    changed: 1,
    error: 1,
    findings: 1,
    accepted: 1,
    alreadyDifferent: 0,
    stale: 0,
    noise: 1,
    journeys: { total: 0, passed: 0, failed: 0, error: 0 },
    clarity: { total: 0, passed: 0, warning: 0, failed: 0, skipped: 0, error: 0 },
  });
});

test('pages that fail with one message are one error', () => {
  const pages = [failedPage('/a', 'down'), same, failedPage('/b', '404'), failedPage('/c', 'down')];
  expect(errorGroups(report(pages))).toEqual([
    { side: 'test', message: 'down', pages: [0, 3] },
    { side: 'test', message: '404', pages: [2] },
  ]);
});

test.each([
  ['/pricing', page('/pricing')],
  ['/pricing (mobile)', page('/pricing', { viewport: 'mobile' })],
  ['/ (mobile, menu)', page('/', { viewport: 'mobile', state: 'menu' })],
  ['/料金?q=円#/上', page('/%E6%96%99%E9%87%91?q=%e5%86%86#/%E4%B8%8A')],
  ['/a%20b%2Fc%0A%1B', page('/a%20b%2Fc%0A%1B')],
  ['/%97%BF%8B%E0', page('/%97%BF%8B%E0')],
  ['/円%E2%80%AE', page('/%E5%86%86%E2%80%AE')],
])('a page is labelled %s', (expected, result) => {
  expect(pageLabel(result)).toBe(expected);
});

test('labels name the host only when the list spans several', () => {
  expect(pageLabels(report([same, changed]))).toEqual(['/a', '/b']);
  const other = page('/a', { production: 'https://xn--wgv71a119e.jp:8443/a' });
  expect(pageLabels(report([same, other]))).toEqual(['example.com/a', '日本語.jp:8443/a']);
});

test('a URL is shown without its password', () => {
  expect(readableUrl('https://me:secret@example.com/a')).toBe('https://example.com/a');
});

test('a kind of finding from a later release is shown by its name', () => {
  expect(['number', 'style', 'constructor'].map((kind) => kindLabel(kind, wordsIn('en')))).toEqual([
    'Number',
    'Style',
    'Constructor',
  ]);
});

test('shortened text never ends in half a character', () => {
  expect([clip('𠮷𠮷𠮷', 3), clip('𠮷𠮷𠮷a', 3), clipStart('a𠮷𠮷𠮷', 3)]).toEqual(['𠮷𠮷𠮷', '𠮷𠮷…', '…𠮷𠮷']);
});

import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { framesAround } from '../../../src/report/html/frames.ts';
import { renderHtml } from '../../../src/report/html.ts';
import { busyPicture, busyReport } from '../../support/busy-report.js';
import {
  changedPage,
  crops,
  failedPage,
  finding,
  page,
  pngOf,
  report,
  reportAndPartsFullOf,
  reportFullOf,
} from '../../support/sample-report.js';

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const timesInlined = (html, path) => html.split(pngOf(path).toString('base64')).length - 1;
const noImages = () => undefined;

describe('what the report says', () => {
  const noisy = {
    ...changedPage('/pricing'),
    noise: [{ selector: '#clock' }],
    notes: [{ side: 'test', message: 'Slow.' }],
  };
  const html = renderHtml(report([page('/'), noisy, failedPage('/campaign')], [finding([1])]), pngOf);

  test('findings come first, then failures and changed pages, and the same pages last', () => {
    expect(matches(html, /<section id="([\w-]+)"/g)).toEqual([
      'findings',
      'error',
      'changed',
      'notes',
      'set-aside',
      'same',
    ]);
  });

  test.each([
    '<h1>1 change on 1 of 3 pages; 1 could not be compared</h1>',
    '月額 <del>3,980円</del>（税込）',
    '月額 <ins>4,980円</ins>（税込）',
    'Only on production</dt><dd><del>3,980</del>',
    'Production 1,280 × 1,800 px, test 1,280 × 1,860 px',
    '96 pixels differ (&lt;0.01%)',
    'The test side answered 500.',
    'href="https://example.com/pricing"',
    'href="https://example.com.test/pricing"',
  ])('it holds %s', (expected) => {
    expect(html).toContain(expected);
  });

  test('every link within it leads somewhere', () => {
    const targets = matches(html, /<a [^>]*href="#([^"]+)"/g);
    expect(targets).toContain('page-1');
    expect(matches(html, / id="([^"]+)"/g)).toEqual(expect.arrayContaining(targets));
  });
});

test('only its own script may run, and nothing is fetched from anywhere', () => {
  const html = renderHtml(reportFullOf('<script>'), pngOf);
  const scripts = matches(html, /<script>(.*?)<\/script>/gs);
  const hash = createHash('sha256').update(scripts[0]).digest('base64');
  expect(scripts).toHaveLength(1);
  expect(html).toContain(`content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'sha256-`);
});

test('in Japanese, none of the English wording is left', () => {
  const wording = (lang) => {
    const body = renderHtml(busyReport(lang), busyPicture).split('</script>')[1];
    return matches(body, /(?:>|(?:aria-label|title|alt|placeholder)=")\s*([A-Z][a-z]+[^<"]*)/g).map((text) =>
      text.trim(),
    );
  };
  const english = new Set(wording('en'));
  const ofTheRun = /^(A new slogan|An old link|A banner|Rebranding|Loads theme|The test side answered|Esc$)/;
  expect(english).toContain('Side by side');
  expect(wording('ja').filter((text) => english.has(text) && !ofTheRun.test(text))).toEqual([]);
  expect(renderHtml(busyReport('ja'), busyPicture)).toContain('<h3>本番: 3,980円 → テスト: 4,980円</h3>');
});

test('one command accepts every change, unless some are folded away unread', () => {
  const withChanges = (count) => {
    const findings = Array.from({ length: count }, (_, n) => finding([0], { id: `f${n}` }));
    return renderHtml(report([changedPage('/a')], findings), noImages);
  };
  expect(withChanges(3)).toContain('pageparity accept f0 f1 f2<');
  expect(withChanges(31)).not.toContain('pageparity accept f0 f1');
});

describe('frames', () => {
  const box = (x, y, width = 10) => ({ x, y, width, height: 10 });

  test('regions that are close share one, and they run down the page', () => {
    expect(framesAround([box(10, 500), box(10, 10), box(90, 10), box(50, 10)], 10)).toEqual([
      { x: 2, y: 2, width: 106, height: 26 },
      { x: 2, y: 492, width: 26, height: 26 },
    ]);
  });

  test('past the limit, the largest regions keep theirs', () => {
    expect(framesAround([box(10, 10), box(10, 500, 80)], 1)).toMatchObject([{ y: 492 }]);
  });
});

describe('images', () => {
  const example = { page: 1, crops: crops('price') };
  const two = report([changedPage('/a'), changedPage('/b')], [finding([0, 1], { example })]);
  const one = pngOf('any').toString('base64').length;

  test('within the budget the report needs no other file', () => {
    const html = renderHtml(two, pngOf, { imageBudget: 8 * one });
    expect(matches(html, /<img src="(.{5})/g)).toEqual(Array(8).fill('data:'));
    expect(html).toContain('img-src data:;');
    expect(html).not.toContain('keep the two together');
  });

  test('past the budget, crops and then example pages stay inside, and the report says where the rest are', () => {
    const html = renderHtml(two, pngOf, { imageBudget: 8 * one - 1 });
    expect(timesInlined(html, example.crops.test)).toBe(1);
    expect(timesInlined(html, 'images/b-diff.png')).toBe(1);
    expect(matches(html, /<img src="(images[^"]+)/g)).toEqual(Object.values(two.pages[0].visual.images));
    expect(html).toContain('It loads 3 more from the folder beside it');
  });

  test('a picture that shows in several places is inlined and paid for once', () => {
    const html = renderHtml(two, () => pngOf('twin'), { imageBudget: one });
    expect(timesInlined(html, 'twin')).toBe(1);
    expect(matches(html, /(role="img")/g)).toHaveLength(8);
  });

  test.each([
    ['is gone', undefined],
    ['is empty', Buffer.alloc(0)],
    ['is no PNG', Buffer.from('<html>This is not a picture at all.</html>')],
  ])('a file that %s is named in place of its picture', (_, bytes) => {
    expect(renderHtml(two, () => bytes)).toContain('images/a-diff.png could not be read.');
  });

  test.each(['../a.png', '/a.png', 'images/../../a.png', 'C:\\a.png', 'https://example.com/a.png'])(
    '%s is outside the output folder, so it is neither read nor referred to',
    (path) => {
      const read = [];
      const outside = finding([0], { example: { page: 0, crops: { production: path, test: path } } });
      const html = renderHtml(report([page('/')], [outside]), (asked) => read.push(asked) && pngOf(asked));
      expect(read).toEqual([]);
      expect(html).not.toMatch(/<img|role="img"/);
    },
  );
});

test('page text never becomes an element or an attribute', () => {
  const skeleton = (text) =>
    matches(renderHtml(reportAndPartsFullOf(text), noImages).replace(/="[^"]*"/g, ''), /<([^>]*)>/g).filter(
      (tag) => !/^(a href|span$|\/a$|\/span$)/.test(tag),
    );
  const piece = fc.constantFrom('<b>', '</style>', '<!--', '"', "'", ' onclick=', '>', '&', '\n', '\u202e', '\ud800');
  const expected = skeleton('x');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      expect(skeleton(`x${text}`)).toEqual(expected);
    }),
    { seed: 2 },
  );
});

test('only http and https URLs become links, without their passwords', () => {
  const odd = page('/', { production: 'javascript:void(0)', test: 'https://me:secret@example.com.test/' });
  const html = renderHtml(report([odd]), noImages);
  expect(matches(html, /<a href="([^#"][^"]*)"/g)).toEqual(['https://example.com.test/']);
  expect(html).not.toContain('secret');
});

test('2,000 changed pages are all listed, in a file of bounded size, without reading every image', () => {
  const indexes = [...Array(2000).keys()];
  const pages = indexes.map((n) => changedPage(`/${n}`));
  for (const { content } of pages) content.changes = Array(300).fill(content.changes[0]);
  const findings = indexes.map((n) => finding(indexes, { id: `f${n}` }));
  let reads = 0;
  const html = renderHtml(report(pages, findings), (path) => ++reads && pngOf(path), { imageBudget: 100_000 });
  expect(matches(html, /id="(page-\d+)"/g)).toHaveLength(2000);
  expect(html).toContain('290 more in report.json');
  expect(html).toContain('1,000 more in report.json');
  expect(Buffer.byteLength(html)).toBeLessThan(15e6);
  expect(reads).toBeLessThan(100);
});

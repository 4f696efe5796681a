import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderHtml } from '../../../src/report/html.ts';
import {
  changedPage,
  crops,
  failedPage,
  finding,
  page,
  pngOf,
  report,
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
    expect(matches(html, /<section id="(\w+)"/g)).toEqual(['findings', 'error', 'changed', 'notes', 'noise', 'same']);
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
    const targets = matches(html, /href="#([^"]+)"/g);
    expect(targets).toContain('page-1');
    expect(matches(html, / id="([^"]+)"/g)).toEqual(expect.arrayContaining(targets));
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
    matches(renderHtml(reportFullOf(text), noImages).replace(/="[^"]*"/g, ''), /<([^>]*)>/g).filter(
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

import { describe, expect, test } from 'vitest';
import { english } from '../../../src/messages/render.ts';
import { discover, site } from '../../support/discover.js';
import { planOf, refusalOf } from '../../support/plan.js';

const FLAGS = { urls: 'urls.csv', production: 'https://example.com', test: 'http://localhost:3000' };
const list = (content, flags) => ({ files: { 'urls.csv': content }, flags: { ...FLAGS, ...flags } });
const pairsOf = (content) => planOf(list(content)).targets.map((target) => [target.production, target.test]);
const warningsOf = (content, flags) => planOf(list(content, flags)).warnings.map(english);

const A = 'https://example.com/a';
const B = 'https://stg.example.com/b';
const C = 'https://example.com/c';
const IMAGE = 'https://cdn.example.com/a.png';
const TWIN = 'http://localhost:3000/a';

test.each([
  `Address,Status Code,Canonical Link Element 1\n${A},200,${A}`,
  `canonicalUrl,url\n${C},${A}`,
  `Canonical URL,Title\n${A},Top`,
  `URL\t正規URL\n${A}\t${C}`,
  `Address,Redirect URL,URL Encoded Address,"rel=""next"" 1",amphtml Link Element\n${A},${C},${A},${C},${C}`,
  `URL,Thumbnail\n${A},https://cdn.example.com/9`,
  `URL,Preview image URL\n${A},https://cdn.example.com/9`,
  `URL,Preview\n${A},${IMAGE}`,
  `URL,Response time\n${A},2.1e-01`,
  `URL,Page load,Size,Release\n${A},1.5s,1.2MB,v1.2.3`,
  `URL,Test\n${A},0.21`,
  `URL,Test notes\n${A},${C}`,
  `Address;Size, kB;Canonical\n${A};1,5;${C}`,
])('%j has no test column, so `test` gives the test URL', (content) => {
  expect(pairsOf(content)).toEqual([[A, TWIN]]);
});

test.each([
  `Old URL,New URL\n${A},${B}`,
  `New URL,Old URL\n${B},${A}`,
  `Page,Before,After\nTop,${A},${B}`,
  `旧URL,新URL\n${A},${B}`,
  `URL 1,URL 2\n${A},${B}`,
  `Source URL,Target URL\n${A},${B}`,
  `WordPress URL,Astro URL\n${A},${B}`,
  `Old URL,Redirect URL\n${A},${B}`,
  `URL,QA\n${A},${B}`,
  `Old URL,Canonical,New URL,Thumbnail\n${A},${C},${B},${IMAGE}`,
  `Address,Canonical,Staging\n${A},${C},${B}`,
  `Ticket link,URL,Test URL\n${C},${A},${B}`,
  `name,production,test\n"Sale,"${A}",${B}`,
  `production,test,staging\n${A},,${B}`,
])('%j pairs its two columns of pages', (content) => {
  expect(pairsOf(content)).toEqual([[A, B]]);
});

test('old and new paths pair, each on its own site', () => {
  expect(pairsOf('Old path,New path\n/a,/b')).toEqual([[A, 'http://localhost:3000/b']]);
});

test.each([
  [`URL,Ticket link\n${A},${C}`, '"URL", "Ticket link"'],
  [`Address,Final URL\n${A},${A}`, '"Address", "Final URL"'],
  [`URL,Mirror\n${A},${B}`, '"URL", "Mirror"'],
  [`URL,\n${A},${B}`, '"URL", no. 2'],
  [`URL 1,URL 2,URL 3\n${A},${B},${C}`, '"URL 1", "URL 2", "URL 3"'],
  [`production,staging,dev\n${A},${B},${C}`, '"production", "staging", "dev"'],
])('%j is refused as ambiguous, naming its columns', (content, names) => {
  expect(refusalOf(list(content))).toContain(`urls.csv:1: the columns ${names} hold addresses`);
});

test('a row with too many cells is refused, and not split by guessing', () => {
  expect(refusalOf(list(`Address,Title,Canonical\n${A},Top,${A}\n${C},Tea, coffee,${C}`))).toMatch(
    /^urls\.csv:3: this row has more cells than the header/,
  );
});

describe('a note loses no row', () => {
  test.each([
    ['over several lines', '"one\n\n# two\nhttps://example.org/"', 'x'],
    ['that ends in a line break', '"one\n"', 'x'],
    ['over several lines that starts with a quote', '"""Sale\nnow"" on"', 'x'],
    ['over several lines, with a comment', '"one\ntwo" # old', 'x'],
    ['with an inch mark', '5" wide', '7" wide'],
    ['that starts with a quoted word', '"Sale" banner', 'x'],
    ['whose quote is never closed', '"Sale', 'x'],
    ['whose open quote meets a later one', '"Sale', 'a "b" c'],
  ])('%s', (_, first, second) => {
    expect(pairsOf(`URL,Note\n${A},${first}\n${C},${second}`).map(([url]) => url)).toEqual([A, C]);
  });

  test('and the lines below it keep their numbers', () => {
    expect(refusalOf(list(`URL,Note\n${A},"a\nb"\n\n# c\nhtps://example.com/,d`))).toMatch(/^urls\.csv:6: /);
  });
});

describe('warnings', () => {
  test('lines that were taken for a title are named', () => {
    expect(warningsOf('pricing\nabout\npages\n/a')).toEqual([
      'Lines above the header "pages" were taken for a title and not compared: 2 (urls.csv:1 "pricing", urls.csv:2 "about"). Start a path with "/", and a title with "#".',
    ]);
  });

  test('a page that is paired with itself is named, without its secrets', () => {
    const url = 'https://ann:hunter2@example.com/a?token=abcdef';
    expect(warningsOf(`${url} ${url}\n${C}`)).toEqual([
      'Pages with the same URL on both sides were compared with themselves: 1 ("https://***@example.com/a?token=***"). Give each its test URL, unless that is meant.',
    ]);
  });

  test('they stay when a crawl adds pages and warnings of its own', async () => {
    const production = await site({ '/': '<a href="/gone">gone</a>' });
    const flags = { urls: 'urls.txt', crawl: 'http://shop.example/' };
    const { warnings } = await discover({ production, flags, files: { 'urls.txt': `Release\nURL\n${A} ${A}` } });
    expect(warnings).toEqual(['"Release"', `"${A}"`, '"/gone"'].map((part) => expect.stringContaining(part)));
  });

  test.each(['URL\n/a', '# Release check\n\nsep=,\n,,\nURL,Note\n/a,x', `${A} ${B}`])('%j has none', (content) => {
    expect(warningsOf(content)).toEqual([]);
  });
});

describe('limits', () => {
  test.each([
    ['lines', () => '/a\n'.repeat(100_001), 'urls.csv: a list may have up to 100,000 lines.'],
    ['bytes', () => Buffer.alloc(30 * 1024 * 1024 + 1, 'a'), 'urls.csv: a list may have up to 30 MB.'],
    ['characters', () => `/b\n${A}${'a,'.repeat(40_000)}`, 'urls.csv:2: a line may have up to 50,000 characters.'],
  ])('too many %s are refused', (_, content, message) => {
    expect(refusalOf(list(content()))).toContain(message);
  });

  test('a URL with thousands of commas stays whole', () => {
    const url = `${A}${'a,'.repeat(20_000)}a`;
    expect(pairsOf(`${url},${B}`)).toEqual([[url, B]]);
  });

  test('thousands of URLs on one line are refused', () => {
    expect(refusalOf(list('/a,'.repeat(15_000)))).toContain('"/a" is one too many');
  });
});

import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { renderHtml } from '../../../src/report/html.ts';
import { renderComment, renderSummary } from '../../../src/report/markdown.ts';
import { likelyCauses } from '../../../src/report/remarks.ts';
import { progressLine, summaryText } from '../../../src/report/terminal.ts';
import { changedPage, finding, page, pngOf, report } from '../../support/sample-report.js';

const publication = { name: '', commit: { sha: 'c0ffee1', url: 'https://ci.example/c' }, runUrl: 'https://ci.example' };
const note = (kind, side, message) => ({ kind, side, message });
const THROWN = note('script-error', 'test', 'cart is not defined');
const UNMATCHED = note('no-match', 'both', 'Nothing matches faq');
const SELECTORS = ['#clock', "a[title='it|s']"];

const sample = report(
  [
    { ...changedPage('/pricing'), notes: [THROWN, note('borrowed', 'test', 'Loads the theme from production')] },
    page('/old', {
      landed: { production: 'https://example.com/new', test: 'https://example.com.test/new' },
      notes: [note('blocked', 'both', 'POST /cart')],
      noise: SELECTORS.map((selector) => ({ selector })),
    }),
    ...Array.from({ length: 8 }, (_, i) => page(`/plain-${i}`, { notes: [UNMATCHED] })),
  ],
  [finding([0])],
);

describe.each([
  ['comment', renderComment(sample, publication)],
  ['job summary', renderSummary(sample, publication)],
  ['terminal', summaryText(sample)],
  ['HTML report', renderHtml(sample, pngOf)],
])('the %s', (_, text) => {
  test('warns of borrowed files before the first change', () => {
    expect(text.slice(0, text.indexOf('3,980'))).toMatch(/warning.*from production.*Loads the theme/is);
  });

  test('gives a script error on test as a likely cause', () => {
    expect(text).toMatch(/Likely cause:(<\/b>)? cart is not defined/);
  });

  test('lists blocked requests', () => {
    expect(text).toMatch(/blocked request.*POST \/cart/is);
  });

  test('tells once, with a count, of a selector that most pages lack', () => {
    expect(text.match(/Nothing matches faq.{0,20}/g)).toEqual([expect.stringMatching(/8 (of 10 )?pages/)]);
  });
});

test('the varying elements can be pasted into pageparity.yml', () => {
  const block = marked.lexer(renderComment(sample, publication)).find(({ type }) => type === 'code');
  expect(parse(block.text)).toEqual({ ignore: SELECTORS });
  expect(parse(/ignore: .*/.exec(summaryText(sample))[0])).toEqual({ ignore: SELECTORS });
});

test('every view says where a redirected page ended up', () => {
  const views = [progressLine(sample.pages[1], 1, 1), renderComment(sample, publication), renderHtml(sample, pngOf)];
  for (const text of views) expect(text).toMatch(/both sides landed on `?\/new/);
});

test('an error is no likely cause if production has it too, or if the change also shows without it', () => {
  const pages = [page('/a', { notes: [THROWN] }), page('/b'), page('/c', { notes: [{ ...THROWN, side: 'both' }] })];
  const causesOn = (...indexes) => likelyCauses(report(pages), finding(indexes));
  expect([causesOn(0), causesOn(0, 1), causesOn(2)]).toEqual([[THROWN.message], [], []]);
});

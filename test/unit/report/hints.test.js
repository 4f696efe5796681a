import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { fillIn } from '../../../src/config/environment.ts';
import { dataPatterns } from '../../../src/findings/hints/data.ts';
import { textPatternFor } from '../../../src/findings/hints/text.ts';
import { hintLines } from '../../../src/report/hints.ts';
import { renderHtml } from '../../../src/report/html.ts';
import { renderComment } from '../../../src/report/markdown.ts';
import { summaryText } from '../../../src/report/terminal.ts';
import { changedPage, finding, page, report } from '../../support/sample-report.js';

it.each([
  ['Version: ', '1.2.3', '1.3.0-rc1', '', 'Version: [\\w.+-]+'],
  ['Tea house ', 'v1.2.3', 'v1.10.0', '', '\\bv\\d+(\\.\\d+)+[\\w.+-]*'],
  ['At ', '3f9a1c2', 'b41e07d', '', '\\b(?=\\d*[a-f])(?=[a-f]*\\d)[0-9a-f]{7,40}\\b'],
  ['Environment: ', 'production', 'staging', '', '\\bproduction\\b|\\bstaging\\b'],
  ['', 'Tea house', '[Staging] Tea house', '', '\\[Staging\\]'],
  ['お茶屋', '', '（検証環境）', '', '（検証環境）'],
  ['Build 7 costs ', '500', '600', ' yen', undefined],
  ['Order ', '1234567', '1234568', '', undefined],
  ['', 'Green', 'Black', ' tea', undefined],
])('"%s" with %s against %s gets the pattern that fits', (leading, before, after, trailing, pattern) => {
  expect(textPatternFor({ before, after, context: { leading, trailing } })).toBe(pattern);
});

it('offers share only for words that differ in the JSON too', () => {
  const answers = (price) => [{ path: '/api/teas/7', query: '', text: JSON.stringify({ price, fee: 500 }) }];
  const patternFor = dataPatterns({ production: answers(3980), test: answers(4980) });
  expect(patternFor({ before: '3,980円', after: '4,980円' })).toBe('/api/teas/*');
  expect(patternFor({ before: '500', after: '600' })).toBeUndefined();
});

const hinted = (option, value, pages = [changedPage('/a')]) =>
  report(pages, [finding([0], { hint: { option, value } })]);

it.each(["it's: #1", `\${HOME}`, '[a], {b}', '\\d+'])('the pasted line reads back as %s', (value) => {
  const [line] = hintLines(hinted('ignore-text', value));
  expect(fillIn(parse(line)['ignore-text'], {})).toBe(value);
});

it('page text cannot add a line to the config', () => {
  expect(parse(hintLines(hinted('remove', ".a'\ntest: 'x")).join('\n'))).toEqual({ remove: ".a' test: 'x" });
});

it("a banner on one page of many is not taken for the environment's", () => {
  expect(hintLines(hinted('remove', '.banner', [changedPage('/a'), page('/b'), page('/c')]))).toEqual([]);
});

it('the terminal, the comment and the report offer the line', () => {
  const given = hinted('remove', '.env-ribbon');
  const publication = { name: '', commit: { sha: 'abc', url: '' }, runUrl: '' };
  for (const view of [summaryText(given), renderComment(given, publication), renderHtml(given, () => undefined)])
    expect(view).toMatch(/remove: ('|&#\w+;)\.env-ribbon/);
});

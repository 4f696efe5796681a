import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkProgressLine, journeyProgressLine } from '../../../src/report/terminal/parts.ts';
import { progressLine, summaryText } from '../../../src/report/terminal.ts';
import { changedPage, failedPage, finding, page, report, reportAndPartsFullOf } from '../../support/sample-report.js';

const remarks = {
  noise: [{ selector: '#clock' }],
  notes: [{ kind: 'no-match', side: 'both', message: 'Nothing matches .faq.' }],
};
const mixed = report([changedPage('/pricing'), failedPage('/campaign'), page('/', remarks)], [finding([0])]);

test('progress lines keep their columns', () => {
  expect(mixed.pages.map((each, index) => progressLine(each, index + 9, 120))).toEqual([
    '[  9/120] changed /pricing',
    '[ 10/120] error   /campaign',
    '[ 11/120] same    /',
  ]);
});

test('the summary tells the findings, then errors, notes and where the report is', () => {
  expect(summaryText(mixed, { reportPath: 'out/report.html' })).toBe(`1 change on 1 of 3 pages; 1 could not be compared

  Number  production: 3,980円 → test: 4,980円  [a1b2c3]
          月額 [4,980円]（税込）
          /pricing

If all of these are intended (else leave ids out):
  pageparity accept a1b2c3

Could not compare
  The test side answered 500.
    /campaign

Notes
  Nothing matches .faq.
    /

1 page is the same.
1 varying element was set aside. To skip for good, put this in pageparity.yml:
  ignore: ['#clock']
Report: out/report.html`);
});

test('a run of one check says that the other was not made', () => {
  const numbersOnly = report([page('/')]);
  numbersOnly.run.only = 'numbers';
  expect(summaryText(numbersOnly)).toBe('No changes on 1 page\n\nOnly numbers were checked.');
});

test('colour changes no word', () => {
  const coloured = summaryText(mixed, { colour: true });
  expect(coloured).toContain('\x1b[');
  expect(stripVTControlCharacters(coloured)).toBe(summaryText(mixed));
});

test('the summary of 4,000 pages stays short and says how much it left out', () => {
  const indexes = [...Array(2000).keys()];
  const pages = [
    ...indexes.map((n) => changedPage(`/${n}`)),
    ...indexes.map((n) => failedPage(`/e${n}`, `Error ${n}`)),
  ];
  const findings = indexes.map(() => finding(indexes, { summary: 'long '.repeat(1000) }));
  const text = summaryText(report(pages, findings));
  expect(text.split('\n').length).toBeLessThan(100);
  expect(text.length).toBeLessThan(10_000);
  expect(text).toContain('and 1,980 more in the report');
  expect(text).toContain('/0, /1, /2 and 1,997 more');
});

test('page text cannot drive the terminal, reorder a line or issue a workflow command', () => {
  const piece = fc.constantFrom(
    '\x1b[2J',
    '\x9b',
    '\x07',
    '\r',
    '\n',
    '\u202e',
    '\u2066',
    ' ',
    ':',
    '::error::',
    '#',
    '##[error]',
    'a',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      const full = reportAndPartsFullOf(text);
      const progress = [
        progressLine(full.pages[0], 1, 1),
        journeyProgressLine(full.journeys[0]),
        checkProgressLine(full.clarity.checks[0]),
      ];
      for (const line of [...progress, ...summaryText(full).split('\n')]) {
        expect(line).not.toMatch(/[\p{Cc}\p{Bidi_Control}]|^\s*::|##\[/u);
      }
    }),
    { seed: 2, numRuns: 300 },
  );
});

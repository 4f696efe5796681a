// Journeys and clarity checks in the views. Every confidence here is made up.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../../src/config/files/report-file.ts';
import { renderHtml } from '../../../src/report/html.ts';
import { renderJunit } from '../../../src/report/junit.ts';
import { renderComment, renderSummary } from '../../../src/report/markdown.ts';
import { confidenceText, factLines, tellClarity } from '../../../src/report/parts/clarity.ts';
import { outlookOf } from '../../../src/report/parts/outlook.ts';
import { headline } from '../../../src/report/tally.ts';
import { summaryText } from '../../../src/report/terminal.ts';
import { wordsIn } from '../../../src/report/words.ts';
import { scratch } from '../../support/cli.js';
import {
  CHECKS,
  changedPage,
  check,
  failedJourney,
  finding,
  inJapanese,
  journey,
  page,
  partsFullOf,
  pngOf,
  reading,
  report,
  withParts,
} from '../../support/sample-report.js';

const publication = { name: '', commit: { sha: 'c0ffee1', url: 'https://github.com' }, runUrl: 'https://github.com' };
const VIEWS = {
  terminal: (run) => summaryText(run),
  comment: (run) => renderComment(run, publication),
  summary: (run) => renderSummary(run, publication),
  html: (run) => renderHtml(run, pngOf).replace(/^.*<body>/s, ''),
};
const { passed, dropped, wrong, missing, skipped, reworded, refused } = CHECKS;
const [none, same, changed] = [report([]), report([page('/')]), report([changedPage('/a')], [finding([0])])];
const [fine, failed] = [journey('Going back'), failedJourney('Reading')];
const broken = journey('Down', { status: 'error', error: { message: 'test redirects in a loop.' } });

test.each([
  ['2 journeys passed', 'Passed', none, [fine, fine]],
  ['No changes on 1 page; 1 journey passed; 1 clarity check passed', 'Same', same, [fine], [passed]],
  ['1 of 2 journeys failed; 1 page the same', 'Failed', same, [fine, failed]],
  ['1 journey could not run; 1 page the same', 'Incomplete', same, [broken]],
  ['1 change on 1 page; 1 of 2 journeys failed, 1 could not run', 'Incomplete', changed, [broken, failed]],
  ['1 change on 1 page; 1 journey passed', 'Changed', changed, [fine]],
  ['2 clarity checks skipped', 'Skipped', none, undefined, [skipped, skipped]],
  ['1 clarity check skipped; 1 page the same', 'Same', same, undefined, [skipped]],
  ['1 clarity check skipped (wording changed on 1)', 'Warning', none, undefined, [reworded]],
  ['1 of 2 clarity checks failed, 1 skipped', 'Failed', none, undefined, [skipped, missing]],
  ['1 clarity check failed (informing only); 1 page the same', 'Warning', same, undefined, [wrong], false],
  ['1 clarity check could not run (informing only)', 'Warning', none, undefined, [refused], false],
])('the headline reads "%s", under "%s"', (expected, label, ...parts) => {
  const run = withParts(...parts);
  expect([headline(run), outlookOf(run).label]).toEqual([expected, label]);
});

test('the Japanese headline tells the same', () => {
  expect(headline(inJapanese(withParts(same, [fine, failed], [skipped])))).toBe(
    'ジャーニー2件中1件が失敗。わかりやすさチェック1件をスキップ。1ページは本番と一致',
  );
});

describe('a check', () => {
  const told = (each, lang = 'en') => {
    const [first] = tellClarity(withParts(none, undefined, [each]).clarity, wordsIn(lang)).checks;
    return [first.gist, ...factLines(first)];
  };
  const sampled = reading(0.9, { samples: [0.9, 0.82, 0.95], leftOut: { count: 3, texts: ['Tags'] } });

  test.each([
    [['Right, with confidence 0.93'], passed],
    [['Still right, but 0.93 → 0.57; this link lost 「次のページ」'], dropped],
    [['Not asked, as there is no key; this link lost 「次のページ」'], reworded],
    [['Right, with confidence 0.7996 (under 0.8)'], check('warning', 'low-confidence', undefined, reading(0.7996))],
    [['Right, with confidence 0.40 (under 0.5)'], check('failed', 'low-confidence', reading(0.4), reading(0.4))],
    [
      [
        'Wrong choice: Jev chose 「ホーム」 (/), with confidence 0.70',
        'Right answer: 「次のページ」 (/notes/stack/2)',
        'Production: right, with confidence 0.93',
      ],
      wrong,
    ],
    [
      [
        'The right answer is missing from the screen: /notes/stack/2',
        'On production it was: 「次のページ」 (/notes/stack/2)',
      ],
      missing,
    ],
    [['Jev gave no answer', 'Cause: The key was refused.'], refused],
    [
      ['Right, with confidence 0.90', '3 samples: test 0.82 to 0.95', '3 options left out: "Tags" and 2 more'],
      check('passed', undefined, undefined, sampled),
    ],
    [
      [
        'Wrong choice: Jev chose none of the options in at least one of 2 samples',
        'Right answer: 「次のページ」 (/notes/stack/2)',
        '2 samples: test all 0.90',
      ],
      check('failed', 'wrong-choice', undefined, reading(0.9, { right: false, choice: 'none', samples: [0.9, 0.9] })),
    ],
    [['Later-reason'], check('error', 'later-reason', undefined, reading())],
  ])('is told as %j', (lines, each) => {
    expect(told(each)).toEqual(lines);
  });

  test('tells its drop in Japanese', () => {
    expect(told(dropped, 'ja')).toEqual([
      '正解のままですが、確信度は 0.93 → 0.57。このリンクから「次のページ」がなくなりました',
    ]);
  });

  test('never shows its confidence on the wrong side of a threshold', () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    fc.assert(
      fc.property(share, fc.double({ min: -0.01, max: 0.01, noNaN: true }), (warn, offset) => {
        const shown = Number(confidenceText(warn + offset, { fail: 0.5, warn }));
        expect(shown < warn).toBe(warn + offset < warn);
      }),
      { seed: 7 },
    );
  });
});

describe.each(Object.entries(VIEWS))('the %s', (_, render) => {
  test('gives a failed step, expected and actual, the nearest name, the URL and how to open the trace', () => {
    const text = render(withParts(none, [failed, fine]));
    const told = ['Step 3 of 4', 'a visible link', 'there is none', '「今すぐ読む」', 'example.com.test/notes/stack'];
    for (const part of [...told, 'npx playwright show-trace traces/journey.zip', 'Going back'])
      expect(text).toContain(part);
  });

  test('shows no tick, page count or origin when every check was skipped', () => {
    const text = render(withParts(none, undefined, [skipped, skipped]));
    expect(text).not.toMatch(/✅|Same|passed|0 pages|No pages|production +·|class="origins"/i);
    expect(text.split('TYPESAFE_API_KEY')).toHaveLength(2);
  });

  test('shows a drop in a check that passed, unfolded, with the model, the calls and the tokens', () => {
    const run = withParts(none, undefined, [check('passed', undefined, reading(0.97), reading(0.85))]);
    const [open] = render(run).split('<details');
    expect(open).toContain('0.97 → 0.85');
    expect(open).toContain('(model-b): 1 call, 600 input and 4 output tokens');
  });

  test('tells a shared error once, and says that the checks only inform', () => {
    const text = render(withParts(none, undefined, [refused, refused, refused], false));
    expect(text.split('The key was refused.')).toHaveLength(2);
    expect(text).toContain('clarity-gate');
  });
});

test("every view puts a journey's and a reading's messages into Japanese", () => {
  const unread = check('error', 'not-read', undefined, reading(undefined, { error: broken.error }));
  for (const render of [...Object.values(VIEWS), renderJunit]) {
    const text = render(inJapanese(withParts(none, [broken], [unread])));
    expect(text).not.toContain('redirects in a loop');
    expect(text.split('リダイレクトがループ').length).toBeGreaterThan(2);
  }
});

test('hundreds of failures with long texts fit the comment, which shows some of each', () => {
  const [journeys, checks] = partsFullOf('長'.repeat(3000)).map((some) => Array(100).fill(some).flat());
  const comment = VIEWS.comment(withParts(changed, journeys, checks));
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  for (const part of ['Step 1 of 1', 'Wrong choice', '3,980円', 'more in the report']) expect(comment).toContain(part);
});

describe('the HTML report', () => {
  test('has a bar that is not all green while a journey fails', () => {
    const shares = VIEWS.html(withParts(same, [failed])).matchAll(/<rect data-status="(\w+)"/g);
    expect([...shares].map(([, status]) => status)).toEqual(['same', 'failed']);
  });

  test('marks each step as done, failed or not reached', () => {
    const marks = [...VIEWS.html(withParts(none, [failed])).matchAll(/<small>(.*?)</g)].map(([, mark]) => mark);
    expect(marks).toEqual(['done', 'done', 'failed', 'not reached']);
  });

  test("holds a journey's screenshot ahead of the pages'", () => {
    const picture = pngOf('images/journey-test.png').toString('base64');
    const html = renderHtml(withParts(changed, [failed]), pngOf, { imageBudget: 3 * picture.length });
    expect(html).toContain(picture);
    expect(html).toContain('src="images/a-diff.png"');
  });

  test('plots a trend with its thresholds, wrong choices and changes of model, and tells it in words', () => {
    const [svg] = /<svg viewBox="0 0 300.*<\/svg>/s.exec(VIEWS.html(withParts(none, undefined, [dropped])));
    const counts = ['<circle', '"wrong"', '"model"', '"warn"', '"fail"'].map((mark) => svg.split(mark).length - 1);
    expect(counts).toEqual([5, 1, 1, 1, 1]);
    expect(svg).toContain('0.90, 0.94, 0.62 (wrong choice), 0.91 (model changed: model-b), 0.93, 0.57.');
  });
});

describe('a stored report', () => {
  const read = (...parts) => readReport(scratch({ 'report.json': JSON.stringify(withParts(none, ...parts)) }), 'Fix.');

  test('is read with the fields and reasons of a later release', () => {
    const later = { ...skipped, reason: 'later-reason', note: 1, readings: { test: reading(0.9, { note: 1 }) } };
    expect(read([{ ...failed, note: 1 }], [later, ...Object.values(CHECKS)]).clarity.checks[0]).toEqual(later);
  });

  test.each([
    ['journeys.0.failure.files.trace', [failedJourney('a', { files: { trace: '../a.zip' } })]],
    ['journeys.0.failure.files.screenshot', [failedJourney('a', { files: { screenshot: '/a.png' } })]],
    ['clarity.checks.0.readings.test.confidence', [], [check('passed', undefined, undefined, reading('high'))]],
  ])('is refused if it is damaged at %s', (where, ...parts) => {
    expect(() => read(...parts)).toThrow(`damaged at ${where}.`);
  });
});

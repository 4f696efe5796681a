import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { obstacleOf } from '../../../src/clarity/judge.ts';
import { wordingChange } from '../../../src/clarity/wording.ts';
import { sheetOf } from '../../support/screens.js';

const criteriaOf = (...args) => sheetOf(...args).question.questions.next.criteria;
const descriptionsOf = (...args) => Object.values(criteriaOf(...args)).slice(0, -1);
const links = (count, text = 'ページ') => Array.from({ length: count }, (_, i) => [`${text}${i}`, `/p/${i}`]);

test('the state is the goal, the path, the title and the headings', () => {
  expect(sheetOf([]).question.state).toEqual({
    goal: 'Go on',
    path: '/notes/1',
    title: 'ノート',
    headings: ['はじめに'],
  });
});

test('links to one destination are one option, and so are buttons that read alike', () => {
  const controls = [
    ['次のページ\nスタック', '/notes/2'],
    ['閉じる'],
    ['2', '/notes/2/?utm_source=list'],
    ['2', 'https://example.com/notes/2'],
    ['閉じる'],
    ['', 'https://other.example/notes/2'],
    ['連絡', 'mailto:a@example.com'],
  ];
  expect(criteriaOf(controls)).toEqual({
    option_1: '次のページ スタック / 2 (link to /notes/2)',
    option_2: '閉じる (button)',
    option_3: '(no text) (link to https://other.example/notes/2)',
    option_4: '連絡 (link to mailto:a@example.com)',
    none: expect.stringContaining('None'),
  });
});

test('each text is cut at 80 characters, and no character in half', () => {
  const controls = ['𠮷', 'あ'].map((letter) => [letter.repeat(81), '/a']);
  expect(descriptionsOf(controls)).toEqual([`${'𠮷'.repeat(80)} / ${'あ'.repeat(80)} (link to /a)`]);
});

test('a test site under a path of its own gives the same question as production', () => {
  const page = { production: 'https://example.com/notes/1', test: 'https://previews.example/pr-7/notes/1' };
  const share = (side) => ['共有', `https://social.example/?u=${encodeURIComponent(new URL(page[side]).origin)}`];
  const [production, onTest] = ['production', 'test'].map((side) =>
    sheetOf([['次', '2'], share(side)], { page, side, answer: '/notes/2' }),
  );
  expect(onTest.question).toEqual(production.question);
  expect(onTest.right).toHaveLength(1);
});

test('nothing in the question tells which option is right', () => {
  const questions = ['none', '/p/0', '/p/299'].map((answer) => sheetOf(links(300), { answer }).question);
  expect(questions).toEqual([questions[0], questions[0], questions[0]]);
});

test.each([
  ['/notes/2', '/notes/2/', true],
  ['/notes/2', '/notes/2/index.html', true],
  ['/notes/2', '/notes/2#top', true],
  ['/ノート', '/%E3%83%8E%E3%83%BC%E3%83%88', true],
  ['#end', '#end', true],
  ['/notes/2', '/notes/20', false],
  ['/notes/2', '/notes/2?page=3', false],
  ['/notes/2#end', '/notes/2', false],
  ['/', '/#/settings', false],
  ['/notes/1', '#end', false],
  ['/notes/2', 'https://other.example/notes/2', false],
])('the answer %s is met by a link to %s: %s', (answer, href, isRight) => {
  expect(sheetOf([['a', href]], { answer }).right.length > 0).toBe(isRight);
});

describe('a screen with too many options', () => {
  test('offers 254 and none, and is not scored if its right answer is past them', () => {
    const [last, cut] = ['/p/253', '/p/254'].map((answer) => sheetOf(links(260), { answer }));
    expect(Object.keys(last.question.questions.next.criteria)).toHaveLength(255);
    expect(last.leftOut).toHaveLength(6);
    expect([last, cut].map((sheet) => obstacleOf(sheet, { url: '' }))).toEqual([undefined, 'answer-cut']);
  });

  test('stays under 32k tokens even if each Japanese character is one', () => {
    const controls = ['あ', 'い', 'う'].flatMap((letter) => links(200, letter.repeat(80)));
    const { question, offered, leftOut } = sheetOf(controls);
    expect(JSON.stringify(question).length).toBeLessThan(32_000);
    expect(leftOut.length).toBeGreaterThan(0);
    expect(offered.size + leftOut.length).toBe(200);
  });
});

test('no secret is sent, not even the half that a cut would leave', () => {
  const secret = 'hunter2-hunter2';
  const controls = [
    [`${'x'.repeat(72)}${secret}`, `/a/${secret}`],
    ['b', '/b?token=abc%26abc123&next=%2Fc%3Fapi_key%3Dxyz789'],
    ['c', 'https://user:pa55word@other.example/'],
  ];
  const sent = JSON.stringify(sheetOf(controls, { secret, title: secret, headings: [secret], goal: secret }).question);
  expect(sent).not.toMatch(/hunter2|abc123|xyz789|pa55/);
  expect(sent).toContain('/b?token=***');
});

test('any page text becomes one well-formed line under a label of ours', () => {
  const text = fc.string({ unit: fc.constantFrom('\n', '\0', '\ud800', '\u2028', 'none', '__proto__', '"', 'あ') });
  const holds = (texts) => {
    for (const [label, description] of Object.entries(criteriaOf(texts.map((each) => [each])))) {
      expect(label).toMatch(/^(option_\d+|none)$/);
      expect(description).not.toMatch(/[\p{Cc}\p{Cs}\u2028]/u);
    }
  };
  fc.assert(fc.property(fc.array(text), holds), { seed: 7 });
});

test.each([
  [['次のページ', 'スタック'], ['スタック'], ['次のページ'], []],
  [['次のページ: スタック'], ['スタック'], ['次のページ'], []],
  [['次のページスタックフレーム'], ['スタックフレーム'], ['次のページ'], []],
  [['続きから読む'], ['今すぐ読む'], ['続きから読む'], ['今すぐ読む']],
  [['Pricing'], ['Pricing and plans'], [], ['and plans']],
  [['Page 1'], ['Page 10'], ['Page 1'], ['Page 10']],
])('a change from %j to %j is told in whole phrases', (before, after, lost, gained) => {
  expect(wordingChange(before, after)).toEqual({ lost, gained });
});

test('the same words in another order, or on other lines, are no change of wording', () => {
  expect(wordingChange(['Next', 'Stack'], ['Stack', 'Next'])).toBeUndefined();
  expect(wordingChange(['Next', 'Stack'], ['Next Stack'])).toBeUndefined();
});

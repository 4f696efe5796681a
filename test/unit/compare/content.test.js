import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareContent, isNumberChange } from '../../../src/compare/content.ts';
import { treeOfLines } from '../../support/snapshots.js';

const compare = (production, test) => compareContent({ production: treeOfLines(production), test: treeOfLines(test) });
const told = ({ change: { kind, before, after } }) => `${kind} ${before ?? ''}|${after ?? ''}`;

describe('the text diff', () => {
  it.each([
    ['a price in Japanese', ['月額3,980円（税込）です'], ['月額4,980円（税込）です'], ['changed 3,980円|4,980円']],
    ['a word in Japanese', ['明日までに発送します'], ['来週までに発送します'], ['changed 明日|来週']],
    ['a word in English', ['Ships within two days'], ['Ships within three days'], ['changed two|three']],
    ['an inserted line', ['One', 'Two', 'Three'], ['One', 'A notice', 'Two', 'Three'], ['added |A notice']],
    ['a removed block', ['One', 'Two', 'Three', 'Four'], ['One', 'Four'], ['removed Two Three|']],
    ['an inserted word', ['Free shipping today'], ['Free express shipping today'], ['added |express']],
    [
      'a rewritten line',
      ['Top', 'We are closed on Monday'],
      ['Top', 'Come and visit any time'],
      ['changed We are closed on Monday|Come and visit any time'],
    ],
    ['a separator', ['$1,000'], ['$1.000'], ['changed $1,000|$1.000']],
    ['a sign', ['Total -5 points'], ['Total 5 points'], ['changed -5|5']],
    ['an exponent', ['10² leaves'], ['102 leaves'], ['changed 10²|102']],
    ['a currency', ['Now $5'], ['Now €5'], ['changed $5|€5']],
    ['words run together', ['Green tea set'], ['Greentea set'], ['changed Green tea|Greentea']],
    ['a change after half-width kana', ['ｶﾞｲﾄﾞ 500円'], ['ｶﾞｲﾄﾞ 600円'], ['changed 500円|600円']],
    [
      'a change beside an insertion',
      ['Top', 'Price 100 yen', 'End'],
      ['Top', 'Sale ends soon', 'Price 200 yen', 'End'],
      ['added |Sale ends soon', 'changed 100|200'],
    ],
    [
      'prices swapped between rows',
      [
        ['Light', '500円'],
        ['Pro', '900円'],
      ],
      [
        ['Light', '900円'],
        ['Pro', '500円'],
      ],
      ['changed 500円|900円', 'changed 900円|500円'],
    ],
    [
      'prices swapped between columns',
      [
        ['Light', 'Pro'],
        ['500円', '900円'],
      ],
      [
        ['Light', 'Pro'],
        ['900円', '500円'],
      ],
      ['changed 500円|900円', 'changed 900円|500円'],
    ],
    ['prices swapped in one line', ['Was 500 900'], ['Was 900 500'], ['changed 500 900|900 500']],
    [
      'a moved row',
      [
        ['Sencha', '500円'],
        ['Matcha', '900円'],
        ['Bancha', '300円'],
      ],
      [
        ['Matcha', '900円'],
        ['Bancha', '300円'],
        ['Sencha', '500円'],
      ],
      ['moved Sencha 500円|Sencha 500円'],
    ],
    [
      'a moved item of a numbered kind',
      ['- Lot 1: 50円', '- Lot 2: 60円', '- Lot 3: 70円'],
      ['- Lot 3: 70円', '- Lot 1: 50円', '- Lot 2: 60円'],
      ['moved Lot 3: 70円|Lot 3: 70円'],
    ],
    ['an emptied page', ['Only this'], [], ['removed Only this|']],
  ])('tells %s', (_, production, test, expected) => {
    expect(compare(production, test).changes.map(told)).toEqual(expected);
  });

  it.each([
    ['full-width forms', ['ＡＢＣ　１２３（税込）'], ['ABC 123(税込)']],
    ['half-width kana', ['ｶﾞｲﾄﾞﾌﾞｯｸ'], ['ガイドブック']],
    ['yen signs', ['￥3,980', '\\500', 'Now ¥80'], ['¥3,980', '¥500', 'Now 80円']],
    ['other line breaks', ['Top', 'Sencha 500 yen', 'End'], ['Top', 'Sencha', '500 yen', 'End']],
    ['other line breaks in Japanese', ['送料は全国一律です'], ['送料は全', '国一律です']],
  ])('sees no change in %s', (_, production, test) => {
    expect(compare(production, test).changes.map(told)).toEqual([]);
  });

  it('says where a change is, by the line before it if it stands alone', () => {
    const [{ change }] = compare([['Premium', '3,980円']], [['Premium', '4,980円']]).changes;
    expect(change).toMatchObject({ context: { leading: 'Premium ', trailing: '' }, selector: 'td:nth-of-type(2)' });
  });

  const line = fc.array(fc.constantFrom('tea', 'cup', 'pot', '12', '34円', '緑茶', 'は', 'hot'), {
    minLength: 1,
    maxLength: 6,
  });
  const lines = fc.array(
    line.map((words) => words.join(' ')),
    { maxLength: 10 },
  );

  it('never calls different text the same, nor the same text different', () => {
    const words = (page) => page.join('').replaceAll(' ', '');
    fc.assert(
      fc.property(lines, lines, (a, b) => {
        expect(compare(a, a).changes).toEqual([]);
        if (words(a) !== words(b)) expect(compare(a, b).changes).not.toEqual([]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('accounts for every character of both sides', () => {
    fc.assert(
      fc.property(lines, lines, (a, b) => {
        const { diff, texts } = compare(a, b);
        for (const [key, { text }] of [
          ['a', texts.production],
          ['b', texts.test],
        ]) {
          const spans = [...diff.equal, ...diff.changed, ...diff.moved].map((hunk) => hunk[key]);
          const missed = [...text].filter(
            (character, i) => /\S/.test(character) && !spans.some(({ start, end }) => start <= i && i < end),
          );
          expect(missed).toEqual([]);
        }
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  it('marks nothing but the line that was inserted, wherever it goes', () => {
    fc.assert(
      fc.property(lines, fc.nat(), (page, at) => {
        const test = page.toSpliced(at % (page.length + 1), 0, 'Closed for repairs');
        expect(compare(page, test).changes.map(told)).toEqual(['added |Closed for repairs']);
      }),
      { seed: 3, numRuns: 500 },
    );
  });

  it('finds one changed word among 70,000 distinct ones', () => {
    const words = Array.from({ length: 70_000 }, (_, i) => `w${i}`);
    expect(compare([words.join(' ')], [words.with(66_000, 'other').join(' ')]).changes.map(told)).toEqual([
      'changed w66000|other',
    ]);
  });
});

describe('the number sets', () => {
  it.each([
    ['3,980 and 3980 and ３，９８０', '3980', [], []],
    ['1 2 2 3', '3 2 1', [], []],
    ['1,000', '1.000', ['1,000'], ['1.000']],
    ['-5', '5', ['-5'], ['5']],
    ['▲500円 and -$7', '500円 and $7', ['▲500', '-$7'], ['500', '7']],
    ['2025-01-03', '2025/01/03', [], []],
    ['10²', '102', ['10²'], ['102']],
    ['sizes 1,2,3', 'sizes 1,2', ['3'], []],
  ])('of "%s" and "%s"', (production, test, removed, added) => {
    expect(compare([production], [test]).numbers).toEqual({ removed, added });
  });

  it.each([
    [
      'swapped prices',
      [
        ['Light', '500円'],
        ['Pro', '900円'],
      ],
      [
        ['Light', '900円'],
        ['Pro', '500円'],
      ],
      2,
    ],
    [
      'a reordered list',
      ['- Sencha 500円', '- Matcha 900円', '- Bancha 300円'],
      ['- Bancha 300円', '- Matcha 900円', '- Sencha 500円'],
      0,
    ],
    ['a reworded sentence', ['Buy 3 tins now'], ['Order 3 tins now'], 0],
    ['a respelled number', ['Price 3,980円'], ['Price 3980円'], 0],
  ])('count for %s', (_, production, test, count) => {
    expect(compare(production, test).changes.filter(isNumberChange)).toHaveLength(count);
  });
});

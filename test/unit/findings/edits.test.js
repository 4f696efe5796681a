import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyKnown } from '../../../src/findings/accepted.ts';
import { joinEdits } from '../../../src/findings/edits/join.ts';
import { groupFindings } from '../../../src/findings/group.ts';
import { membersOf } from '../../../src/model/members.ts';

const cell = ([before, after], i) => ({
  id: `a${i}`,
  kind: 'number',
  summary: `${before} → ${after}`,
  before,
  after,
  wholeLines: [{ before, after }],
  selector: `tr:nth-of-type(${i + 1}) > td:nth-of-type(2)`,
  pages: [0],
});
const column = (lines) => lines.split(' | ').map((line, i) => cell(line.split(' > '), i));
const told = (findings) => joinEdits(findings).map(({ summary }) => summary.replace(/, as in .*/, ''));

describe('a column that shifted', () => {
  test.each([
    ['9:00 > 0:00 | 3:15 > 18:15 | 23:59 > 14:59', '3 dates or times are 9 h earlier'],
    [
      '2024-01-01 08:00 > 2023-12-31 23:00 | 2024-01-02 10:00 > 2024-01-02 01:00 | 12:00 > 03:00',
      '3 dates or times are 9 h earlier',
    ],
    [
      'March 1, 2024, 9 a.m. > March 1, 2024, midnight | March 1, 2024, 2:05 a.m. > Feb. 29, 2024, 5:05 p.m. | Sept. 3, 2024, noon > Sept. 3, 2024, 3 a.m.',
      '3 dates or times are 9 h earlier',
    ],
    [
      '3月1日(金) 2時05分 > 2月29日(木) 17時05分 | 2024年3月2日 午後1:00 > 2024年3月2日 午前4:00 | 10時 > 1時',
      '3 dates or times are 9 h earlier',
    ],
    [
      '31/01/2024 20:00 > 01/02/2024 01:30 | 02/02/2024 01:00 > 02/02/2024 06:30 | 13/02/2024 01:10 > 13/02/2024 06:40',
      '3 dates or times are 5 h 30 min later',
    ],
    [
      'Fri, 1 Mar 2024 > Thu, 29 Feb 2024 | Sat, 2 Mar 2024 > Fri, 1 Mar 2024 | 5 May > 4 May',
      '3 dates or times are 1 day earlier',
    ],
    ['9:00 JST > 0:00 UTC | 10:00 JST > 1:00 UTC | 11:00 JST > 2:00 UTC', '3 dates or times are 9 h earlier'],
    [
      '2024-03-01T05:00:00+09:00 > 2024-02-29T20:00:00Z | 2024-03-01T10:00:00+09:00 > 2024-03-01T01:00:00Z | 2024-03-01T11:00:00+09:00 > 2024-03-01T02:00:00Z',
      '3 dates or times are 9 h earlier',
    ],
    ['1/5 > 2/5 | 2/5 > 3/5 | 3/5 > 4/5', '3 numbers are 1 higher'],
    ['980円 > 1,080円 | 3,980円 > 4,080円 | 5円 > 105円', '3 numbers are 100 higher'],
    ['$0.30 > $0.20 | $1.10 > $1.00 | $0.05 > -$0.05', '3 numbers are 0.1 lower'],
    ['$19.99 > $21.99 | $5.00 > $5.50 | $1,234.56 > $1,358.02', '3 numbers are multiplied by 1.1'],
    ['¥999 > ¥1,078 | ¥1,980 > ¥2,138 | ¥500 > ¥540', '3 numbers are multiplied by 1.08'],
    ['10,00 € > 11,90 € | 1.000,00 € > 1.190,00 € | 2,50 € > 2,98 €', '3 numbers are multiplied by 1.19'],
  ])('is one finding: %s', (lines, summary) => {
    expect(told(column(lines))).toEqual([summary]);
  });

  test.each([
    ['9:00 > 0:00 | 10:00 > 1:00 | 11:00 > 2:00', '12:00 > 3:01'],
    ['9:00 > 0:00 | 10:00 > 1:00 | 11:00 > 2:00', '12:00, 5 seats > 3:00, 6 seats'],
    ['9:00 > 0:00 | 10:00 > 1:00 | 11:00 > 2:00', 'May 2, 3:00 > May 2, 18:00'],
    ['100 > 110 | 200 > 220 | 300 > 330', '400 > 441'],
    ['1 > 2 | 5 > 6 | 7 > 8', '9 of 20 > 10 of 30'],
    ['$1 > $2 | $5 > $6 | $7 > $8', '$8 > €9'],
  ])('%s does not hide %s', (lines, odd) => {
    expect(told(column(`${lines} | ${odd}`)).slice(1)).toEqual([odd.replace('>', '→')]);
  });

  test('never takes in a number with another offset', () => {
    const values = fc.uniqueArray(fc.integer({ min: 1, max: 1e6 }), { minLength: 5, maxLength: 20 });
    fc.assert(
      fc.property(values, fc.integer({ min: 1, max: 999 }), fc.integer({ min: 1, max: 9 }), (numbers, by, slip) => {
        const cells = numbers.map((n, i) => cell([`${n}`, `${n + by + (i ? 0 : slip)}`], i));
        const findings = joinEdits(cells);
        expect(findings.flatMap(membersOf)).toHaveLength(cells.length);
        // All of them may still be one factor, and then the summary says so.
        if (!findings.some(({ summary }) => summary.includes('multiplied'))) expect(findings[0]).toBe(cells[0]);
      }),
    );
  });

  test('does not take in words that also stand in a line with another shift', () => {
    const [shared, ...others] = column('9:00 > 0:00 | 10:00 > 1:00 | 11:00 > 2:00 | 12:00 > 3:00');
    shared.wholeLines.push({ before: '9:00 to 10:00', after: '0:00 to 2:00' });
    expect(joinEdits([shared, ...others])[0]).toBe(shared);
  });

  test('is not made of the words of one cell, or of two cells', () => {
    const [one, two] = column('9:00 > 0:00 | 10:00 > 1:00');
    expect(joinEdits([one, { ...one, id: 'b' }, { ...one, id: 'c' }, two])).toHaveLength(4);
  });
});

const rule = (id, properties, more) => ({
  id,
  kind: 'style',
  summary: id,
  style: { properties: properties.map(([name, before, after, resolved]) => ({ name, before, after, resolved })) },
  pages: [0],
  ...more,
});

test('one colour through many rules is one finding, without a rule that changed more', () => {
  const findings = [
    rule('a', [['color', '#CCC', '#ddd']]),
    rule('b', [['border', '1px solid #cccccc', '1px solid #dddddd']]),
    rule('c', [['fill', '#ccc', 'var(--line)', { before: '#cccccc', after: '#dddddd' }]]),
    rule('wider', [['border', '1px solid #ccc', '2px solid #ddd']]),
    rule('padded', [
      ['color', '#ccc', '#ddd'],
      ['padding', '0', '1px'],
    ]),
  ];
  expect(told(findings)).toEqual(['color #cccccc → #dddddd in 3 rules', 'wider', 'padded']);
});

describe('the rules of one class', () => {
  const of = (subject, property, style, more) => {
    const finding = rule(`${subject} ${property[0]}`, [property], more);
    return { ...finding, style: { ...finding.style, subject, ...style } };
  };
  const gone = { onlyOn: 'production' };
  const button = [
    of('.button', ['height', '2em', 'auto']),
    of('.button', ['padding', '1px', '2px']),
    of('.button', ['color', '#ccc', '#ddd']),
  ];

  test('are one finding when they are gone, with the worst value first', () => {
    const tile = [of('.tile', ['display', 'flex', 'block'], gone), of('.tile', ['padding', '1px', '0'], gone)];
    expect(told([...tile, of('.card', ['margin', '1px', '0'], gone)])).toEqual([
      '.tile lost styles: display flex → block, padding 1px → 0',
      '.card margin',
    ]);
  });

  test('are one finding when three of them changed', () => {
    expect(told(button)).toEqual(['.button is restyled: height 2em → auto, padding 1px → 2px, color #ccc → #ddd']);
    expect(told(button.slice(1))).toHaveLength(2);
  });

  test.each([
    ['a guess', { untested: true }, {}],
    ['a rule of another page', {}, { pages: [1] }],
  ])('do not take in %s', (_, style, more) => {
    expect(told([...button, of('.button', ['gap', '0', '1px'], style, more)]).slice(1)).toEqual(['.button gap']);
  });

  test('take no member from a colour that a pin may hold', () => {
    const colours = ['.a', '.b'].map((name) => of(name, ['color', '#ccc', '#ddd']));
    const more = [of('.button', ['gap', '0', '1px']), of('.button', ['top', '0', '1px'])];
    expect(joinEdits([...button, ...more, ...colours]).map(({ members }) => members.length)).toEqual([4, 3]);
  });
});

test('findings that read alike are one, though their ids differ', () => {
  const messages = { summary: { id: 'verbatim', values: { text: '.icon' } } };
  const icon = (id, kind) => ({ id, kind, summary: '.icon', messages, pages: [0] });
  expect(told([icon('a', 'added'), icon('b', 'added'), icon('c', 'removed')])).toEqual(['.icon, in 2 places', '.icon']);
});

describe('accepting', () => {
  const page = (path) => ({
    production: `https://a.example${path}`,
    test: `https://a.test${path}`,
    viewport: 'desktop',
    state: 'default',
    status: 'changed',
  });
  const findings = column('1 > 2 | 3 > 4 | 5 > 6 | 7 > 8 | 9 > 10 | 11 > 12').map((each) => ({
    ...each,
    pages: [0, 1],
  }));
  const judge = (report, ids, pages = ['/', '/b']) =>
    applyKnown(report, { accepted: ids.map((id) => ({ id, pages })), alsoAccepted: [] });
  const first = judge({ run: {}, pages: [page('/'), page('/b')], findings }, []);
  const [{ id }] = first.findings;

  test('all members accepts the edit, under the same id', () => {
    expect(
      judge(
        first,
        findings.map((each) => each.id),
      ),
    ).toMatchObject({ verdict: 'same', findings: [{ id, accepted: true }] });
  });

  test('some members parts them from those that still fail', () => {
    const [accepted, failing] = judge(first, ['a0', 'a1', 'a2']).findings;
    expect([accepted.accepted, failing.accepted, failing.id]).toEqual([true, undefined, id]);
    expect(accepted.id).not.toBe(id);
  });

  test('a member on one page does not excuse the others there', () => {
    const { pages, findings } = judge(first, ['a0'], ['/']);
    expect(pages[0].status).toBe('changed');
    expect(findings.map(({ acceptedOn, members }) => [acceptedOn, members?.length])).toEqual([
      [[0], undefined],
      [undefined, 5],
    ]);
  });
});

test('findings are ranked by harm, and by pages only in a tie', () => {
  const moved = (displacedBy) => ({ example: { page: 0, displacedBy } });
  const ranked = [
    rule('faint', [['color', '#000', '#eee']], { breakage: [{ kind: 'unreadable', message: '' }] }),
    { id: 'price', kind: 'number', pages: [0] },
    { id: 'link', kind: 'link', pages: [0] },
    rule('collapsed', [['display', 'flex', 'block']], moved(800)),
    rule('wrapped', [['flex-wrap', 'nowrap', 'wrap']], moved(60)),
    rule('wide', [['width', '100px', '300px']], moved(200)),
    rule('pushed-along', [['margin', '0', '0 1em']], moved(500)),
    rule('spaced', [['margin-top', '0', '12px']], moved(0)),
    rule('padding', [['padding', '1px', '5px']], { ...moved(8), pages: [0, 1] }),
    rule('black-line', [['border-color', '#e5e7eb', 'oklch(0.21 0.034 264.665)']]),
    rule('shade-everywhere', [['color', '#000', '#111']], { pages: [0, 1, 2, 3] }),
    rule('shade', [['color', '#000', '#111']], { ...moved(800), pages: [0, 1, 2] }),
    rule('border', [['border', '1px solid #000', '1px solid #111']], moved(0)),
    rule('corner', [['border-radius', '2px', '4px']], { pages: [0, 1] }),
    rule('nudged', [['position', 'relative', 'static']], moved(0)),
    rule('palette', [['color', '#4f46e5', 'oklch(0.511 0.262 276.966)']], { pages: [0, 1, 2, 3, 4] }),
  ];
  expect(groupFindings(ranked.toReversed()).map(({ id }) => id)).toEqual(ranked.map(({ id }) => id));
});

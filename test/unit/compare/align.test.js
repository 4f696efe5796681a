import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareContent } from '../../../src/compare/content.ts';
import { Layout } from '../../../src/compare/layout/layout.ts';
import { matchNodes } from '../../../src/compare/layout/match-nodes.ts';
import { anyMarked } from '../../../src/compare/pixels/marks.ts';
import { Tree } from '../../../src/compare/tree.ts';
import { compareVisual } from '../../../src/compare/visual.ts';
import { pictureOf, whiteBitmap } from '../../support/bitmaps.js';

const COLUMN = 8;
const WIDTH = 2 * COLUMN;

/** Two columns of blocks, each with a name and rows of grey. Few greys, so that a wrong shift would often match. */
function render(columns, height) {
  const picture = whiteBitmap({ width: WIDTH, height });
  const nodes = [{ parent: -1, tag: 'html', box: { x: 0, y: 0, width: WIDTH, height } }];
  const tops = new Map();
  let lowest = 1;
  for (const [column, blocks] of columns.entries()) {
    const x = column * COLUMN;
    const parent = nodes.push({ parent: 0, tag: 'div', box: { x, y: 0, width: COLUMN, height: 0 } }) - 1;
    for (const { name, rows } of blocks) {
      const box = { x, y: nodes[parent].box.height, width: COLUMN, height: rows.length };
      nodes.push({ parent, tag: 'p', box, painted: true });
      nodes.push({ parent: nodes.length - 1, tag: '#text', box, text: name, gap: '\n' });
      for (const [row, grey] of rows.entries()) {
        for (let i = 0; i < COLUMN; i++)
          picture.data.fill(grey, ((box.y + row) * WIDTH + x + i) * 4, ((box.y + row) * WIDTH + x + i) * 4 + 3);
      }
      tops.set(name, box.y);
      nodes[parent].box.height += rows.length;
      lowest = Math.max(lowest, nodes[parent].box.height);
    }
  }
  return { picture, tops, tree: new Tree({ url: 'http://tea.test/', size: { width: WIDTH, height: lowest }, nodes }) };
}

function compare(production, test) {
  const height = Math.max(...[...production, ...test].map((blocks) => blocks.flatMap(({ rows }) => rows).length), 1);
  const [before, after] = [render(production, height), render(test, height)];
  const trees = { production: before.tree, test: after.tree };
  const content = compareContent(trees);
  const pictures = { production: pictureOf(before.picture), test: pictureOf(after.picture) };
  const visual = compareVisual({
    pictures,
    content,
    layout: new Layout(matchNodes(trees, content)),
    nudged: [],
    align: true,
  });
  const isMarked = (column, name, row) =>
    !!visual && anyMarked(visual.marks, { x: column * COLUMN + 3, y: after.tops.get(name) + row, width: 1, height: 1 });
  return { visual, isMarked, differ: Buffer.compare(before.picture.data, after.picture.data) !== 0 };
}

const GREYS = [0, 120, 255];
const block = fc.record({
  rows: fc.array(fc.constantFrom(...GREYS), { minLength: 2, maxLength: 5 }),
  fate: fc.constantFrom('kept', 'kept', 'kept', 'added', 'removed', 'edited'),
  editedRow: fc.nat(),
});
const page = fc.tuple(...Array(2).fill(fc.array(block, { minLength: 1, maxLength: 7 })));

function twins(columns) {
  const named = columns.map((blocks, column) =>
    blocks.map((each, i) => ({
      ...each,
      // Real text always leaves some ink.
      rows: each.fate === 'added' ? each.rows.with(0, 60) : each.rows,
      editedRow: each.editedRow % each.rows.length,
      name: `${'xy'[column]}${'abcdefg'[i]}`,
    })),
  );
  const edit = (each) =>
    each.fate === 'edited'
      ? { ...each, rows: each.rows.with(each.editedRow, GREYS[(GREYS.indexOf(each.rows[each.editedRow]) + 1) % 3]) }
      : each;
  return [
    named.map((blocks) => blocks.filter(({ fate }) => fate !== 'added')),
    named.map((blocks) => blocks.filter(({ fate }) => fate !== 'removed').map(edit)),
  ];
}

it('never hides a changed pixel row, whatever is inserted and removed around it', () => {
  fc.assert(
    fc.property(page, (columns) => {
      const [production, test] = twins(columns);
      const { visual, isMarked, differ } = compare(production, test);
      if (!differ) return;
      expect(visual.result.diffPixels).toBeGreaterThan(0);
      for (const [column, blocks] of test.entries()) {
        for (const { fate, name, editedRow } of blocks)
          if (fate === 'edited') expect(isMarked(column, name, editedRow)).toBe(true);
      }
    }),
    { seed: 4, numRuns: 600 },
  );
});

it('marks no row of a block that only moved down', () => {
  fc.assert(
    fc.property(page, (columns) => {
      const [production, test] = twins(columns.map((blocks) => blocks.filter(({ fate }) => fate !== 'removed')));
      const { isMarked } = compare(production, test);
      for (const [column, blocks] of test.entries()) {
        for (const { fate, name, rows } of blocks)
          if (fate === 'kept') expect(rows.some((_, row) => isMarked(column, name, row))).toBe(false);
      }
    }),
    { seed: 5, numRuns: 600 },
  );
});

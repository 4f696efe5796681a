// Hand-made snapshots, for testing compare/ without a browser.
import { Tree } from '../../src/compare/tree.ts';

const box = { x: 0, y: 0, width: 100, height: 20 };

/** One block per line. An array is a table row; a line that starts with "- " is a list item. */
export function treeOfLines(lines) {
  const nodes = [{ parent: -1, tag: 'html', box }];
  const add = (parent, tag, more) => nodes.push({ parent, tag, box, ...more }) - 1;
  const addText = (parent, text) => add(parent, '#text', { text, gap: '\n' });
  for (const [i, line] of lines.entries()) {
    if (Array.isArray(line)) {
      const row = add(0, 'tr', { nth: i + 1 });
      for (const [n, cell] of line.entries()) addText(add(row, 'td', { nth: n + 1 }), cell);
    } else addText(add(0, line.startsWith('- ') ? 'li' : 'p', { nth: i + 1 }), line.replace(/^- /, ''));
  }
  return new Tree({ url: 'http://tea.test/', size: box, nodes });
}

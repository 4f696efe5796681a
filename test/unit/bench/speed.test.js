import { expect, test } from 'vitest';
import { speedTable } from '../../../bench/speed/table.mjs';
import { refactorCss, renameClasses, reword } from '../../../bench/speed/workloads.mjs';

test.each([
  ['respells colours', 'a{color:#f00}', 'a{color:rgb(255, 0, 0)}'],
  ['leaves URLs alone', 'a{fill:url(#abc)}', 'a{fill:url(#abc)}'],
  ['renames whole class names only', '.card,.card-title{top:0}', '.card-title, .tile{top:0}'],
  ['swaps rules that cannot compete', 'a{top:0}b{color:red}', 'b{color:red}\na{top:0}'],
  ['keeps the order of rules that can', 'a{color:blue}b{color:red}', 'a{color:blue}b{color:red}'],
])('the CSS refactor %s', (_name, before, after) => expect(refactorCss(before)).toBe(after));

test('classes are renamed in attributes and not in text', () => {
  expect(renameClasses('<p class="card card-title">a class="card"</p>')).toBe(
    '<p class="tile card-title">a class="card"</p>',
  );
});

test('the table sets a median against the faster peer, once both have run', () => {
  const run = (tool, seconds, wrong = []) => ({
    workload: 'css',
    latency: 0,
    pages: 2,
    cpuSeconds: 1,
    megabytes: seconds,
    tool,
    seconds,
    wrong,
  });
  const runs = [run('pageparity', 10, ['a']), run('pageparity', 2), run('pageparity', 3), run('backstop', 12)];
  expect(speedTable(runs)).not.toContain('×');
  expect(speedTable([...runs, run('playwright', 9)])).toContain(
    '| pageparity | 3 | 3.0 | 2.0–10.0 | 1.0 | 10 | 1 of 6 | 3.00× |',
  );
});

test('each page gets a word of its own in its heading', () => {
  const [one, other] = ['/a.html', '/b.html'].map((path) => reword(path, '<h1 class="t">Tea</h1><h1>Cups</h1>'));
  expect(one).toMatch(/^<h1 class="t">Revised [a-z]+ Tea<\/h1><h1>Cups<\/h1>$/);
  expect(one).not.toBe(other);
});

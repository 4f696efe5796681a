import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { membersOf } from '../../src/model/members.ts';
import { renderHtml } from '../../src/report/html.ts';
import { summaryText } from '../../src/report/terminal.ts';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const styled =
  (body, production, test) =>
  ({ pick }) =>
    html(`<style>${pick(production, test)}</style>${body}`);
const placed = (i, timeZone) =>
  new Date(Date.UTC(2024, 1, 29) + i * 917 * 60_000).toLocaleString('en-US', {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone,
  });
const TILES = '.tiles div { flex: 1; height: 60px; border: 1px solid }';

const run = replayTwins('edits', {
  zone: ({ pick }) =>
    html(
      `<table>${times(24, (i) => `<tr><td>Order ${i}<td>${placed(i, pick('Asia/Tokyo', i === 7 ? 'Europe/Paris' : 'UTC'))}`)}</table>`,
    ),
  tax: ({ pick }) =>
    html(
      `<table>${times(6, (i) => `<tr><td>Tea no. ${i}<td>$${((i + 3) * 4.1 * pick(1, i === 2 ? 1.2 : 1.1)).toFixed(2)}`)}</table>`,
    ),
  renamed: ({ pick }) =>
    html(
      ['add', 'change', 'delete', 'view']
        .map((right) => `<p>${pick('auth', 'Authentication')} | Can ${right}</p>`)
        .join(''),
    ),
  colour: styled(
    '<h1>Tea</h1><p class="a">Green</p><p class="b">Black</p>',
    ...['#036', '#603'].map((ink) => `h1 { color: ${ink} } .a { border: 2px solid ${ink} } .b { color: ${ink} }`),
  ),
  faint: styled('<div class="note"><p>Ships on Friday</p></div>', '.note { color: #333 }', '.note { color: #ddd }'),
  'dark-ground': styled(
    '<div class="box"><p>Free wrapping</p></div>',
    '.box { background: #eee }',
    '.box { background: #222 }',
  ),
  muted: styled('<p class="terms">Terms apply</p>', '.terms { color: #000 }', '.terms { color: #6c757d }'),
  collapsed: styled(
    '<div class="tiles"><div>A</div><div>B</div><div>C</div></div>',
    `.tiles { display: flex } ${TILES}`,
    TILES,
  ),
  spaced: styled('<p class="lead">Since 1920</p>', '.lead { padding-left: 2px }', '.lead { padding-left: 6px }'),
});

const on = (name) =>
  run.report.findings.filter(({ pages }) => pages.some((page) => run.report.pages[page].test.includes(`/${name}/`)));
const edits = (name) => on(name).filter(({ members }) => members);
const others = (name) => on(name).filter(({ members }) => !members);

it('a lost time zone is one finding, and the time that is off by another span is not in it', () => {
  expect(edits('zone').map(({ summary }) => summary)).toEqual([
    expect.stringMatching(/^23 dates or times are 9 h earlier/),
  ]);
  expect(new Set(others('zone').map(({ selector }) => selector))).toEqual(
    new Set([expect.stringContaining('tr:nth-of-type(8)')]),
  );
});

it('a tax on a column is one finding, beside the price that has another rate', () => {
  expect(on('tax').map(({ summary }) => summary)).toEqual([
    '5 numbers are multiplied by 1.1, as in $12.30 → $13.53',
    'production: $20.50 → test: $24.60',
  ]);
});

it('a word replaced in many lines, and a colour in many rules, are one finding each', () => {
  expect([...on('renamed'), ...on('colour')].map(({ summary }) => summary)).toEqual([
    'production: auth → test: Authentication, in 4 places',
    'color #003366 → #660033 in 3 rules',
  ]);
});

it('text that lost its contrast is breakage, and text that is only paler is not', () => {
  const broken = (name) => on(name).flatMap(({ breakage = [] }) => breakage.map(({ kind }) => kind));
  expect(['faint', 'dark-ground', 'muted', 'colour'].map(broken)).toEqual([['unreadable'], ['unreadable'], [], []]);
});

it('breakage comes before numbers, a collapsed layout, spacing and paint', () => {
  const places = ['faint', 'tax', 'collapsed', 'spaced', 'muted'].map((name) =>
    run.report.findings.indexOf(on(name)[0]),
  );
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

it('every finding has crops, however many a page has, and summary.md names them', () => {
  const summary = readFileSync(join(run.out, 'summary.md'), 'utf8');
  expect(on('zone').flatMap(membersOf).length).toBeGreaterThan(20);
  for (const { id, example } of run.report.findings.flatMap((each) => [each, ...membersOf(each)])) {
    expect(existsSync(join(run.out, example.crops.test))).toBe(true);
    expect(summary).toContain(`\`${id}\``);
    expect(summary).toContain(example.crops.test);
  }
});

it('the report opens an edit to its members, and the terminal gives their count and one of them', () => {
  expect(renderHtml(run.report, () => undefined)).toContain('[auth → Authentication] | Can view');
  expect(summaryText(run.report)).toContain('4 changes told as one, such as [auth → Authentication] | Can add');
  expect(summaryText({ ...run.report, run: { ...run.report.run, lang: 'ja' } })).toContain(
    '23件の日時が9時間前にずれています',
  );
});

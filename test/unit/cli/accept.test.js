import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { accept } from '../../../src/cli/accept.ts';
import { parseAccepted } from '../../../src/config/files/accepted-file.ts';
import { loadPlan } from '../../../src/config/plan.ts';
import { scratch } from '../../support/cli.js';
import { changedPage, finding, report } from '../../support/sample-report.js';

const V1 = readFileSync(new URL('../../fixtures/accepted-v1.yml', import.meta.url), 'utf8');
const [PRICE, BUTTON, NEW] = ['12e4567890', 'b0c1d2e3f4', '12e4ffffff'];
const RUN = report(
  [changedPage('/pricing'), changedPage('/plans')],
  [
    finding([0, 1], { id: PRICE }),
    finding([1], {
      id: NEW,
      summary: '“It’s”: #1\n\x1b[2J',
      breakage: [{ kind: 'covered', message: 'link is now covered by .veil' }],
    }),
  ],
);

function project(content, run = RUN) {
  const folder = scratch({
    'out/report.json': JSON.stringify(run),
    ...(content !== undefined && { 'a.yml': content }),
  });
  const flags = { out: join(folder, 'out'), accepted: join(folder, 'a.yml') };
  const text = () => (existsSync(flags.accepted) ? readFileSync(flags.accepted, 'utf8') : undefined);
  return {
    folder,
    text,
    accept: (ids, options = {}) => accept(flags, ids, options),
    entries: () => parseAccepted(text(), 'a.yml').entries,
  };
}

test('a file of version 1 opens', () => {
  expect(parseAccepted(V1, 'a.yml').entries).toEqual([
    {
      id: PRICE,
      summary: 'production: 3,980円 → test: 4,980円',
      reason: "April's prices",
      pages: ['/pricing', '/料金?plan=2 (mobile)'],
    },
    {
      id: BUTTON,
      summary: '.btn padding 12px → 16px (app.css:214)',
      only: 'visual',
      pages: ['/', 'shop.example.com/cart (desktop, menu)'],
      breakage: { clipped: ['/'] },
    },
  ]);
});

test.each([undefined, '', '# Ours\n', 'version: 1\n', 'version: 1\naccepted:\n', 'version: 1\naccepted: []\n'])(
  'accepting starts the list in %j, and accepting again changes nothing',
  (content) => {
    const { accept, entries, text, folder } = project(content);
    accept([NEW, PRICE.toUpperCase()], { reason: 'Planned' });
    expect(entries()).toMatchObject([
      { id: PRICE, reason: 'Planned', pages: ['/pricing', '/plans'] },
      { id: NEW, summary: '“It’s”: #1 [2J', breakage: { covered: ['/plans'] } },
    ]);
    const first = text();
    expect(first.includes('# Ours')).toBe(content === '# Ours\n');
    expect(accept([NEW])[0]).toMatch(/^Already accepted/);
    expect([text(), readdirSync(folder)]).toEqual([first, ['a.yml', 'out']]);
  },
);

test.each(['\n', '\r\n'])('accepting one more page adds one line, and keeps comments and %j', (end) => {
  const { accept, text } = project(V1.replaceAll('\n', end));
  accept([PRICE]);
  expect(text()).toBe(V1.replace('(mobile)\n', '$&      - /plans\n').replaceAll('\n', end));
});

test('a new reason does not replace that of the pages accepted before', () => {
  const { accept, entries } = project(V1);
  accept([PRICE], { reason: 'Also here' });
  expect(entries()).toMatchObject([
    { reason: "April's prices" },
    { reason: 'Also here', pages: ['/plans'] },
    { id: BUTTON },
  ]);
});

test('pruning drops the stale pages, and an entry with its last one', () => {
  const pruned = (only, id, pages) => {
    const { accept, entries } = project(V1, { ...RUN, run: { ...RUN.run, only }, stale: [{ id, pages }] });
    accept([], { prune: true });
    return entries();
  };
  const [price, button] = parseAccepted(V1, '').entries;
  expect(pruned(undefined, PRICE, price.pages)).toEqual([button]);
  expect(pruned('visual', BUTTON, ['/'])).toEqual([
    price,
    { ...button, pages: button.pages.slice(1), breakage: undefined },
  ]);
});

const SIZE = { 'font-size': '18px' };
const sized = (outcomes, fields) => ({ ...RUN, findings: [finding([0, 1], { id: PRICE, outcomes, ...fields })] });
const JOINED = { ...RUN, findings: [finding([0, 1], { id: 'aaaa000000', members: RUN.findings })] };
const pagesIn = (entries) => entries.map(({ id, pages }) => [id, ...pages].join(' '));

test('a file of version 2 opens', () => {
  const source = readFileSync(new URL('../../fixtures/accepted-v2.yml', import.meta.url), 'utf8');
  expect(parseAccepted(source, 'a.yml').entries).toMatchObject([
    { id: BUTTON, outcome: { 'font-size': '18px', elements: '1' }, pages: ['/'] },
    { id: BUTTON, outcome: { 'font-size': '18px', elements: '3' }, pages: ['/pricing'] },
  ]);
});

test('each outcome has an entry, and accepting a later one replaces it on its pages', () => {
  const first = project(undefined, sized({ 0: SIZE, 1: SIZE }));
  first.accept([PRICE], { reason: 'Larger' });
  const { accept, entries } = project(first.text(), sized({ 0: SIZE, 1: { 'font-size': '30px' } }));
  expect(accept([PRICE])[0]).toMatch(/^Accepted/);
  expect(entries()).toMatchObject([
    { outcome: SIZE, pages: ['/pricing'], reason: 'Larger' },
    { outcome: { 'font-size': '30px' }, pages: ['/plans'] },
  ]);
  expect(accept([PRICE])[0]).toMatch(/^Already accepted/);
});

test('accepting anything binds the entries of version 1 where the last run showed them', () => {
  const run = sized({ 0: SIZE, 1: SIZE }, { acceptedOn: [0] });
  const { accept, entries, text } = project(V1, { ...run, findings: [...run.findings, RUN.findings[1]] });
  expect(accept([NEW])[1]).toContain(PRICE);
  expect(entries().filter(({ id }) => id === PRICE)).toMatchObject([
    { pages: ['/料金?plan=2 (mobile)'] },
    { pages: ['/pricing'], outcome: SIZE, reason: "April's prices" },
  ]);
  expect(text()).toMatch(/^version: 2$.*# agreed with sales.*# The new buttons/ms);
});

test.each([
  [[], { all: true }, [`${PRICE} /pricing /plans`, `${NEW} /plans`]],
  [[], { page: ['/pricing'] }, [`${PRICE} /pricing`]],
  [[], { page: ['https://example.com/plans'] }, [`${PRICE} /plans`, `${NEW} /plans`]],
  [[PRICE], { page: ['/plans'] }, [`${PRICE} /plans`]],
  [[NEW], {}, [`${NEW} /plans`]],
])('%j with %j accepts just that, joined or not', (ids, options, expected) => {
  for (const run of [RUN, JOINED]) {
    const { accept, entries } = project(undefined, run);
    accept(ids, options);
    expect(pagesIn(entries())).toEqual(expected);
  }
});

test('a joined finding is accepted and revoked as one', () => {
  const { accept, entries } = project(undefined, JOINED);
  expect(accept(['aaaa'])).toEqual([expect.stringMatching(/^Accepted aaaa000000 on 2 pages/), expect.any(String)]);
  expect(entries()).toHaveLength(2);
  expect(accept(['aaaa'], { revoke: true })[0]).toBe('Revoked aaaa000000');
  expect(entries()).toEqual([]);
});

test('revoking takes out an id that the last run did not find, or one of its pages', () => {
  const { accept, entries } = project(V1);
  accept([BUTTON], { revoke: true });
  accept([PRICE], { revoke: true, page: ['/料金?plan=2'] });
  expect(pagesIn(entries())).toEqual([`${PRICE} /pricing`]);
});

test.each([
  [[], { page: ['/price'] }, /"\/price" is not a page of the last run/],
  [[PRICE], { all: true }, /either --all or the ids/],
  [[], { revoke: true }, /Give --revoke the ids/],
  [[PRICE, NEW], { revoke: true }, /"12e4ffffff" is not in the accepted file/],
  [[PRICE], { revoke: true, page: ['/plans'] }, /not accepted on that page/],
])('%j with %j is refused, and the file stays as it was', (ids, options, message) => {
  const { accept, text } = project(V1);
  expect(() => accept(ids, options)).toThrow(message);
  expect(text()).toBe(V1);
});

test.each([
  ['no id', V1, [], /Give the ids/],
  ['an unknown id beside a known one', V1, [NEW, 'deadbeef00'], /"deadbeef00" is not an id of the last run/],
  ['an ambiguous id', V1, ['12e4'], /starts 12e4567890, 12e4ffffff/],
  ['a newer file', 'version: 3\nrules: []\n', [NEW], /a.yml:1: .*version 3.*Upgrade/],
  ['another file', 'urls: urls.txt\n', [NEW], /starts with "version: 2"/],
  ['an entry without pages', `version: 1\naccepted:\n  - id: ${NEW}\n`, [NEW], /a.yml:3: "pages" must be a path/],
  ['a merge conflict', `${V1}<<<<<<< HEAD\n`, [NEW], /a.yml:21: a merge conflict/],
])('%s is refused, and the file stays as it was', (_, content, ids, message) => {
  const { accept, text } = project(content);
  expect(() => accept(ids)).toThrow(message);
  expect(text()).toBe(content);
});

test.each([
  [{}, /base: there is no such file. Give `baseline`/],
  [{ 'base/x': '' }, /report.json: there is no such file/],
  [{ base: '<!doctype html>' }, /not JSON/],
  [{ base: '{"pages":[]}' }, /not a report of pageparity/],
  [{ base: '{"schemaVersion":2,"verdict":"same"}' }, /a newer pageparity/],
])('the baseline in %j is refused before any page is opened', (files, message) => {
  const invocation = { flags: { baseline: 'base' }, cwd: scratch(files), env: {} };
  expect(() => loadPlan(invocation, ['https://example.com/'])).toThrow(message);
});

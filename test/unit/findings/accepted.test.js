import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptancesOf } from '../../../src/findings/acceptances.ts';
import { applyKnown } from '../../../src/findings/accepted.ts';
import { NOTHING_KNOWN } from '../../../src/findings/ledger.ts';
import { pageKeys } from '../../../src/model/page-key.ts';
import { renderHtml } from '../../../src/report/html.ts';
import { summaryText } from '../../../src/report/terminal.ts';
import { Results } from '../../../src/run/results/results.ts';
import { changedPage, failedPage, finding, page, report } from '../../support/sample-report.js';

const ID = 'a1b2c3';
const entry = (pages, fields) => ({ id: ID, pages, ...fields });
const judged = (found, accepted, more) => applyKnown(found, { ...NOTHING_KNOWN, accepted, ...more });
const statuses = ({ pages }) => pages.map(({ status }) => status).join(' ');
const onTwo = (fields) => report([changedPage('/a'), changedPage('/b')], [finding([0, 1], fields)]);
const missing = (path, side, status = 404) =>
  page(path, { status: 'error', error: { side, status, message: 'Gone.' } });
const CLIPPED = [{ kind: 'clipped', message: 'button "Buy" is now cut off' }];

test('a page has one key wherever it is served, with a host only where two share a path', () => {
  const elsewhere = (path) => page('', { production: `http://localhost:4000${path}` });
  const pages = [
    elsewhere('/%E6%96%99%E9%87%91?a=%20'),
    page('/a', { viewport: 'mobile' }),
    page('/a', { state: 'mobile' }),
    page('/#/cart'),
    page('/b'),
    elsewhere('/b'),
  ];
  expect(pageKeys(pages)).toEqual([
    '/料金?a=%20',
    '/a (mobile)',
    '/a (desktop, mobile)',
    '/#/cart',
    'example.com/b',
    'localhost:4000/b',
  ]);
});

test('an accepted finding stays listed with its reason, and no longer fails', () => {
  const result = judged(onTwo(), [entry(['/a', '/b'], { reason: 'New prices' })]);
  expect(result).toMatchObject({ verdict: 'same', findings: [{ accepted: true, reason: 'New prices' }] });
  expect(summaryText(result)).toMatch(/^No new changes on 2 pages\n\nAccepted\n.*4,980.*\n +Reason: New prices/);
  expect(renderHtml(result, () => {})).toMatch(/<section id="accepted">.*New prices/s);
});

test('the same change on another page still fails, and each page is told where it belongs', () => {
  const result = judged(onTwo(), [entry(['/a'])]);
  expect([statuses(result), result.findings[0].accepted]).toEqual(['same changed', undefined]);
  expect(summaryText(result)).toMatch(/accepted on 1 other page\n +\/b\n.*\nAccepted\n[^\n]+\n +\/a\n/s);
});

test('another change on the same page still fails', () => {
  const found = report([changedPage('/a')], [finding([0]), finding([0], { id: 'ffff' })]);
  expect(judged(found, [entry(['/a'])]).verdict).toBe('changed');
});

test('breakage that is new on a page fails there, though the change and other breakage were accepted', () => {
  const run = (brokenPaths, accepted) => {
    const targets = ['/a', '/b'].map((path) => ({ ...page(path), viewport: { name: 'desktop' } }));
    const results = new Results(targets, (text) => text, { ...NOTHING_KNOWN, accepted });
    const progress = ['/a', '/b'].map((path, index) => {
      const findings = [finding([index], { breakage: brokenPaths.includes(path) ? CLIPPED : undefined })];
      return results.add(index, targets[index], { result: { status: 'changed' }, findings });
    });
    const result = results.report({}, '');
    expect(statuses({ pages: progress })).toBe(statuses(result));
    return result;
  };
  const first = run(['/a'], []);
  const accepted = acceptancesOf(first.findings[0], pageKeys(first.pages));
  expect([[], ['/a'], ['/a', '/b']].map((paths) => statuses(run(paths, accepted)))).toEqual([
    'same same',
    'same same',
    'same changed',
  ]);
  expect(summaryText(run(['/b'], accepted))).toMatch(/Broken: button "Buy" is now cut off\n +accepted before it broke/);
});

test('the baseline excuses a finding on the pages where it had it, unless it now breaks something', () => {
  const baseline = report([page('/b'), changedPage('/a')], [finding([1])]);
  const result = judged(onTwo(), [], { baseline });
  expect(statuses(result)).toBe('same changed');
  expect(summaryText(result)).toMatch(/Already different\n[^\n]+\n +\/a\n/);
  expect(renderHtml(result, () => {})).toContain('<section id="already-different">');
  expect(statuses(judged(onTwo({ breakage: CLIPPED }), [], { baseline }))).toBe('changed changed');
});

test('an acceptance lapses only on the page whose outcome differs, and says how', () => {
  const found = onTwo({ outcomes: { 0: { elements: '1' }, 1: { elements: '3' } } });
  const result = judged(found, [entry(['/a', '/b'], { outcome: { elements: '1' } })]);
  expect([statuses(result), result.stale, result.findings[0].brokeSinceOn]).toEqual([
    'same changed',
    undefined,
    undefined,
  ]);
  expect(result.findings[0].lapsed).toMatchObject([{ pages: [1], message: 'accepted with 1 element, now 3 elements' }]);
  expect(judged(result, []).findings[0].lapsed).toBeUndefined();
});

test('a secret in an outcome is masked', () => {
  const target = { ...page('/a'), viewport: { name: 'desktop' } };
  const results = new Results([target], (text) => text.replaceAll('hunter2', '***'));
  const findings = [finding([0], { outcomes: { 0: { links: '/in?key=hunter2' } } })];
  results.add(0, target, { result: { status: 'changed' }, findings });
  expect(results.report({}, '').findings[0].outcomes).toEqual({ 0: { links: '/in?key=***' } });
});

test.each([
  ['.k top 1rem → 1.125rem (a.css:1)', '1.875rem', 'changed'],
  ['.k top 1rem → 1.125rem (a.css:1)', '1.125rem', 'same'],
  ['.k top 1rem → 1.125rem, left 0 → 1px', '1.875rem', 'changed'],
  ['.k top 1rem → calc(1px + 2.125rem) (a.css:1)', 'calc(1px + 2.875rem)', 'changed'],
  ['.k now applies: top 1rem → #c00', '#0f0', 'changed'],
  ['.k now applies: top 1rem → #c00', '#CC0000', 'same'],
  ['.k now applies: top 1rem → 0.5rem', '.5rem', 'same'],
  ['.k now applies: top 1rem → 1.125rem', '18px', 'same'],
  ['.k top 1rem → var(--x_1a2b3)', 'var(--x_4a5b6)', 'same'],
  ['.k top 1rem → 2rem (@media (width < 9px), a.css:1)', '3rem', 'same'],
  ['Edited by hand', '3rem', 'same'],
])('an entry without an outcome that says %j leaves %s %s', (summary, after, verdict) => {
  const style = { rule: '.k', properties: [{ name: 'top', before: '1rem', after }] };
  expect(judged(onTwo({ style, outcomes: { 0: { top: after } } }), [entry(['/a', '/b'], { summary })]).verdict).toBe(
    verdict,
  );
});

test('a baseline without outcomes does not cover more of the same text', () => {
  const change = { kind: 'removed', before: 'Add to cart', after: undefined };
  const removed = (count) =>
    report(
      [page('/a', { status: 'changed', content: { changes: Array(count).fill(change) } })],
      [finding([0], change)],
    );
  expect([1, 3].map((count) => judged(removed(count), [], { baseline: removed(1) }).verdict)).toEqual([
    'same',
    'changed',
  ]);
});

test('a 404 or 410 on one side is an error until that very page is accepted', () => {
  const pages = [
    missing('/old', 'test', 410),
    missing('/new', 'production'),
    missing('/x', 'test'),
    missing('/y', 'both'),
    missing('/z', 'test', 500),
  ];
  const first = judged(report(pages), []);
  const ids = first.pages.map(({ error }) => error.id);
  expect(ids.map(Boolean)).toEqual([true, true, true, false, false]);
  expect(summaryText(first)).toContain(`/old, if removed on purpose: pageparity accept ${ids[0]}`);

  const second = judged(first, [entry(['/old', '/x'], { id: ids[0] }), entry(['/new'], { id: ids[1] })]);
  expect(statuses(second)).toBe('same same error error error');
  expect(second.findings).toMatchObject([
    { kind: 'removed', accepted: true },
    { kind: 'added', accepted: true },
  ]);
  expect(judged(second, [])).toEqual(first);
});

test('an entry is stale only on the pages that were compared without it', () => {
  const found = report([changedPage('/a'), page('/fixed'), failedPage('/down')], [finding([0])]);
  const accepted = [entry(['/a', '/fixed', '/down', '/unlisted', '/fixed (mobile)'])];
  const result = judged(found, accepted);
  expect(result.stale).toEqual([entry(['/fixed'])]);
  expect(summaryText(result, { acceptFlags: ['--out x'] })).toContain('pageparity accept --prune --out x');
  expect(judged({ ...found, run: { only: 'visual' } }, accepted).stale).toBeUndefined();
  expect(judged(found, [], { alsoAccepted: accepted }).stale).toBeUndefined();
});

test('a page fails exactly when it has a finding that is not accepted for it, however it was judged before', () => {
  const paths = ['/a', '/b', '/c'];
  const spread = fc.dictionary(fc.constantFrom('01', '02', '03'), fc.subarray([0, 1, 2], { minLength: 1 }));
  const entries = (byId) => Object.entries(byId).map(([id, on]) => ({ id, pages: on.map((index) => paths[index]) }));
  fc.assert(
    fc.property(spread, spread, spread, (seen, accepted, earlier) => {
      const all = Object.entries(seen);
      const pages = paths.map((path, index) =>
        all.some(([, on]) => on.includes(index)) ? changedPage(path) : page(path),
      );
      const found = report(
        pages,
        all.map(([id, on]) => finding(on, { id })),
      );
      const result = judged(judged(found, entries(earlier)), entries(accepted));
      expect(result).toEqual(judged(found, entries(accepted)));
      expect(result.pages.map(({ status }) => status === 'changed')).toEqual(
        paths.map((_, index) => all.some(([id, on]) => on.includes(index) && !accepted[id]?.includes(index))),
      );
    }),
    { seed: 4 },
  );
});

test('a finding is told with its element, source line and what it pushed along', () => {
  const changed = changedPage('/a');
  changed.visual.movedBy = 60;
  const style = { rule: '.btn', properties: [], source: { file: 'src/app.scss', line: 214, side: 'test' } };
  const found = report([changed], [finding([0], { element: 'heading Plans', style })]);
  for (const text of [summaryText(found), renderHtml(found, () => {})]) {
    expect(text).toMatch(
      /heading Plans.*src\/app.scss:214.*the rest moved down 60 px, unchanged.*pageparity accept a1b2c3/s,
    );
  }
});

test('a change that was accepted on a phone still passes once exploring finds it from the desktop', () => {
  const pages = [changedPage('/a'), { ...changedPage('/a'), viewport: 'mobile' }, changedPage('/b')];
  const explored = { display: 'flex', where: '320-600px' };
  const found = report(pages, [finding([0, 1, 2], { outcomes: { 0: explored, 1: { display: 'flex' }, 2: explored } })]);
  expect(statuses(judged(found, [entry(['/a (mobile)'])]))).toBe('same same changed');
  expect(statuses(judged(found, [entry(['/a (mobile)'], { outcome: { display: 'grid' } })]))).toBe(
    'changed changed changed',
  );
});

import { expect, test } from 'vitest';
import { acceptTexts, applyPins } from '../../../src/action/accept.ts';
import { applyKnown } from '../../../src/findings/accepted.ts';
import { NOTHING_KNOWN } from '../../../src/findings/ledger.ts';
import { requestsIn } from '../../../src/github/accept-comments.ts';
import { changedPage, finding, report } from '../../support/sample-report.js';

const ID = '0123456789';

/** `sizes` gives the font size on each page that has the finding. */
function runWith(sizes, fields) {
  const outcomes = { ...Object.values(sizes).map((size) => ({ 'font-size': size })) };
  const found = finding(Object.keys(outcomes).map(Number), { id: ID, outcomes, ...fields });
  return applyKnown(
    report(
      Object.keys(sizes).map((path) => changedPage(path)),
      [found],
    ),
    NOTHING_KNOWN,
  );
}

function afterComment(text, run) {
  const pins = requestsIn(text).flatMap(({ pins, reason }) => pins.map((pin) => ({ pin, reason })));
  const { report, outgrown } = applyPins(run, NOTHING_KNOWN, pins);
  return [report.pages.map(({ status }) => status).join(' '), outgrown.has(ID)];
}

const SEEN = { '/a': '18px', '/b': '20px' };
const offered = acceptTexts(runWith(SEEN)).get(ID);

test('a pin stays what comments hold', () => {
  expect(offered).toMatchInlineSnapshot(`"/pageparity accept 0123456789-v265whmbxwen"`);
});

test.each([
  ['as it was', runWith(SEEN), 'same same', false],
  ['on fewer pages', runWith({ '/b': '20px' }), 'same', false],
  ['on another page', runWith({ '/b': '20px', '/c': '18px' }), 'same changed', true],
  ['with another outcome', runWith({ '/a': '30px', '/b': '20px' }), 'changed same', true],
  ['with new breakage', runWith(SEEN, { brokenOn: { clipped: [0, 1] } }), 'changed changed', true],
])('a pinned change %s', (_, run, statuses, isOutgrown) => {
  expect(afterComment(`${offered} Planned`, run)).toEqual([statuses, isOutgrown]);
});

test('a pin of release 016c9ff accepts the pages that it was written for', () => {
  const text = `/pageparity accept ${ID}-468cd370`;
  expect(afterComment(text, runWith(SEEN))).toEqual(['same same', false]);
  expect(afterComment(text, runWith({ ...SEEN, '/c': '18px' }))).toEqual(['changed changed changed', true]);
});

test('a pin binds the look of new words, unless it was written without one', () => {
  const looking = (look) =>
    runWith(SEEN, { outcomes: { 0: { 'font-size': '18px', look }, 1: { 'font-size': '20px', look: 'unchanged' } } });
  const text = acceptTexts(looking('16px #000000')).get(ID);
  expect(afterComment(text, looking('16px #000000'))).toEqual(['same same', false]);
  expect(afterComment(text, looking('16px #ffffff'))).toEqual(['changed same', true]);
  expect(afterComment(offered, looking('16px #000000'))).toEqual(['same same', false]);
});

test('a change on a thousand pages has a short pin, which binds them all', () => {
  const sizes = Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`/${n}`, '18px']));
  const text = acceptTexts(runWith(sizes)).get(ID);
  expect(text.length).toBeLessThan(50);
  expect([sizes, { ...sizes, '/7': '30px' }].map((now) => afterComment(text, runWith(now))[1])).toEqual([false, true]);
});

import { expect, test } from 'vitest';
import { planOf, refusalOf } from '../../support/plan.js';

const SITE = 'production: https://shop.example\n';
const PAGES = 'urls: /a\n';
const JOURNEYS = 'journeys: [{ name: j, steps: [{ open: / }] }]\n';
const CLARITY = 'clarity: [{ page: /, goal: Buy tea, answer: none }]\n';

const input = (config, flags, args) => ({ files: { 'pageparity.yml': SITE + config }, flags, args });

test.each([
  ['all that is declared', [PAGES + JOURNEYS + CLARITY], [1, 1, 1]],
  ['the home page, when the site is all there is', [''], [1, 0, 0]],
  ['no page that was not listed, beside a journey', [JOURNEYS], [0, 1, 0]],
  ['what `parts` names', [PAGES + JOURNEYS + CLARITY, { parts: 'clarity, journeys' }], [0, 1, 1]],
  ['the rest, when a named part is not declared', [PAGES, { parts: 'pages,journeys' }], [1, 0, 0]],
  ['a URL argument alone', [PAGES + JOURNEYS + CLARITY, {}, ['https://shop.example/b']], [1, 0, 0]],
])('a run has %s', (_, given, counts) => {
  const { targets, journeys, clarity } = planOf(input(...given));
  expect([targets.length, journeys.length, clarity.length]).toEqual(counts);
});

test('a run with nothing in it is refused, and told what there is', () => {
  expect(refusalOf(input(CLARITY, { parts: 'pages,journeys' }))).toBe(
    'There is nothing to run. Add `urls` or `journeys` to pageparity.yml, or set `parts` to clarity.',
  );
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classesNamedBy, mayMatch, withoutPunctuation } from '../../../src/capture/outline/classes.ts';
import { relaxAll } from '../../../src/capture/outline/selectors.ts';
import { widthsForContainer } from '../../../src/compare/explore/containers.ts';
import { Samples } from '../../../src/compare/explore/samples.ts';
import { spelled } from '../../../src/compare/explore/spelling.ts';
import { whereOf } from '../../../src/findings/where.ts';
import { unnested } from '../../../src/in-page/explore/unnested.ts';
import { english } from '../../../src/messages/render.ts';
import { holds } from '../../../src/model/media-query.ts';

describe('a media query holds where the browser says it does', () => {
  test.each([
    ['(max-width: 600px)', { width: 600 }, true],
    ['(max-width: 600px)', { width: 601 }, false],
    ['(width < 37.5em)', { width: 600 }, false],
    ['(400px <= width < 48rem)', { width: 400 }, true],
    ['(400px <= width < 48rem)', { width: 768 }, false],
    ['(max-width: calc(48em - 1px))', { width: 767 }, true],
    ['not all and (min-width: 768px)', { width: 375 }, true],
    ['only screen and (max-width: 600px), print', { width: 900, print: true }, true],
    ['screen and (max-width: 600px)', { width: 375, print: true }, false],
    ['(max-device-width: 5in)', { width: 480 }, true],
    ['not print', {}, true],
    ['(not (width > 500px)) or (hover: none)', { width: 375 }, true],
    ['(orientation: portrait)', { width: 375 }, true],
    ['(min-aspect-ratio: 16 / 9)', { width: 1279 }, false],
    ['(prefers-color-scheme: dark)', { colorScheme: 'dark' }, true],
    ['(prefers-reduced-motion)', { reducedMotion: true }, true],
    ['(prefers-reduced-motion: no-preference)', { reducedMotion: true }, false],
    ['(hover: hover) and (min-width: 500px)', { width: 600 }, true],
    ['speech', {}, false],
  ])('%s under %o', (query, media, expected) => {
    expect(holds(query, media, 720, { '(hover: hover)': true })).toBe(expected);
  });
});

test('every width from 320 to 2,560 px has a sample under which each query is as it is there', () => {
  const bound = fc.tuple(
    fc.constantFrom('<', '<=', '>', '>='),
    fc.integer({ min: 300, max: 2000 }),
    fc.constantFrom('', '.98'),
  );
  fc.assert(
    fc.property(fc.array(bound, { maxLength: 8 }), fc.integer({ min: 320, max: 2560 }), (bounds, width) => {
      const queries = bounds.map(([operator, px, fraction]) => `(width ${operator} ${px}${fraction}px)`);
      const features = Object.fromEntries(queries.map((query) => [query, holds(query, { width: 1280 }, 720, {})]));
      const outline = {
        rules: [{ media: queries }],
        sourceQueries: [],
        features,
        window: { height: 720 },
      };
      const samples = new Samples({ production: outline, test: outline }, ['widths'], 1280);
      const index = samples.all.findIndex(({ range: [from, to] }) => from <= width && width <= to);
      for (const query of queries)
        expect(samples.maskOf([query])[index] === '1').toBe(holds(query, { width }, 720, {}));
    }),
    { seed: 15, numRuns: 200 },
  );
});

test.each([
  ['color', '#F00', 'red'],
  ['color', 'rgba(0, 0, 0, 0)', 'transparent'],
  ['box-shadow', '0px 0.5rem 1rem rgba(0, 0, 0, 0.2)', '0 .5rem 1rem #0003'],
  ['font-weight', 'bold', '700'],
  ['background-image', 'url("Tea.png")', 'url(Tea.png)'],
])('%s: %s is spelled as %s is', (property, one, other) => {
  expect(spelled(property, one)).toBe(spelled(property, other));
});

test.each([
  ['content', '"Red"', '"red"'],
  ['width', '10px', '100px'],
  ['margin', '1px 2px', '12px'],
  ['font-family', 'fab', '#fab'],
  ['color', '#ff0000', '#ff0001'],
])('%s: %s is not spelled as %s is', (property, one, other) => {
  expect(spelled(property, one)).not.toBe(spelled(property, other));
});

describe('a selector is relaxed to all that it could match', () => {
  test.each([
    ['.a:hover', '.a:is(*)', [['hover', undefined, []]]],
    ['.a:hover > .b::before', '.a:is(*)>.b:is(*)', [['hover', undefined, ['ancestor']]]],
    [':checked ~ .b', ':is(*)~.b', [['checked', undefined, ['sibling']]]],
    ['.a:not(:disabled)', '.a:not(:not(*))', [['disabled', true, []]]],
    ['.a:has(:focus-visible) .b', '.a:has(:is(*)) .b', [['focus', undefined, ['ancestor', 'inside']]]],
    ['.\\32 xl\\:hover:hover', '.\\32 xl\\:hover:is(*)', [['hover', undefined, []]]],
    ['.\\[\\&\\>a\\]\\:p-2 > a', '.\\[\\&\\>a\\]\\:p-2>a', []],
    ['[title=":hover"]', '[title=":hover"]', []],
  ])('%s', (selector, relaxed, needs) => {
    const [own] = relaxAll(selector);
    expect(own.selector).toBe(relaxed);
    expect(own.needs.map(({ states, negated, path }) => [states[0], negated, path.map(({ axis }) => axis)])).toEqual(
      needs,
    );
  });
});

test.each([
  ['.tab:hover', false],
  ['.tab, .btn', true],
  ['.btn:not(.tab)', true],
  ['a[href$=".pdf"]', true],
  ['.md\\:w-1\\/2', true],
  ['.md\\:w-1\\/3', false],
])('a rule for %s is parsed only if the page may have it', (selector, expected) => {
  expect(mayMatch(classesNamedBy(selector), new Set(['btn', 'md:w-1/2'].map(withoutPunctuation)))).toBe(expected);
});

test('an ampersand in a class or a string is not the parent', () => {
  expect(unnested('& .\\[\\&\\] [href="&"]', '.a, .b')).toBe(':is(.a, .b) .\\[\\&\\] [href="&"]');
});

test('a container is taken into the range between its breakpoints, unless it has been there', () => {
  const queries = ['(width < 500px)', 'card (width < 540px)'];
  expect(
    widthsForContainer(queries, [
      [375, 335],
      [768, 728],
    ]),
  ).toEqual([560]);
  expect(
    widthsForContainer(queries, [
      [375, 335],
      [550, 510],
      [768, 728],
    ]),
  ).toEqual([]);
});

describe('where a change shows is said with the least that shows it', () => {
  const at = (width, range, more) => ({ media: { width }, range, states: [], ...more });
  const on = (...states) => ({ media: {}, states });
  test.each([
    [[on('hover'), on('active'), on('hover', 'disabled')], 'on hover'],
    [[on('focus'), on('click-focus')], 'on focus'],
    [[at(375, [320, 575]), at(600, [576, 767])], 'below 768 px'],
    [[at(375, [320, 600])], 'at 600 px and below'],
    [[at(375, [320, 575]), at(1920, [1400, 2560])], 'below 576 px or at 1400 px and above'],
    [[at(375), at(768)], 'at 375, 768 px'],
    [[{ media: { colorScheme: 'dark' }, states: ['hover'] }], 'on hover, in the dark scheme'],
  ])('%#', (shown, words) => {
    expect(english(whereOf(shown, new Set([576, 600, 768, 1400])).message)).toBe(words);
  });

  test('and not at all if it shows at rest', () => {
    expect(whereOf([on(), on('hover')], new Set())).toBeUndefined();
  });
});

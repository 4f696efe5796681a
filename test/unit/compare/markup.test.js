import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Spelling } from '../../../src/compare/markup/check.ts';
import { head } from '../../../src/compare/markup/head.ts';
import { jsonLd } from '../../../src/compare/markup/json-ld.ts';
import { compareRobots } from '../../../src/compare/markup/robots.ts';
import { MarkupVariation } from '../../../src/compare/markup/variation.ts';
import { tellMarkup } from '../../../src/findings/kinds/markup.ts';
import { say } from '../../../src/messages/message.ts';

const [LIVE, TEST] = ['https://tea.example', 'http://localhost:3000'];
const spellingOf = (path = '/gift') => {
  const urls = { production: LIVE + path, test: TEST + path };
  return new Spelling(urls, urls);
};
const spelling = spellingOf();
const tell = (changes, own = spelling) => tellMarkup(changes, own, () => undefined);
const summaries = (changes) => tell(changes).map(({ summary }) => summary);

const inHead = (production, test, own = spelling) => {
  const of = (parts) => ({ head: { metas: [], links: [], ...parts } });
  return head({ markup: { production: of(production), test: of(test) }, spelling: own });
};
const meta = (name, content) => ({ metas: [[name, content]] });
const canonical = (href) => ({ links: [{ rel: 'canonical', href }] });
const languages = (origin, ...tags) => ({
  links: tags.map((hreflang) => ({ rel: 'alternate', hreflang, href: `${origin}/${hreflang.toLowerCase()}` })),
});

test.each([
  [languages(LIVE, 'ja', 'en-GB'), languages(TEST, 'en-gb', 'ja'), []],
  [languages(LIVE, 'ja', 'en'), languages(TEST, 'ja'), ['hreflang en is gone (was "/en")']],
  [canonical(`${LIVE}/gift`), canonical(`${LIVE}/gift`), []],
  [canonical(`${LIVE}/gift`), canonical(`${TEST}/gift/`), ['canonical: "/gift" → "/gift/"']],
  [canonical(`${LIVE}/`), canonical('https://other.example/'), ['canonical: "/" → "https://other.example/"']],
  [meta('og:url', LIVE), meta('og:url', `${TEST}/`), []],
  [meta('description', 'Tea from tea.example'), meta('description', 'Tea from localhost:3000'), []],
  [
    meta('viewport', 'width=device-width,initial-scale=1.0'),
    meta('viewport', 'initial-scale = 1; Width=device-width'),
    [],
  ],
  [
    meta('viewport', 'width=500'),
    meta('viewport', 'width=500,user-scalable=0'),
    ['viewport: "width=500" → "user-scalable=no, width=500"'],
  ],
  [{ lang: 'ja-JP' }, { lang: 'ja-jp' }, []],
  [{ lang: 'ja' }, { lang: '' }, ['lang is gone (was "ja")']],
])('a head is compared by what it says: %j, %j', (production, test, told) =>
  expect(summaries(inHead(production, test))).toEqual(told),
);

test('a canonical that now leads home is one change on every page', () => {
  const ids = ['/a', '/b'].map((path) => {
    const own = spellingOf(path);
    return tell(inHead(canonical(LIVE + path), canonical(`${TEST}/`), own), own)[0].id;
  });
  expect(ids[0]).toBe(ids[1]);
});

test('an added tag keeps its id with another value, but not its outcome', () => {
  const [first, later] = ['Tea', 'Coffee'].map((words) => tell(inHead({}, meta('description', words)))[0]);
  expect(later.id).toBe(first.id);
  expect([first.outcome.declared, later.outcome.declared]).toEqual(['Tea', 'Coffee']);
});

test('long values are shown from where they part', () => {
  const [summary] = summaries(inHead(...['green', 'black'].map((end) => meta('description', 'tea '.repeat(90) + end))));
  expect(summary).toMatch(/"….* tea green" → "….* tea black"$/);
});

const inData = (production, test, invalid = []) =>
  jsonLd({
    markup: { production: { jsonLd: production, invalidJsonLd: [] }, test: { jsonLd: test, invalidJsonLd: invalid } },
    spelling,
  });
const [SHOP, TIN] = [
  { '@type': 'Store', name: 'Tea house' },
  { '@type': 'Product', name: 'Tin' },
];
const offers = (...prices) => [{ ...TIN, offers: prices.map((price) => ({ '@type': 'Offer', price })) }];
const steps = (...step) => [{ '@type': 'HowTo', step }];

test.each([
  [
    [SHOP, TIN].map((item) => ({ '@context': 'http://schema.org/', ...item })),
    [{ '@context': 'https://schema.org', '@graph': [TIN, SHOP] }],
    [],
  ],
  [[{ ...TIN, url: `${LIVE}/tin`, image: ['a'] }], [[{ ...TIN, url: `${TEST}/tin`, image: 'a' }]], []],
  [offers(1, 2), offers('2', 1), []],
  [offers(1, 2), offers(3, 1), ['JSON-LD Product.offers.price: "2" → "3"']],
  [[{ ...TIN, sku: 0 }], [TIN], ['JSON-LD Product.sku is gone (was "0")']],
  [[SHOP, TIN], [SHOP], ['JSON-LD Product is gone (was "{@type: Product, name: Tin}")']],
  [[TIN], [{ ...TIN, '@type': 'Thing' }], ['JSON-LD Product.@type: "Product" → "Thing"']],
  [
    steps('boil', 'pour'),
    steps('pour', 'boil'),
    ['JSON-LD HowTo.step.item: "boil" → "pour"', 'JSON-LD HowTo.step.item: "pour" → "boil"'],
  ],
])('JSON-LD is compared as data: %j, %j', (production, test, told) =>
  expect(summaries(inData(production, test))).toEqual(told),
);

test('a block that is no JSON any more is one change', () =>
  expect(summaries(inData([SHOP, TIN], [], ['{"@type": ']))).toEqual([
    'a JSON-LD block is invalid JSON, so search engines cannot read it',
  ]));

test('no order of keys changes JSON-LD', () => {
  const reversed = (json) =>
    Array.isArray(json)
      ? json.map(reversed)
      : json && typeof json === 'object'
        ? Object.fromEntries(
            Object.entries(json)
              .reverse()
              .map(([key, value]) => [key, reversed(value)]),
          )
        : json;
  fc.assert(
    fc.property(fc.jsonValue(), (json) => inData([{ json }], [{ json: reversed(json) }]).length === 0),
    { seed: 15 },
  );
});

test('past 100 changes, one more binds the rest', () => {
  const withLast = (last) =>
    tell(
      inData([TIN], [{ ...TIN, ...Object.fromEntries(Array.from({ length: 150 }, (_, i) => [`p${i}`, i])), z: last }]),
    );
  expect(withLast(1)).toHaveLength(101);
  expect(withLast(1).at(-1).outcome).not.toEqual(withLast(2).at(-1).outcome);
});

const robots = (meta = [], header = []) => ({ meta, header });

test.each([
  [undefined, robots(['robots: index, follow']), []],
  [robots(['robots: NONE']), robots([], ['nofollow,noindex']), []],
  [robots(['robots: max-snippet: 20']), robots([], ['max-snippet:20']), []],
  [robots(['robots: noindex', 'googlebot: noindex']), robots(['robots: noindex']), []],
  [robots(['googlebot: noarchive']), robots([], ['Googlebot: noarchive']), []],
  [robots(['robots: noindex']), robots(['bingbot: noindex']), ['robots: "noindex" → "bingbot: noindex"']],
  [robots([], ['noindex']), undefined, ['robots is gone (was "noindex")']],
])('crawlers are told by header and tags together: %j, %j', (production, test, told) =>
  expect(summaries(compareRobots({ production, test }).changes)).toEqual(told),
);

test.each([
  ['varies on test', { test: 'at 3' }, ['at 1', 'at 2'], undefined],
  ['varies on production', { production: 'at 3' }, ['at 1', 'at 2'], undefined],
  ['has a steady word changed', { test: 'by 3' }, ['at 1', 'by 2'], { production: 'at …', test: 'by …' }],
  ['varies, and is gone', { production: 'at 3' }, ['at 1', undefined], { production: '…' }],
  ['comes and goes', { production: undefined }, ['at 1', undefined], undefined],
])('only what reloads show varying is noise: a value that %s', (_, reloads, [production, test], left) => {
  const subject = say('markup.tag', { name: 'og:updated_time' });
  const variation = new MarkupVariation();
  for (const [side, value] of Object.entries(reloads)) variation.learn(side, [{ subject, values: { test: value } }]);
  expect(variation.withoutNoise({ subject, values: { production, test } })?.values).toEqual(left);
});

// Each case is production, a change that is accepted, and a later edit that the id alone would let through.
import { describe, expect, it } from 'vitest';
import { acceptancesOf } from '../../src/findings/acceptances.ts';
import { applyKnown } from '../../src/findings/accepted.ts';
import { NOTHING_KNOWN } from '../../src/findings/ledger.ts';
import { pageKeys } from '../../src/model/page-key.ts';
import { replayTwins } from '../support/replay.js';
import { html, swatch } from '../support/twins.js';

const notice = (css, name = 'k') => html(`<h1>Tea</h1><p class="${name}">Free delivery</p>`, css);
const above = (body) => html(`${body}<h1>Tea</h1><p>Open daily</p>`);
const added = (css) => html('<div class="k"><p>Closed on Monday</p></div><h1>Tea</h1><p>Open daily</p>', css);
const price = (amount) => html(`<h1>Tea</h1><p>Sencha costs ${amount} a tin</p>`);
const PLAIN = '16px #000000';
const GOODS = ['Pen', 'Ink', 'Pad'];
const cards = (inCard, css) => html(GOODS.map((item) => `<div><h3>${item}</h3>${inCard(item)}</div>`).join(''), css);
const without = (gone) => cards((item) => (gone.includes(item) ? '' : '<button>Add to cart</button>'));
const ink = (value) => notice(`:root { --grey: ${value}; --muted: var(--grey) } .k { color: var(--muted) }`);

/** The three versions, the outcome of the second, and what is said of the third. */
const CASES = {
  size: [
    ['1rem', '1.125rem', '1.875rem'].map((size) => notice(`.k { font-size: ${size} }`)),
    { 'font-size': '18px' },
    'font-size 18px, now font-size 30px',
  ],
  'swapped-sides': [
    ['0', '1.125rem 1.875rem', '1.875rem 1.125rem'].map((size) => notice(`.k { padding: ${size}; background: tan }`)),
    { 'padding-top': '18px', 'padding-bottom': '18px', 'padding-left': '30px', 'padding-right': '30px' },
    /padding-top 18px.*now.*padding-top 30px/,
  ],
  variable: [
    [notice('.k { color: #6c757d }'), ink('#595c5f'), ink('#fafafa')],
    { color: '#595c5f' },
    'color #595c5f, now color #fafafa',
  ],
  'variable-of-a-variable': [
    [notice(':root { --muted: #6c757d } .k { color: var(--muted) }'), ink('#595c5f'), ink('#fafafa')],
    { color: '#595c5f' },
    'color #595c5f, now color #fafafa',
  ],
  'font-relative': [
    ['none', '9.125ch', '9.875ch'].map((size) => notice(`.k { max-width: ${size}; background: tan }`)),
    { declared: 'max-width: 9.125ch' },
    'max-width: 9.125ch, now max-width: 9.875ch',
  ],
  'new-class': [
    [notice('', ''), notice('.k { color: #c00 }'), notice('.k { color: #c00; background: #f0f }')],
    { color: '#cc0000', elements: '1' },
    'background-color unchanged, now background-color #ff00ff',
  ],
  'class-pads-more-sides': [
    [notice('', ''), notice('.k { padding: 8px 0 }'), notice('.k { padding: 8px }')],
    { 'padding-top': '8px', 'padding-bottom': '8px', elements: '1' },
    /padding-top 8px.*, now .*padding 8px/,
  ],
  'class-spreads': [
    [[], ['Pen'], GOODS].map((hot) =>
      cards((item) => `<p class="${hot.includes(item) ? 'hot' : ''}">${item} in stock</p>`, '.hot { color: red }'),
    ),
    { color: '#ff0000', elements: '1' },
    '1 element, now 3 elements',
  ],
  'more-removed': [[[], ['Pen'], GOODS].map(without), { elements: '1', which: '1' }, '1 element, now 3 elements'],
  'other-removed': [[[], ['Pen'], ['Pad']].map(without), { elements: '1', which: '1' }, /no\. 1 .* now no\. 3/],
  'added-link': [
    ['', '/sale?csrf=a1', '/wrong'].map((to) => above(to && `<p><a href="${to}">Spring sale</a></p>`)),
    { elements: '1', links: '/sale?csrf=…', look: '16px #0000ee text-decoration-line underline' },
    'links to /sale?csrf=…, now links to /wrong',
  ],
  'added-video-link': [
    ['', 'one', 'two'].map((v) => above(v && `<p><a href="https://video.example/watch?v=${v}">Our film</a></p>`)),
    { elements: '1', links: 'https://video.example/watch?v=one', look: '16px #0000ee text-decoration-line underline' },
    /v=one, now .*v=two/,
  ],
  'added-picture': [
    ['', 'red', 'navy'].map((name) => above(name && `<div><img src="${name}.svg"><p>New tin</p></div>`)),
    { elements: '1', pictures: expect.any(String), look: PLAIN },
    /picture \w+, now picture \w+/,
  ],
  'more-links-moved': [
    [[], ['Pen'], ['Pen', 'Ink']].map((moved) =>
      cards((item) => `<a href="/${moved.includes(item) ? 'items' : 'products'}/${item}">See ${item}</a>`),
    ),
    { elements: '1', links: '/items/Pen' },
    '1 element, links to /items/Pen, now 2 elements, links to /items/Ink, /items/Pen',
  ],
  'added-then-white': [
    [above(''), added(''), added('.k { color: #fff }')],
    { elements: '1', look: PLAIN },
    'text style 16px #000000, now text style 16px #ffffff',
  ],
  'added-then-tiny': [
    [above(''), added(''), added('.k { font-size: 6px }')],
    { elements: '1', look: PLAIN },
    'now text style 6px #000000',
  ],
  'added-then-on-black': [
    [above(''), added('.k { background: tan }'), added('.k { background: #000 }')],
    { elements: '1', look: `${PLAIN} on #d2b48c` },
    'now text style 16px #000000 on #000000',
  ],
  'added-then-faded': [
    [above(''), added(''), added('.k { opacity: 0.2 }')],
    { elements: '1', look: PLAIN },
    'now text style 16px #000000 opacity 0.2',
  ],
  'number-then-struck': [
    ['980', '1,200', '<s>1,200</s>'].map(price),
    { elements: '1', look: 'unchanged' },
    'text style unchanged, now text style 16px #000000 text-decoration-line line-through',
  ],
  revealed: [
    [
      ['none', 'Free delivery'],
      ['block', 'Free delivery'],
      ['block', 'No delivery'],
    ].map(([display, words]) => html(`<h1>Tea</h1><p class="k">${words}</p>`, `.k { display: ${display} }`)),
    { display: 'block', words: 'Free delivery', look: PLAIN },
    'the text "Free delivery", now the text "No delivery"',
  ],
};

const PICTURES = { 'red.svg': () => swatch('red'), 'navy.svg': () => swatch('navy') };
const PAGES = Object.fromEntries(
  Object.entries(CASES).flatMap(([name, [[production, accepted, later]]]) => [
    [name, { '': ({ pick }) => pick(production, accepted), ...PICTURES }],
    [`${name}-later`, { '': ({ pick }) => pick(production, later), ...PICTURES }],
  ]),
);

describe('an acceptance', () => {
  const run = replayTwins('outcomes', PAGES);

  /** A report of that page alone, as the run of its day would have been. */
  function reportOf(name) {
    const index = Object.keys(PAGES).indexOf(name);
    const findings = run.report.findings
      .filter(({ pages }) => pages.includes(index))
      .map((each) => ({ ...each, pages: [0], brokenOn: {}, outcomes: { 0: each.outcomes[index] } }));
    return { ...run.report, pages: [{ ...run.report.pages[index], production: 'https://example.com/' }], findings };
  }

  it.each(Object.keys(CASES))('of %s holds until a further edit, as does a baseline', (name) => {
    const [, outcome, told] = CASES[name];
    const [first, later] = [name, `${name}-later`].map(reportOf);
    const accepted = first.findings.flatMap((finding) => acceptancesOf(finding, pageKeys(first.pages)));
    expect(accepted.map((entry) => entry.outcome)).toEqual([outcome]);
    for (const known of [{ accepted }, { baseline: first }]) {
      const judged = (report) => applyKnown(report, { ...NOTHING_KNOWN, ...known });
      expect([first, later].map((report) => judged(report).verdict)).toEqual(['same', 'changed']);
      expect(judged(later).findings[0].lapsed[0].message).toMatch(told);
    }
  });

  it.each(['added-then-white', 'number-then-struck'])('of %s that was written without a look keeps holding', (name) => {
    const [first, later] = [name, `${name}-later`].map(reportOf);
    const findings = first.findings.map((each) => ({ ...each, outcomes: { 0: { elements: '1' } } }));
    const accepted = findings.flatMap((finding) => acceptancesOf(finding, pageKeys(first.pages)));
    for (const known of [{ accepted }, { baseline: { ...first, findings } }]) {
      const verdictOf = (report) => applyKnown(report, { ...NOTHING_KNOWN, ...known }).verdict;
      expect([first, later].map(verdictOf)).toEqual(['same', 'same']);
    }
  });
});

import { describe, expect, it } from 'vitest';
import { drawn, jpeg, png } from '../support/drawn-pictures.js';
import { replayTwins } from '../support/replay.js';
import { html, swatch } from '../support/twins.js';

const IMG = '<img src="a" alt="Teas" width="96" height="64">';
const HERO = '.hero { position: relative; width: 192px; height: 64px; background: url(a) center / contain no-repeat }';

/** Production has a PNG, and the test side `file`. */
const beside = (page, file = () => jpeg(drawn())) => ({
  '': page,
  a: ({ side }) => (side === 'production' ? png(drawn()) : file()),
  b: file,
});
const doubled = () => jpeg(drawn({ scale: 2 }));

const ALIKE = {
  encoded: beside(() => html(IMG)),
  resized: beside(() => html(IMG), doubled),
  srcset: beside(({ pick }) => html(`<img src="a" ${pick('', 'srcset="b 192w" sizes="96px"')}><p>Teas</p>`), doubled),
  picture: beside(({ pick }) => html(`<picture>${pick('', '<source srcset="b">')}${IMG}</picture>`)),
  poster: beside(() => html('<video poster="a" width="96" height="64"></video>')),
  background: beside(() => html('<div class="hero">Teas</div>', HERO), doubled),
  'other-origin': beside(({ pick, origins }) =>
    html(IMG.replace('"a"', `"${pick(origins.test, origins.production)}/other-origin/a"`)),
  ),
};

const UNDER_A_CHANGE = {
  words: beside(({ pick }) => html(`<div class="hero">${pick(980, 990)} yen</div>`, HERO)),
  veil: beside(({ pick }) =>
    html(
      '<div class="hero"><p></p></div>',
      `${HERO} p { margin: 0; height: 64px; background: ${pick('#0004', '#0005')} }`,
    ),
  ),
  filter: beside(({ pick }) => html(IMG, `img { filter: saturate(${pick(1, 0.9)}) }`)),
  border: beside(({ pick }) => html(IMG, `img { border: 1px solid ${pick('#333', '#444')} }`)),
  position: beside(({ pick }) =>
    html(IMG, `img { width: 80px; object-fit: cover; object-position: ${pick(0, '-1px')} 0 }`),
  ),
};

const OTHER_PICTURES = {
  digit: beside(
    () => html(IMG),
    () => jpeg(drawn({ digit: 8 })),
  ),
  compressed: beside(
    () => html(IMG),
    () => jpeg(drawn(), 8),
  ),
  larger: beside(() => html('<img src="a">'), doubled),
  vector: { '': () => html(IMG), a: ({ pick }) => swatch(pick('#808080', '#808088')) },
  'no-data-urls': beside(() =>
    html(`<meta http-equiv="Content-Security-Policy" content="img-src 'self'">${IMG}`).replace('<body>', ''),
  ),
};

const PAGES = {
  ...ALIKE,
  ...UNDER_A_CHANGE,
  ...OTHER_PICTURES,
  gradient: beside(({ pick }) =>
    html(
      '<div class="hero"></div>',
      `${HERO} .hero { background-image: linear-gradient(${pick('#0004', '#0005')}, #0000), url(a) }`,
    ),
  ),
  tiles: beside(() => html('<div class="hero"></div>', `${HERO} .hero { background: url(a) }`), doubled),
};

describe('an image that was encoded anew', () => {
  const run = replayTwins('renditions', PAGES);
  const renditionsOn = (name) => (run.page(name).setAside ?? []).filter(({ reason }) => reason === 'rendition');

  it.each(Object.keys(ALIKE))('is listed and does not count: %s', (name) => {
    expect([run.page(name).status, run.page(name).setAside.map(({ reason }) => reason)]).toEqual([
      'same',
      ['rendition'],
    ]);
  });

  it('is listed with its element and a crop of each file', () => {
    const [{ summary, selector, crops }] = renditionsOn('encoded');
    expect([summary, selector]).toEqual(['the encoding or resolution of the picture in image "Teas"', 'img']);
    expect(crops.production).not.toBe(crops.test);
  });

  it.each([
    ['words', /980.*990/],
    ['veil', /^p background/],
    ['filter', /saturate\(1\) → saturate\(0\.9\)/],
    ['border', /#333.* → .*#444/],
    ['position', /object-position/],
  ])('hides no change on or over it, and is not blamed for it: %s', (name, summary) => {
    expect(run.page(name).summaries).toEqual([expect.stringMatching(summary)]);
    expect(renditionsOn(name)).toHaveLength(1);
  });

  it.each(Object.keys(OTHER_PICTURES))('counts if it is another picture, or we cannot be sure: %s', (name) => {
    expect([run.page(name).findings.map(({ kind }) => kind), renditionsOn(name)]).toEqual([['image'], []]);
  });

  it.each(['gradient', 'tiles'])(
    'counts with the background that it is part of, if that looks different: %s',
    (name) => {
      expect([run.page(name).summaries, renditionsOn(name)]).toEqual([[expect.stringMatching(/background/)], []]);
    },
  );
});

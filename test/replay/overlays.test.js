import { describe, expect, it } from 'vitest';
import { questionOf } from '../../src/run/recordings/format.ts';
import { cropsDiffer, eachWithOwn } from '../support/crops.js';
import { recordingsOf, replayTwins } from '../support/replay.js';
import { filler, html } from '../support/twins.js';

const ASK = 'May we set cookies? <button onclick="document.title = 1">Yes</button>';
const bar = (words = ASK, css = '') =>
  `<aside style="position: fixed; inset: 0 0 auto; height: 120px; background: #eee; ${css}">${words}</aside>`;
const buy = (pick) =>
  `<style>.buy { background: ${pick('green', 'grey')} }</style><p><a class="buy">Add to basket</a></p>`;
const price = (pick) => `<p>Sencha at ${pick('880', '990')} yen</p>`;
const FIXED = 'body { position: fixed; width: 90% }';
const CUT = 'html, body { height: 100%; overflow: hidden }';
const far = (pick) => filler(25) + price(pick);

const COVERED = {
  bar: ({ pick }) => html(buy(pick) + bar()),
  dialog: ({ pick }) =>
    html(`${buy(pick)}<dialog>${ASK}</dialog>`, '::backdrop { background: #000 }', "$('dialog').showModal()"),
  dimmed: ({ pick }) => html(buy(pick) + bar('', 'height: 100%; background: #0008') + bar(ASK, 'top: 300px')),
  veiled: ({ pick }) => html(buy(pick), "body::after { content: ''; position: fixed; inset: 0; background: #000 }"),
  scrolling: ({ pick }) => html(buy(pick) + bar(filler(8), 'overflow: auto')),
  stacked: ({ pick }) => html(filler(3) + bar(buy(pick)) + bar(ASK, 'z-index: 2')),
};

const PRICED = {
  'under-bar': ({ pick }) => html(price(pick) + bar()),
  'in-bar': ({ pick }) => html(filler(3) + bar(price(pick))),
  fixed: ({ pick }) => html(far(pick) + bar(), FIXED),
  cut: ({ pick }) => html(far(pick) + bar(), CUT),
  'on-scroll': {
    '': () =>
      html(
        `${filler(25)}<div id="more">&nbsp;</div>${bar()}`,
        FIXED,
        `new IntersectionObserver(async ([{ isIntersecting }]) => {
          if (isIntersecting) $('#more').innerHTML = await (await fetch('more')).text();
        }).observe($('#more'))`,
      ),
    more: ({ pick }) => price(pick),
  },
};

const QUIET = {
  header: ({ side }) => html(`${filler(3)}${bar('Tea house')}<!-- ${side} -->`, 'body { padding-top: 120px }'),
  rewrapped: ({ pick }) => html(filler(25) + pick(bar(), `<div class="new">${bar(`<div>${ASK}</div>`)}</div>`), FIXED),
  unfixed: ({ pick }) => html(filler(3) + bar('Tea house', pick('', 'position: absolute'))),
  application: ({ pick }) => html(far(pick), CUT),
};

describe('a page under an overlay', () => {
  const pages = {
    ...eachWithOwn(COVERED, 'buy', (i) => `buy${i}`),
    ...eachWithOwn(PRICED, '990', (i) => 900 + i),
    ...QUIET,
    'one-sided': ({ pick }) => html(filler(2) + pick(bar(), '')),
  };
  const run = replayTwins('overlays', pages);

  it.each(Object.keys(COVERED))('has a covered button told once: %s', (name) => {
    const { summaries, findings, visual } = run.page(name);
    expect(summaries).toEqual([expect.stringMatching(/\.buy.*green.*grey/)]);
    expect(visual.diffPixels).toBeGreaterThan(0);
    expect(cropsDiffer(run, findings[0])).toBe(true);
  });

  it.each(Object.keys(PRICED))('has a changed price told once, with crops that show it: %s', (name) => {
    const { summaries, findings } = run.page(name);
    expect(summaries).toEqual([`production: 880 → test: ${900 + Object.keys(PRICED).indexOf(name)}`]);
    expect(cropsDiffer(run, findings[0])).toBe(true);
  });

  it.each(Object.keys(QUIET))('raises nothing where a visitor sees no change: %s', (name) => {
    expect(run.page(name)).toMatchObject({ status: 'same', summaries: [] });
  });

  it('has a bar that one side lacks told once', () => {
    expect(run.page('one-sided').findings).toMatchObject([{ kind: 'removed' }]);
  });

  it('gets no second look for a fixed header that covers nothing', () => {
    const [{ test }] = recordingsOf('overlays').pages[Object.keys(pages).indexOf('header')].loads;
    expect(test.answers[questionOf('', 'unfold')]).toBeNull();
  });
});

describe('with only the content compared', () => {
  const slides = (pick) =>
    html(
      `<div style="width: 300px; overflow: hidden; display: flex"><p>Gyokuro</p>${price(pick)}</div>`,
      'p { flex: 0 0 300px }',
    );
  const run = replayTwins(
    'unfolded-text',
    { locked: PRICED.fixed, slides: ({ pick }) => slides(pick) },
    { args: ['--only', 'content'] },
  );

  it.each(['locked', 'slides'])('text that is out of sight is still read: %s', (name) => {
    expect(run.page(name).edits).toEqual([['changed', '880', '990']]);
  });
});

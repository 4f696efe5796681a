import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { renderComment } from '../../src/report/markdown.ts';
import { replayTwins } from '../support/replay.js';
import { filler, html } from '../support/twins.js';

const lamp = (colour) => `<div class="lamp" style="width: 60px; height: 30px; background: ${colour}"></div>`;

describe('a page that looks the same at first sight', () => {
  const run = replayTwins('unseen', {
    routes: ({ pick }) =>
      html(`${[1, 2, 3].map((n) => `<a href="/${pick('products', 'items')}/${n}">Tin ${n}</a>`).join(' ')}
        <form method="post" action="/${pick('order', 'checkout')}"><button>Buy</button></form>`).replace(
        'Tea house',
        pick('Tea house', 'Home'),
      ),
    'own-links': ({ origin, pick }) =>
      html(`<a href="${origin}/cart">Cart</a> <a href="${pick(origin, '')}/menu.pdf">Menu</a>
        <a href="https://share.example/?u=${encodeURIComponent(origin)}">Share</a> <a href="#top">Top</a>`),
    moved: {
      '': ({ pick }) => pick(html('<p>Hello</p>'), { status: 301, headers: { location: 'new' } }),
      new: () => html('<p>Hello</p>'),
    },
    borrowed: {
      '': ({ origins }) => html(`<link rel="stylesheet" href="${origins.production}/borrowed/site.css"><p>Hello</p>`),
      'site.css': () => ({ type: 'text/css', body: 'p { color: teal }' }),
    },
    loading: {
      '': () =>
        html('<p>Loading</p>', '', "fetch('prices').then((r) => r.json()).then((p) => ($('p').textContent = p))"),
      prices: () => ({ status: 500, body: 'Oops' }),
    },
    'failed-frame': {
      '': () => html('<p>Map</p><iframe src="map"></iframe>'),
      map: () => ({ status: 500, body: 'Oops' }),
    },
    'refused-frame': {
      '': () => html('<p>Map</p><iframe src="map"></iframe>'),
      map: () => ({ body: html('<p>Here</p>'), headers: { 'x-frame-options': 'DENY' } }),
    },
    panes: ({ pick }) =>
      html(`<div style="height: 100px; overflow: auto">${filler(10)}${lamp(pick('red', 'green'))}</div>
        <div style="width: 200px; overflow: auto"><div style="margin-left: 900px; width: 60px; height: 20px; border: 2px solid ${pick('red', 'blue')}"></div></div>`),
    framed: {
      '': () => html('<iframe src="inner" height="100"></iframe>'),
      inner: ({ pick }) => html(filler(6) + lamp(pick('navy', 'gold'))),
    },
  });

  it('differs in its title, its form and its links, which are told once', () => {
    expect(run.page('routes').summaries).toEqual([
      'form "Buy" submits elsewhere: POST /order → POST /checkout',
      'link "Tin 1" leads elsewhere: /products/1 → /items/1',
      'Tea house → Home',
    ]);
  });

  it('does not differ by its own host in a link', () => {
    expect(run.page('own-links').summaries).toEqual([]);
    expect(run.page('own-links').noise).toBeUndefined();
  });

  it('differs when one side is redirected to another path', () => {
    expect(run.page('moved')).toMatchObject({
      summaries: ['production ends at /moved/ → test at /moved/new'],
      landed: { test: expect.stringMatching(/new$/) },
    });
  });

  it('is flagged when the test side uses production’s stylesheet', () => {
    expect(run.page('borrowed').notes).toMatchObject([
      { kind: 'borrowed', side: 'test', message: expect.stringContaining('/borrowed/site.css') },
    ]);
  });

  it.each([
    ['loading', 'GET /loading/prices answered 500.'],
    ['failed-frame', 'GET /failed-frame/map answered 500.'],
    ['refused-frame', 'GET /refused-frame/map failed (ERR_BLOCKED_BY_RESPONSE).'],
  ])('says what neither side could show, on the page %s', (name, failure) => {
    const message = `${failure} Neither side shows what it would have brought.`;
    expect(run.page(name)).toMatchObject({ status: 'same', notes: [{ kind: 'unseen', side: 'both', message }] });
  });

  it('says so in the report, and in the comment outside its folds', () => {
    const sentence = 'On 3 pages, a request for data, a frame, a script or a stylesheet failed on both sides';
    const comment = renderComment(run.report, {
      name: '',
      commit: { sha: 'abc', url: 'https://a.example' },
      runUrl: 'https://a.example',
    });
    expect(comment.split('<details>')[0]).toContain(sentence);
    expect(comment).toContain('/loading/prices answered 500');
    expect(readFileSync(join(run.out, 'report.html'), 'utf8')).toContain(sentence);
  });

  it('differs in what a small scroller or a frame keeps out of sight', () => {
    expect(run.page('panes').findings.map(({ kind }) => kind)).toEqual(['style', 'style']);
    expect(run.page('framed').findings).toMatchObject([{ kind: 'style', selector: 'div.lamp' }]);
  });
});

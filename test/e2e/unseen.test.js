import { describe, expect, it } from 'vitest';
import { compareTwins, filler, html } from '../support/twins.js';

const lamp = (colour) => `<div class="lamp" style="width: 60px; height: 30px; background: ${colour}"></div>`;

describe('a page that looks the same at first sight', () => {
  const run = compareTwins({
    routes: ({ pick }) =>
      html(`${[1, 2, 3].map((n) => `<a href="/${pick('products', 'items')}/${n}">Tin ${n}</a>`).join(' ')}
        <form method="post" action="/${pick('order', 'checkout')}"><button>Buy</button></form>`).replace(
        'Tea house',
        pick('Tea house', 'Home'),
      ),
    'own-links': ({ origin, pick }) =>
      html(`<a href="${origin}/cart?csrf=${pick('aaa', 'bbb')}">Cart</a> <a href="${pick(origin, '')}/menu.${pick('0a1b2c3d', '9f8e7d6c')}.pdf">Menu</a>
        <a href="https://share.example/?u=${encodeURIComponent(origin)}">Share</a> <a href="#top">Top</a>`),
    moved: {
      '': ({ pick }) => pick(html('<p>Hello</p>'), { status: 301, headers: { location: 'new' } }),
      new: () => html('<p>Hello</p>'),
    },
    borrowed: {
      '': ({ origins }) => html(`<link rel="stylesheet" href="${origins.production}/borrowed/site.css"><p>Hello</p>`),
      'site.css': () => ({ type: 'text/css', body: 'p { color: teal }' }),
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

  it('does not differ by its own host, a token or a build hash in a link', () => {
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
    expect(run.page('borrowed').notes).toEqual([
      { kind: 'borrowed', side: 'test', message: expect.stringContaining('/borrowed/site.css') },
    ]);
  });

  it('differs in what a small scroller or a frame keeps out of sight', () => {
    expect(run.page('panes').findings.map(({ kind }) => kind)).toEqual(['style', 'style']);
    expect(run.page('framed').findings).toMatchObject([{ kind: 'style', selector: 'div.lamp' }]);
  });
});

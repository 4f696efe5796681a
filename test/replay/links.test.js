import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html, swatch } from '../support/twins.js';

const PLAIN = 'a, button, .l { all: unset; color: teal }';
const link = (production, test) => ({
  '': ({ pick }) => html(`<p>Tea</p><div style="position: relative">${pick(production, test)}</div>`, PLAIN),
  'tin.svg': () => swatch('red'),
});
const STRETCHED = '<a href="/tin" style="position: absolute; inset: 0"></a>';

describe('a link that looks as it did', () => {
  const run = replayTwins(
    'links',
    {
      version: link('<a href="/watch?v=aB3">Film</a>', '<a href="/watch?v=zY7">Film</a>'),
      'long-id': link(
        '<a href="/doc?id=0a1b2c3d4e5f6a7b8c9d0e1f">Menu</a>',
        '<a href="/doc?id=9f8e7d6c5b4a3f2e1d0c9b8a">Menu</a>',
      ),
      file: link('<a href="/menu.0a1b2c3d.pdf">Menu</a>', '<a href="/menu.9f8e7d6c.pdf">Menu</a>'),
      span: link('<a href="/cart">Cart</a>', '<span class="l">Cart</span>'),
      button: link('<a href="/shop">Shop</a>', '<button>Shop</button>'),
      unwrapped: link(
        '<span class="l">See <a href="/terms">the terms</a></span>',
        '<span class="l">See the terms</span>',
      ),
      image: link('<a href="/tin"><img src="tin.svg" alt="Tin"></a>', '<img src="tin.svg" alt="Tin">'),
      stretched: link(`Tin${STRETCHED}`, 'Tin'),
      narrowed: link(
        '<a href="/gift"><b>Gift</b> <i>box</i></a>',
        '<a href="/gift"><b>Gift</b></a> <i class="l" style="font-style: italic">box</i>',
      ),
      'form-gone': link('<form action="/find"><input></form>', '<div><input></div>'),
      'inside-out': link('<a href="/news"><b class="l">News</b></a>', '<b class="l"><a href="/news">News</a></b>'),
      split: link(
        '<a href="/map"><span>Our</span> <span>map</span></a>',
        '<a href="/map">Our</a> <a href="/map">map</a>',
      ),
      'new-session': ({ side, visit }) => html(`<a href="/cart?page=2&visitor=${side}${visit}">Cart</a>`),
      'new-landing': {
        '': ({ side, visit }) => ({ status: 302, headers: { location: `${side}${visit}/start` } }),
        ...Object.fromEntries(
          ['production', 'test'].flatMap((side) =>
            [0, 1].map((visit) => [`${side}${visit}/start`, () => html('<p>Tea</p>')]),
          ),
        ),
      },
    },
    { args: ['--viewports', '480x360'] },
  );

  it.each([
    ['version', 'link "Film" leads elsewhere: /watch?v=aB3 → /watch?v=zY7'],
    ['long-id', expect.stringContaining('/doc?id=0a1b2c3d4e5f6a7b8c9d0e1f → /doc?id=9f8e')],
    ['file', 'link "Menu" leads elsewhere: /menu.0a1b2c3d.pdf → /menu.9f8e7d6c.pdf'],
    ['span', 'link "Cart" leads elsewhere: /cart → (none)'],
    ['button', 'link "Shop" leads elsewhere: /shop → (none)'],
    ['unwrapped', 'link "the terms" leads elsewhere: /terms → (none)'],
    ['image', 'link leads elsewhere: /tin → (none)'],
    ['stretched', 'link leads elsewhere: /tin → (none)'],
    ['narrowed', 'link "Gift box" leads elsewhere: /gift → (none)'],
    ['form-gone', 'form submits elsewhere: GET /find → (none)'],
  ])('is a change on the page %s', (name, summary) => expect(run.page(name).summaries).toEqual([summary]));

  it.each(['inside-out', 'split'])('is the same where only its markup differs, on the page %s', (name) =>
    expect(run.page(name)).toMatchObject({ status: 'same', summaries: [] }),
  );

  it.each([
    ['new-session', 'where link "Cart" leads'],
    ['new-landing', 'the address at which the page ends up'],
  ])('may differ in a part that reloads show varying, on the page %s', (name, summary) =>
    expect(run.page(name)).toMatchObject({ status: 'same', setAside: [{ reason: 'varies', summary }] }),
  );
});

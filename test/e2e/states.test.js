import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { compareTwins, filler, html } from '../support/twins.js';

const price = (pick) => pick('500円', '600円');
const PRICE_CHANGE = [['changed', '500円', '600円']];

const PAGES = {
  hover: ({ pick }) =>
    html(
      `${filler(12)}<nav><button>Plans</button><p class="menu">From ${price(pick)}</p></nav>
       <div id="help">Help</div><p id="tip" hidden>Fee ${price(pick)}</p><input aria-label="Name">${filler(6)}`,
      `.menu { display: none } nav:hover .menu { display: block } button:hover { background: ${pick('#f00', '#00f')} }
       p:hover { background: #0f0 } input:focus { outline: 6px solid ${pick('#f00', '#00f')} }`,
      `$('#help').onmouseenter = () => setTimeout(() => { $('#tip').hidden = false }, 300);
       $('#help').onmouseleave = () => { $('#tip').hidden = true };`,
    ),
  form: ({ pick }) =>
    html(
      `<header><button>Quote me</button><button>Quote</button></header>
       <main><label>Cups <input></label><select id="tea"><option>Sencha<option value="m">Matcha</select>
       <button>Quote me</button><button id="go" disabled>Quote</button></main><p></p>`,
      '',
      `$('input').oninput = () => setTimeout(() => { $('#go').disabled = false }, 2500);
       $('#go').onclick = () => setTimeout(() => {
         $('p').innerHTML = '<b>' + $('input').value + $('#tea').value + '${pick('A', 'B')}</b>' }, 12000);`,
    ),
  search: {
    '': ({ origins }) =>
      html(
        `<form action="results" target="_blank"><input name="q"></form><a href="${origins.production}/_away/">Away</a>`,
      ),
    results: ({ pick, request }) =>
      html(
        '<p></p><button hidden>More</button>',
        '',
        `setTimeout(() => { $('button').hidden = false }, 3000);
        $('button').onclick = () => { $('p').textContent = '${request.url.split('=')[1]} at ${price(pick)}' }`,
      ),
  },
  _away: () => html('Away'),
  scroll: ({ pick }) =>
    html(
      `<p id="seen"></p>${filler(24)}<footer>End</footer>`,
      '',
      `addEventListener('keydown', () => { if (scrollY > 500) $('#seen').textContent = 'Read for ${price(pick)}' })`,
    ),
};

const CONFIG = `
viewports: 640x360
concurrency: 2
pages:
  - match: /hover/
    states:
      menu: [{ hover: { role: button, name: Plans } }]
      tip: [{ hover: '#help' }]
      focus: [{ focus: { role: textbox, name: Name } }]
  - match: /form/
    states:
      quote:
        - click: .cookie-banner
        - fill: { role: textbox, name: Cups, value: '3' }
        - select: { selector: '#tea', value: Matcha }
        - click: { role: button, name: Quote, within: main }
        - wait-for: p b
  - match: /search/
    states:
      results:
        - fill: { selector: input, value: sencha }
        - press: Enter
        - click: { role: button, name: More }
      away: [{ click: a }]
  - match: /scroll/
    states:
      end: [{ scroll: footer }, { press: x }]
`;

describe('a state', () => {
  const run = compareTwins(PAGES, { files: { 'pageparity.yml': CONFIG }, args: ['--explore', 'false'] });

  function pixelsOf(page, side, colour) {
    const { data } = PNG.sync.read(readFileSync(join(run.out, page.visual.images[side])));
    let count = 0;
    for (let i = 0; i < data.length; i += 4) if (data.readUIntBE(i, 3) === colour) count++;
    return count;
  }

  it('leaves the page as it loads alone', () => {
    expect(run.twins.names.map((name) => run.page(name).status)).toEqual(Array(4).fill('same'));
  });

  it('keeps a hover below the first screen in the text and the picture, and hovers nothing else', () => {
    const page = run.page('hover', 'menu');
    expect(page.edits).toEqual(PRICE_CHANGE);
    expect(pixelsOf(page, 'production', 0xff0000)).toBeGreaterThan(300);
    expect(pixelsOf(page, 'test', 0x0000ff)).toBeGreaterThan(300);
    expect(pixelsOf(page, 'test', 0x00ff00)).toBe(0);
  });

  it('keeps what a script shows on hover', () => {
    expect(run.page('hover', 'tip').edits).toEqual(PRICE_CHANGE);
  });

  it('keeps the focus in the picture', () => {
    expect(pixelsOf(run.page('hover', 'focus'), 'test', 0x0000ff)).toBeGreaterThan(300);
  });

  it('fills, selects, waits in page time, and goes on past a target that neither side has', () => {
    const [{ before, after, context }] = run.page('form', 'quote').content.changes;
    expect([before, after].map((text) => context.leading + text)).toEqual([
      expect.stringContaining('3mA'),
      expect.stringContaining('3mB'),
    ]);
  });

  it('follows a form to its results, and goes on there', () => {
    const page = run.page('search', 'results');
    expect(page.edits).toEqual(PRICE_CHANGE);
    expect(page.content.changes[0].context.leading).toContain('sencha');
  });

  it('never follows a link from test to production', () => {
    expect(run.page('search', 'away')).toMatchObject({
      status: 'changed',
      notes: expect.arrayContaining([
        expect.objectContaining({ kind: 'blocked', side: 'test', message: expect.stringContaining('another site') }),
      ]),
    });
  });

  it('scrolls and presses a key', () => {
    expect(run.page('scroll', 'end').edits).toEqual(PRICE_CHANGE);
  });
});

import { describe, expect, it, onTestFinished } from 'vitest';
import { pageparity, SMALL } from '../support/cli.js';
import { serve } from '../support/server.js';
import { expectFees, expectSame, fee, noteKinds, slots } from '../support/settling.js';
import { compareTwins, filler, html, swatch } from '../support/twins.js';

const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const gap = (height) => `<div style="height: ${height}px"></div>`;
const lamp = (pick) => `<div style="width: 60px; height: 30px; background: ${pick('teal', 'navy')}"></div>`;

const LOAD = `const load = () => { for (const image of document.images) {
  const { top, bottom } = image.getBoundingClientRect();
  if (top < innerHeight && bottom > 0 && !image.src) image.src = image.dataset.src;
} }; load();`;
const lazy = (loader) => ({
  '': ({ pick }) =>
    html(
      repeat(
        24,
        (i) => `<img ${pick('loading="lazy" ', 'data-')}src="leaf.svg?${i}" width="60" height="60">${gap(500)}`,
      ),
      'body { width: 100px }',
      pick('', LOAD + loader),
    ),
  'leaf.svg': () => swatch('teal'),
});

const OBSERVE = (action) => `const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) { ${action} }
}); for (const each of document.querySelectorAll('.watched')) observer.observe(each);`;

describe('content that waits to be scrolled to', () => {
  const pages = {
    throttled: lazy(`let last = 0; onscroll = () => { if (Date.now() - last >= 250) { last = Date.now(); load(); } };`),
    debounced: lazy(`let last, timer;
      const check = () => (Date.now() - last >= 300 ? load() : (timer = setTimeout(check, 50)));
      addEventListener('scroll', () => { last = Date.now(); clearTimeout(timer); timer = setTimeout(check, 300); });`),
    reveals: ({ pick }) =>
      html(
        `<header>Tea house</header>${repeat(3, (i) => `${gap(800)}<section class="watched">Room ${i}<p class="watched">Seats</p></section>`)}
        <section style="content-visibility: auto">${filler(2)}</section>${gap(800)}<p class="watched" id="count">${pick(1200, 0)}</p>`,
        `header { position: sticky; top: 0 } ${pick('', '.watched { opacity: 0; transition: opacity 1s } .seen { opacity: 1 }')}`,
        pick(
          '',
          OBSERVE(`setTimeout(() => target.classList.toggle('seen', isIntersecting), 100);
          if (target.id && isIntersecting) { const start = performance.now(); requestAnimationFrame(function count(now) {
            target.textContent = Math.round(1200 * Math.min(1, (now - start) / 3000)); if (now - start < 3000) requestAnimationFrame(count);
          }); }`),
        ),
      ),
    slid: ({ pick }) =>
      html(
        `<p class="watched" style="will-change: transform; transform: translateY(${pick(20, 0.4)}px)">Tea house</p>`,
        '',
        pick('', OBSERVE(`setTimeout(() => (target.style.transform = 'translateY(20px)'), 100);`)),
      ),
    endless: ({ pick }) =>
      html(
        `<main>${gap(900)}</main><p class="watched">More</p>`,
        '',
        `let page = 0; ${OBSERVE(`if (isIntersecting) setTimeout(() => $('main').insertAdjacentHTML('beforeend', '<p style="height: 800px">Page ' + ++page), ${pick(0, 900)});`)}`,
      ),
    frames: {
      '': ({ pick, origins }) =>
        html(
          `<iframe srcdoc="<p>Inline ${fee(pick)}"></iframe><iframe sandbox srcdoc="<p>Inert ${fee(pick)}"></iframe><iframe id="written"></iframe>
          <div id="host"></div>${gap(3000)}<iframe loading="lazy" src="outer"></iframe>
          <iframe src="${origins[pick('production', 'test')].replace('127.0.0.1', 'localhost')}/frames/watching"></iframe>`,
          '',
          `const written = $('#written').contentDocument; written.write('<p>Written ${fee(pick)}'); written.close();
          $('#host').attachShadow({ mode: 'closed' }).innerHTML = '<p>Closed ${fee(pick)}';
          const late = document.createElement('iframe'); late.src = 'inner'; document.body.append(late); late.contentWindow.name;`,
        ),
      outer: () => '<iframe sandbox="allow-scripts" src="inner" height="100"></iframe>',
      inner: ({ pick }) => html(slots('timer'), '', `setTimeout(show, 2000, 'timer', ${fee(pick)});`),
      watching: ({ pick }) =>
        html(
          `<div class="watched">${slots('sight')}</div>`,
          '',
          OBSERVE(`if (isIntersecting) show('sight', ${fee(pick)});`),
        ),
    },
  };
  const run = compareTwins(pages, { args: ['--concurrency', '2', '--viewports', '480x720'] });

  it.each(['throttled', 'debounced'])('loads every image of a long page whose loader is %s', (name) =>
    expectSame(run.page(name)),
  );
  it('keeps what scrolling revealed on show, and lets a counter finish', () => expectSame(run.page('reveals')));
  it('draws a layer that a script slid into place as one that was always there', () => expectSame(run.page('slid')));
  it('stops an endless list at the same length on both sides, and says so', () => {
    expectSame(run.page('endless'));
    expect(noteKinds(run.page('endless'))).toEqual(['limit']);
  });
  it('reads frames of every kind, and closed shadow roots', () => expectFees(run.page('frames'), 7));
});

describe('the picture', () => {
  const pane =
    (css, content = gap(2000)) =>
    ({ pick }) =>
      html(
        `<header>Stock</header><main>${content}<section>${lamp(pick)}</section></main>`,
        `body { margin: 0 } ${css}`,
      );
  const pages = {
    'a grid': pane('body { display: grid; grid-template-rows: 50px 1fr; height: 100vh } main { overflow: auto }'),
    'a fixed pane': pane('main { position: fixed; inset: 50px 0 0; overflow: auto }'),
    'a scrolling body': pane('html { height: 100%; overflow: hidden } body { height: 100%; overflow: auto }'),
    'full-height sections': pane(
      'main { height: 90vh; overflow: auto } section { height: 100% }',
      '<section>One</section><section>Two</section>',
    ),
    'a right-to-left overflow': ({ pick }) =>
      `<html dir="rtl"><div style="width: 3000px; direction: ltr">${lamp(pick)}</div>`,
    'a very long page': ({ pick }) => html(gap(20_000) + lamp(pick)),
  };
  const named = (name) => name.replaceAll(' ', '-');
  const run = compareTwins(
    {
      ...Object.fromEntries(Object.entries(pages).map(([name, page]) => [named(name), page])),
      json: ({ pick }) => ({ type: 'application/json', body: `{"fee": ${fee(pick)}}` }),
      drawing: ({ pick }) => swatch(pick('teal', 'navy')),
    },
    { args: ['--only', 'visual', '--viewports', SMALL] },
  );

  it.each(Object.keys(pages))('reaches the far end of %s', (name) => {
    expect(run.page(named(name))).toMatchObject({ status: 'changed', visual: { diffPixels: 60 * 30 } });
  });
  it.each(['json', 'drawing'])('is taken of what is no HTML page: %s', (name) =>
    expect(run.page(name).status).toBe('changed'),
  );
});

it('finds no change in a page that prints its own host, however long the test host is', async () => {
  const server = await serve(({ headers: { host } }) =>
    html(
      `<p style="width: 200px">Write to tea@${host}, or see http://${host}/help.</p><input value="${host}"><p id="late"></p>`,
      '',
      `setTimeout(() => { $('#late').textContent = location.origin + ' serves tea'; }, 3000);`,
    ),
  );
  onTestFinished(server.close);
  const urls = ['http://tea.test/', 'http://preview-of-a-long-branch.tea.test/'];
  const { report } = await pageparity([...urls, '--resolve', `*.test=127.0.0.1:${server.port}`]);
  expectSame({ ...report.pages[0], summaries: report.findings });
});

describe('a pane that is opened out for its picture', () => {
  const pane = (sensors) =>
    html(
      `<p id="note">Sencha</p><main>${filler(30)}${'<iframe></iframe>'.repeat(sensors)}</main>`,
      'body { margin: 0 } main { position: relative; height: 280px; overflow: auto } iframe { position: absolute; top: 0; height: 100%; opacity: 0 }',
      `for (const { contentWindow } of document.querySelectorAll('iframe'))
        contentWindow.addEventListener('resize', () => contentWindow.innerHeight > 300 && $('#note').append(' resized'));`,
    );
  const run = compareTwins({ sensors: ({ pick }) => pane(pick(0, 8)) }, { args: ['--viewports', SMALL] });

  it('is not heard of by the frames in it, with which scripts watch its size', () => {
    expect(run.page('sensors').edits).toEqual([]);
    expect(run.page('sensors').setAside).toBeUndefined();
  });
});

// Warm tabs and fingerprints save time. These pages check that they cost no verdict.
import { describe, expect, it, onTestFinished } from 'vitest';
import { pageparity } from '../support/cli.js';
import { compareTwins, html, serveTwins, swatch } from '../support/twins.js';

const cached = (reply) => ({ ...reply, headers: { 'cache-control': 'max-age=600' } });
/** The markup is the same on both sides; only a script file differs. */
const scripted = (body, script) => ({
  '': () => html(`${body}<script src="run.js"></script>`),
  'run.js': ({ pick }) => ({
    type: 'text/javascript',
    body: `const $ = (s) => document.querySelector(s); ${script(pick)}`,
  }),
});
const withBackground = () => html('<link rel="stylesheet" href="/_shared/site.css"><div class="hero"></div>');

const HIDDEN_FROM_THE_DOM = {
  background: withBackground,
  'background-from-cache': withBackground,
  'edited-rule': scripted(
    '<p>Tea</p>',
    (pick) => `document.styleSheets[0].cssRules[0].style.color = '${pick('red', 'blue')}'`,
  ),
  'adopted-rule': scripted(
    '<p>Tea</p>',
    (pick) =>
      `const s = new CSSStyleSheet(); s.replaceSync('p { color: ${pick('red', 'blue')} }'); document.adoptedStyleSheets = [s]`,
  ),
  'live-state': scripted('<input type="radio">', (pick) => `$('input').checked = ${pick(true, false)}`),
  'script-animation': scripted(
    '<p>Tea</p>',
    (pick) => `$('p').animate({ color: '${pick('red', 'blue')}' }, { duration: 9, fill: 'forwards' })`,
  ),
  'closed-root': ({ pick }) =>
    html(`<div><template shadowrootmode="closed"><p style="color: ${pick('red', 'blue')}">Tea</p></template></div>`),
  'refused-style': ({ pick }) => ({
    body: html('<p>Tea</p>', 'p { color: red }'),
    headers: pick({}, { 'content-security-policy': "style-src 'none'" }),
  }),
  'own-link-rule': ({ origin, origins }) =>
    html(`<a href="${origin}/a">Tea</a>`, `a[href*=":${new URL(origins.production).port}"] { color: red }`),
};

const LITTER = {
  litter: scripted(
    '<p>Tea</p>',
    (pick) =>
      `const drop = () => { document.cookie = 'a=${pick(1, 2)}; path=/'; localStorage.a = sessionStorage.a = window.name = ${pick(1, 2)} };
        drop(); addEventListener('pagehide', drop); onunload = drop; document.addEventListener('visibilitychange', drop);
        indexedDB.open('${pick('one', 'two')}'); ${pick('', "history.pushState(0, '', location)")}`,
  ),
  'after-litter': () =>
    html(
      '',
      '',
      `indexedDB.databases().then((all) => fetch('seen?' + [document.cookie, localStorage.length, sessionStorage.length, name, history.length, all.length]))`,
    ),
};

const litterSeenBy = ({ servers }) =>
  Object.values(servers).flatMap(({ requests }) => requests.flatMap(({ url }) => url.split('seen?')[1] ?? []));

it('a tab that goes on to another origin is cleared there too', async () => {
  const [first, second] = [await serveTwins({ home: () => html('<p>Tea</p>') }), await serveTwins(LITTER)];
  onTestFinished(first.close);
  onTestFinished(second.close);
  await pageparity(['--urls', 'urls.txt', '--concurrency', '1'], { files: { 'urls.txt': first.list + second.list } });
  expect(litterSeenBy(second)).toEqual([',0,0,,2,0', ',0,0,,2,0']);
});

describe('shortcuts', () => {
  const run = compareTwins(
    {
      _shared: {
        'site.css': () => cached({ type: 'text/css', body: '.hero { height: 60px; background: url(hero.svg) }' }),
        'hero.svg': ({ pick }) => cached(swatch(pick('red', 'blue'))),
      },
      ...LITTER,
      ...HIDDEN_FROM_THE_DOM,
    },
    { args: ['--concurrency', '1'] },
  );

  it('leave nothing of one page to the next', () => {
    expect(litterSeenBy(run.twins)).toEqual([',0,0,,2,0', ',0,0,,2,0']);
  });

  it.each(Object.keys(HIDDEN_FROM_THE_DOM))('do not pass the page %s, whose markup looks the same', (name) => {
    expect(run.page(name).status).toBe('changed');
  });
});

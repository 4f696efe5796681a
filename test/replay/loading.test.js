import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { renderComment } from '../../src/report/markdown.ts';
import { caveats } from '../../src/report/remarks.ts';
import { summaryText } from '../../src/report/terminal.ts';
import { servedPdf } from '../support/pdf.js';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

const DOT = '#dot, #other { width: 30px; height: 30px; background: teal; position: relative }';
const SWING = `const swing = (draw, speed = 1) => {
  const start = performance.now();
  (function frame() { draw(((performance.now() - start) * speed / 8) % 260); requestAnimationFrame(frame); })();
};
const move = (id) => (x) => { $(id).style.left = x + 'px'; };`;

/** The test side starts 100 ms later, which is between two frames. */
const late = (pick, start, { body = '<div id="dot"></div>', css = '' } = {}) =>
  html(`<p>Brewing</p>${body}`, DOT + css, `${SWING} setTimeout(() => { ${start} }, ${pick(0, 100)});`);

const drawn = (colour) => `const pen = $('canvas').getContext('2d');
  swing((x) => { pen.clearRect(0, 0, 300, 150); pen.fillStyle = '${colour}'; pen.fillRect(x, 0, 30, 30); });`;

const login = () => html('<h1>Sign in</h1><form><input name="user"><input type="password"><button>Go</button></form>');
const embed = (file) => html(`<p>Prices</p><embed src="${file}" type="application/pdf" width="300" height="100">`);

const run = replayTwins('loading', {
  styled: ({ pick }) => late(pick, `swing(move('#dot'))`),
  canvas: ({ pick }) => late(pick, drawn('teal'), { body: '<canvas></canvas>' }),
  two: ({ pick }) =>
    late(pick, `swing(move('#dot'))`, {
      body: `<div id="dot"></div><div id="other"></div><script>
        let turn = 0; setInterval(() => { other.style.left = (++turn % 70) * 3 + 'px'; }, 30);</script>`,
    }),
  recoloured: ({ pick }) => late(pick, `swing(move('#dot'))`, { css: `#dot { background: ${pick('teal', 'navy')} }` }),
  redrawn: ({ pick }) => late(pick, drawn(pick('teal', 'navy')), { body: '<canvas></canvas>' }),
  relabelled: ({ pick }) => late(pick, `swing(move('#dot'))`, { body: `<div id="dot">${pick(550, 660)}</div>` }),
  faster: ({ pick }) => late(pick, `swing(move('#dot'), ${pick(1, 2)})`),
  stopped: ({ pick }) => late(pick, pick(`swing(move('#dot'))`, '')),
  account: login,
  login,
  priced: { '': () => embed('list.pdf'), 'list.pdf': ({ pick }) => servedPdf(pick(550, 660), { packed: true }) },
  reissued: {
    '': ({ pick }) => embed(pick('old.pdf', 'new.pdf')),
    'old.pdf': () => servedPdf(550, { packed: true }),
    'new.pdf': () => servedPdf(550, { packed: true, made: '20260909' }),
  },
  framed: {
    '': () => html('<p>Prices</p><iframe src="download"></iframe><object data="terms.pdf#page=1"></object>'),
    download: ({ pick }) => servedPdf(pick(551, 661)),
    'terms.pdf': ({ pick }) => pick(servedPdf('Terms'), undefined),
  },
  locked: { '': () => embed('a.pdf'), 'a.pdf': ({ pick }) => servedPdf(pick(1, 2), { trailer: '/Encrypt 30 0 R' }) },
  stamped: { '': () => embed('a.pdf'), 'a.pdf': ({ side, visit }) => servedPdf(`Printed ${side} ${visit}`) },
});

const asides = (name) => run.page(name).setAside?.map(({ reason, summary }) => `${reason}: ${summary}`);
const notes = (name) => run.page(name).notes?.map(({ message }) => message) ?? [];

describe('an endless animation that starts a moment later', () => {
  it.each(['styled', 'canvas', 'two'])('is set aside and listed: %s', (name) => {
    expect(run.page(name).status).toBe('same');
    expect(asides(name)).toEqual([expect.stringMatching(/^varies: when the animation of .*(#dot|canvas).* started$/)]);
  });
  it('has its new colour told', () =>
    expect(run.page('recoloured').summaries).toEqual([expect.stringMatching(/teal → navy/)]));
  it('has its new label told', () => expect(run.page('relabelled').edits).toEqual([['changed', '550', '660']]));
  it.each(['redrawn', 'faster', 'stopped'])('counts when it is %s', (name) =>
    expect(run.page(name).status).toBe('changed'),
  );
});

describe('an embedded PDF', () => {
  it('is named when its content changed', () =>
    expect(run.page('priced').summaries).toEqual(['The embedded PDF list.pdf has other content']));
  it('is the same under another name and date', () =>
    expect([run.page('reissued').status, notes('reissued')]).toEqual(['same', []]));
  it('is compared in a frame and in an object', () =>
    expect(run.page('framed').summaries).toEqual(
      expect.arrayContaining([
        'The embedded PDF download has other content',
        'The embedded PDF terms.pdf is missing on test',
      ]),
    ));
  it.each([
    ['locked', 'it is encrypted, damaged or no PDF'],
    ['stamped', 'its content differs on each load'],
  ])('is said to be not compared when it is %s', (name, why) =>
    expect(caveats(run.report)).toContain(`/${name}/: The embedded PDF a.pdf was not compared: ${why}.`),
  );
});

describe('a login form on both sides', () => {
  it('is said to be all that was compared, and fails nothing', () => {
    const sentence = 'Both sides show a login form, and that is all that was compared.';
    const publication = {
      name: '',
      commit: { sha: 'c0ffee1', url: 'https://ci.example' },
      runUrl: 'https://ci.example',
    };
    expect(run.page('account').status).toBe('same');
    expect(caveats(run.report)).toContainEqual(expect.stringContaining(`/account/: ${sentence}`));
    expect(renderComment(run.report, publication).split('<details')[0]).toContain(sentence);
    expect(summaryText(run.report)).toContain(sentence);
    expect(readFileSync(join(run.out, 'report.html'), 'utf8')).toContain(sentence);
  });
  it('is no news at the address of a login page', () => expect(notes('login')).toEqual([]));
});

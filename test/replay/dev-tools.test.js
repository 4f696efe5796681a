// The test side is a development server. Its tools are stand-ins of our own, under the real ones' markers.
import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

const CORNER = 'position: fixed; left: 10px; bottom: 10px; width: 90px; height: 40px; border: 0';
const BAR = 'position: fixed; left: 0; right: 0; bottom: 0; height: 33px; background: #222; color: #fff';
const TALL = '<p style="height: 900px">Sencha is steamed</p><p>Hojicha is roasted</p>';

const shadowed = (tag, inner) =>
  `<script>document.body.appendChild(document.createElement('${tag}')).attachShadow({ mode: 'open' }).innerHTML = '${inner}'</script>`;
const BADGE = `<button style="${CORNER}; z-index: 9; background: #000; color: #fff">N</button>`;
const badge = shadowed('nextjs-portal', BADGE);
const debugBar = (property, own = 0) =>
  `<div class="phpdebugbar" style="${BAR}">12 queries</div><script>document.body.style.${property} = '${own + 33}px'</script>`;
const ownButton = (colour) => `<p>Sencha</p><button style="${CORNER}; background: ${colour}">Ask us</button>`;

describe('a development server', () => {
  const run = replayTwins('dev-tools', {
    badge: ({ pick }) => html(ownButton('gold') + pick('', badge)),
    'under-badge': ({ pick }) => html(ownButton(pick('gold', 'pink')) + pick('', badge)),
    'own-bar': ({ pick }) =>
      html(`<p>Sencha</p>${pick('', `<div class="sf-toolbar profiler-results" style="${BAR}">Debug</div>`)}`),
    spacer: ({ pick }) =>
      html(
        TALL +
          pick(
            '',
            `<div id="sfwdt1a" class="sf-toolbar"><div style="height: 36px"></div><p style="${BAR}">200</p></div>`,
          ),
      ),
    margin: ({ pick }) => html(TALL + pick('', debugBar('marginBottom', 20))),
    'own-padding': ({ pick }) =>
      html(TALL + pick(`<script>document.body.style.paddingBottom = '50px'</script>`, debugBar('paddingBottom', 50))),
    'new-padding': ({ pick }) => html(TALL + pick('', debugBar('paddingBottom', 50))),
    overlay: ({ pick }) =>
      html(
        `<p>Sencha</p>${pick('', badge)}`,
        '',
        `setTimeout(() => $('nextjs-portal')?.shadowRoot.firstChild.insertAdjacentHTML('afterend',
            '<div data-nextjs-dialog><h1>Runtime Error</h1><p id="nextjs__container_errors_desc">No answer from https://shop:hunter2secret@db.example/teas<br>at line 3</p></div>'), 12000)`,
      ),
    'debug-page': () =>
      html(
        '<div id="summary"><pre class="exception_value">no such table: teas</pre></div><div id="requestinfo"></div>',
      ),
    'own-summary': () => html('<div id="summary"><pre class="exception_value">How to read an error</pre></div>'),
  });
  const asides = (name) => run.page(name).setAside?.map(({ reason, summary }) => [reason, summary]);

  it.each([
    ['badge', 'Next.js'],
    ['spacer', 'Symfony'],
    ['margin', 'PHP Debug Bar'],
    ['own-padding', 'PHP Debug Bar'],
  ])('has its tool listed, and the room for it given back: %s', (name, tool) => {
    expect(run.page(name).status).toBe('same');
    expect(asides(name)).toEqual([['dev-tools', `the badge or toolbar of ${tool}`]]);
  });

  it('is compared under its badge', () => {
    expect(run.page('under-badge').summaries).toEqual([expect.stringMatching(/background.*gold → pink/)]);
  });

  it('is changed by padding beyond what the toolbar adds', () => {
    expect(run.page('new-padding').summaries).toEqual([expect.stringContaining('50px')]);
  });

  it("never has the site's own bar or words taken for a tool's", () => {
    expect(run.page('own-bar').edits).toEqual([['added', undefined, 'Debug']]);
    expect(run.page('own-summary').status).toBe('same');
  });

  it('is an error once its badge opens an overlay, told by the first line without its password', () => {
    expect(run.page('overlay')).toMatchObject({ status: 'error', error: { side: 'test' } });
    expect(run.page('overlay').error.message).toMatch(/from Next\.js: No answer from https:\S+db\.example\/teas$/);
    expect(JSON.stringify(run.report)).not.toContain('hunter2secret');
  });

  it('is an error, and not the same, where both sides serve one debug page with status 200', () => {
    expect(run.page('debug-page').error).toMatchObject({
      side: 'both',
      message: expect.stringContaining('Django: no such table: teas'),
    });
  });
});

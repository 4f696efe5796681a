import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { servedPdf } from '../support/pdf.js';
import { serve } from '../support/server.js';
import { expectFees, fee, script, slots } from '../support/settling.js';
import { compareTwins, html } from '../support/twins.js';

const GATES = ['mousemove', 'keydown', 'wheel', 'touchstart', 'scroll'];

/** Believes only real input, and not the first mouse move. */
const gate = (type, run) => `{ let moves = 0; document.addEventListener('${type}', function wake(event) {
  if (!event.isTrusted || (event.type === 'mousemove' && !moves++)) return;
  document.removeEventListener('${type}', wake); ${run} }); }`;

const LOAD_APP = `document.head.append(Object.assign(document.createElement('script'), { src: 'app.js' }))`;

function events(response, write) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  write((data) => response.write(`data: ${data}\n\n`));
  return { manual: true };
}

describe('what a plain load does not show', () => {
  let elsewhere;
  beforeAll(async () => {
    elsewhere = await serve(({ url }) => servedPdf(url));
  });
  afterAll(() => elsewhere.close());

  const run = compareTwins(
    {
      held: ({ pick }) =>
        html(slots(...GATES), '', GATES.map((type) => gate(type, `show('${type}', ${fee(pick)});`)).join('')),
      slider: {
        '': ({ pick }) =>
          html(
            `${slots('slide', 'pointer', 'presses')}<input autofocus><aside>Offer</aside>`,
            '',
            `${pick(gate('mousemove', `requestAnimationFrame(() => ${LOAD_APP});`), LOAD_APP)}
            ${pick(`const close = () => $('aside').remove(); for (const type of ['touchstart', 'click']) addEventListener(type, close);`, '')}`,
          ),
        'app.js': () =>
          script(`let slide = 0; setInterval(() => show('slide', ++slide % 4), 5000);
            addEventListener('mousemove', () => show('pointer', 'seen'));`),
      },
      untouched: ({ pick }) =>
        html(
          '<p>Order</p><input autofocus>',
          'html:hover { color: red }',
          pick('', GATES.map((type) => gate(type, '')).join('')),
        ),
      pausing: {
        '': () =>
          html(
            slots('worker', 'events'),
            '',
            `new Worker('worker.js').onmessage = ({ data, target }) => { show('worker', data); if (+data) target.terminate(); };
            new EventSource('events').onmessage = ({ data }) => show('events', data);`,
          ),
        'worker.js': ({ pick }) => script(`postMessage('working'); setTimeout(postMessage, 800, ${fee(pick)});`),
        events: ({ response, pick }) =>
          events(response, (send) => {
            send('working');
            setTimeout(send, 800, fee(pick));
          }),
      },
      guarded: {
        '': () => html('<p>Prices</p><embed src="own.pdf"><embed src="away.pdf">'),
        'own.pdf': ({ request, pick }) => (request.headers['x-pass'] ? servedPdf(fee(pick)) : { status: 401 }),
        'away.pdf': ({ side }) => ({ status: 302, headers: { location: `${elsewhere.origin}/${side}` } }),
      },
    },
    {
      args: ['--config', 'config.yml'],
      files: {
        'config.yml':
          'auth:\n  production:\n    headers: { x-pass: pass-7c1f09e2 }\n  test:\n    headers: { x-pass: pass-55aa01bc }\n',
      },
    },
  );

  it('runs the scripts that wait for any kind of first input', () => expectFees(run.page('held'), GATES.length));
  it('finds no change against a side that ran them at once, and dismisses nothing', () =>
    expect(run.page('slider')).toMatchObject({ status: 'same', summaries: [] }));
  it('leaves no hover and no text behind', () => expect(run.page('untouched').status).toBe('same'));
  it('waits through a pause, and says which feed was still open', () => {
    expectFees(run.page('pausing'), 2);
    expect(run.page('pausing').notes.map(({ kind }) => kind)).toEqual(['unreached']);
    expect(run.stdout).toContain('/pausing/: The feed or worker /pausing/events had changed the page');
  });
  it("fetches a PDF with the side's headers, and takes them to no other origin", () => {
    expect(run.page('guarded').summaries.toSorted()).toEqual([
      'The embedded PDF away.pdf has other content',
      'The embedded PDF own.pdf has other content',
    ]);
    expect(elsewhere.requests.filter(({ headers }) => headers['x-pass'])).toEqual([]);
  });
});

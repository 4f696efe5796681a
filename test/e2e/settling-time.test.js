import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { SMALL } from '../support/cli.js';
import { expectFees, expectSame, fee, noteKinds, script, slots, text } from '../support/settling.js';
import { compareTwins, html, swatch } from '../support/twins.js';

// One frame that shows blue, then one that shows red, for ever.
const GIF = Buffer.concat([
  Buffer.from('47494638396101000100800000' + '0000ffff0000' + '21ff0b4e45545343415045322e300301000000', 'hex'),
  ...['44', '4c'].map((pixel) => Buffer.from(`21f90400070000002c0000000001000100000202${pixel}0100`, 'hex')),
  Buffer.from(';'),
]);

function stream(response, type, write) {
  response.writeHead(200, { 'content-type': type });
  write();
  return { manual: true };
}

/** Without a handler for upgrades, Node hands the handshake over like any request. */
function greetOverSocket({ request, pick }) {
  const key = `${request.headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
  const accept = createHash('sha1').update(key).digest('base64');
  const { socket } = request;
  socket.write(
    `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  setTimeout(() => socket.write(Buffer.from([0x81, 3, ...Buffer.from(`${fee(pick)}`)])), pick(0, 400));
  return { manual: true };
}

const TICK = `const tick = (name) => { let n = 0; setInterval(() => show(name, ++n), 20); };`;

describe('content that comes late', () => {
  const pages = {
    late: {
      '': ({ pick }) =>
        html(
          slots('chain', 'import', 'spin', 'task', 'messages', 'registration', 'dialogs', 'digest'),
          '',
          `const fee = ${fee(pick)};
          let left = 40;
          (function next() { left-- ? setTimeout(next, 200) : show('chain', fee); })();
          setTimeout(() => import('./first.js').then(({ fee }) => setTimeout(show, 900, 'import', fee)), 3000);
          for (const end = Date.now() + 200; Date.now() < end; );
          show('spin', fee);
          scheduler.postTask(() => show('task', fee), { delay: 8000 });
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => (data ? port2.postMessage(data - 1) : setTimeout(show, 500, 'messages', fee));
          setTimeout(() => port2.postMessage(20), 11000);
          navigator.serviceWorker.register('sw.js').then((made) => made.scope && navigator.serviceWorker.ready).then(() => show('registration', fee));
          onbeforeunload = (event) => event.preventDefault();
          confirm('Sure?'); prompt('Name?'); print(); open('about:blank'); show('dialogs', fee);
          setTimeout(() => crypto.subtle.digest('SHA-256', new Uint8Array(2e7)).then(() => setTimeout(show, 500, 'digest', fee)), 12000);
          fetch('unread');`,
        ),
      'first.js': () => script(`export { fee } from './second.js';`, 100),
      'second.js': ({ pick }) => script(`export const fee = ${fee(pick)};`, 100),
      unread: () => ({ body: 'ok', headers: { 'cache-control': 'no-store' } }),
    },
    channels: {
      '': () =>
        html(
          slots('worker', 'socket', 'events', 'stream'),
          '',
          `const worker = new Worker('worker.js');
          worker.onmessage = ({ data }) => show('worker', data);
          setTimeout(() => worker.postMessage(0), 3000);
          new WebSocket(location.href.replace('http', 'ws') + 'socket').onmessage = ({ data }) => show('socket', data);
          new EventSource('events').addEventListener('fee', ({ data }) => show('events', data));
          fetch('stream').then(async ({ body }) => { for await (const part of body) show('stream', new TextDecoder().decode(part)); });`,
        ),
      'worker.js': ({ pick }) =>
        script(`postMessage('ready'); onmessage = () => setTimeout(postMessage, 300, ${fee(pick)});`),
      socket: greetOverSocket,
      events: ({ response, pick }) =>
        stream(response, 'text/event-stream', () => response.write(`event: fee\ndata: ${fee(pick)}\n\n`)),
      stream: ({ response, pick }) =>
        stream(response, 'application/x-ndjson', () => {
          response.write('started');
          setTimeout(() => response.end(`${fee(pick)}`), 1200);
        }),
    },
    latency: {
      '': () =>
        html(
          slots('fetch', 'xhr', 'image', 'script', 'import', 'limit', 'pages'),
          '',
          `${TICK}
          const later = (ms, run) => setTimeout(run, ms);
          later(100, () => fetch('slow').then((answer) => answer.text()).then(() => tick('fetch')));
          later(200, () => { const xhr = new XMLHttpRequest(); xhr.open('GET', 'slow?xhr'); xhr.onload = () => tick('xhr'); xhr.send(); });
          later(300, () => Object.assign(new Image(), { src: 'slow.svg', onload: () => tick('image') }));
          later(400, () => document.head.append(Object.assign(document.createElement('script'), { src: 'slow.js' })));
          later(500, () => import('./module.js').then(() => tick('import')));
          fetch('slow?limit', { signal: AbortSignal.timeout(100) }).then(() => show('limit', 'in time'));
          (async () => { for (let page = 1; page < 5; page++) show('pages', page + await (await fetch('list?page=' + page)).text()); })();`,
        ),
      slow: ({ pick }) => text('ok', pick(0, 200)),
      list: ({ pick }) => text(' listed', pick(0, 520)),
      'slow.svg': ({ pick }) => ({ ...swatch('teal'), delay: pick(0, 200) }),
      'slow.js': ({ pick }) => script(`tick('script')`, pick(0, 200)),
      'module.js': ({ pick }) => script('', pick(0, 200)),
    },
    motion: {
      '': () =>
        html(
          `${slots('transitions', 'animations', 'scrolls', 'laps')}<progress></progress><video controls src="none"></video><div id="slide">Slide</div><div id="pulse">Pulse</div>
          <div id="strip"><div style="width: 9000px">Strip of slides</div></div><marquee>New harvest</marquee>
          <svg width="200" height="30"><circle r="9" cy="15"><animate attributeName="cx" from="0" to="200" dur="1s" repeatCount="indefinite"/></circle></svg>
          <div style="height: 30px; background: url(loop.gif)"></div><div contenteditable><b>Note</b></div><img src="slow.svg">`,
          '#laps { animation: lap 0.2s infinite } @keyframes lap { to { opacity: 0 } } #slide { transition: margin 0.7s } #strip { overflow: auto; scroll-behavior: smooth }',
          `let slides = 0, pulses = 0, wait;
          const slide = () => { $('#slide').style.marginLeft = ++slides * 9 + 'px'; show('transitions', slides); };
          $('#slide').addEventListener('transitionend', slide);
          $('#slide').offsetWidth; slide();
          (function pulse() { show('animations', ++pulses); $('#pulse').animate({ opacity: [0, 1] }, 600).onfinish = pulse; })();
          setInterval(() => $('#strip').scrollBy(5, 0), 3500);
          $('#strip').addEventListener('scroll', () => { clearTimeout(wait); wait = setTimeout(() => show('scrolls', $('#strip').scrollLeft), 100); });
          $('#laps').addEventListener('animationiteration', ({ elapsedTime }) => show('laps', elapsedTime));
          $('[contenteditable]').focus();`,
        ),
      'loop.gif': () => ({ type: 'image/gif', body: GIF }),
      'slow.svg': ({ pick }) => ({ ...swatch('teal'), delay: pick(0, 900) }),
    },
    drawn: ({ pick }) =>
      html(`<svg width="90" height="90"><rect width="90" height="90" opacity="0" fill="${pick('teal', 'navy')}">
        <animate attributeName="opacity" from="0" to="1" dur="20s" fill="freeze"/></rect></svg>`),
    strict: {
      '': () => ({
        headers: {
          'content-security-policy': "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
        },
        body: '<!doctype html><p>Waiting</p><details><summary>More</summary>Closed</details><script src="app.js"></script>',
      }),
      'app.js': ({ pick }) =>
        script(`setTimeout(() => { document.querySelector('p').textContent = ${fee(pick)}; }, 2000);`),
    },
    moved: {
      '': () => '<meta http-equiv="refresh" content="4; url=new">Moved',
      new: ({ pick }) => html(`<p>Fee ${fee(pick)}</p>`, '', 'setTimeout(() => location.reload(), 3000);'),
    },
    fresh: {
      '': () => html('<meta http-equiv="refresh" content="0"><p>Queue</p>'),
    },
  };
  const run = compareTwins(pages, { args: ['--concurrency', '2', '--viewports', SMALL] });

  it('waits for timers, imports, messages and a service worker, and gets past dialogs and busy loops', () => {
    expectFees(run.page('late'), 8);
    expect(noteKinds(run.page('late'))).toEqual([]);
  });
  it('waits for workers, sockets and streams', () => expectFees(run.page('channels'), 4));
  it('lets no page time pass while a slow server answers', () => expectSame(run.page('latency')));
  it('stops whatever moves at the same point on both sides', () => expectSame(run.page('motion')));
  it('compares what an SVG animation ends in', () => expect(run.page('drawn').status).toBe('changed'));
  it('works under a strict Content-Security-Policy', () => expectFees(run.page('strict'), 1));
  it('follows a timed redirect, and compares a page that keeps reloading itself', () => {
    expectFees(run.page('moved'), 1);
    expectSame(run.page('fresh'));
  });
});

describe('a page that never settles', () => {
  const run = compareTwins(
    {
      hanging: {
        '': ({ pick }) =>
          html(
            `${slots('clock')}<img src="never" width="9" height="9">`,
            '',
            `${TICK} tick('clock'); ${pick('', "fetch('never');")}`,
          ),
        never: () => ({ manual: true }),
      },
      polling: {
        '': () =>
          html(
            slots('clock', 'poll'),
            '',
            `${TICK} tick('clock'); (async () => { for (;;) show('poll', await (await fetch('poll')).text()); })();`,
          ),
        poll: ({ pick }) => text('open', pick(300, 500)),
      },
    },
    { args: ['--timeout', '4', '--concurrency', '2'] },
  );

  it.each(['hanging', 'polling'])('is compared at the same page time on both sides, and says so: %s', (name) => {
    expectSame(run.page(name));
    expect(noteKinds(run.page(name))).toEqual(['unsettled']);
  });
});

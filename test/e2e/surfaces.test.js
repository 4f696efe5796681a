// The browser draws these apart from the page, and may leave them out while it thinks that nobody sees them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, describe, expect, it } from 'vitest';
import { launch } from '../../src/capture/launch.ts';
import { planOf } from '../support/plan.js';
import { compareTwins, html } from '../support/twins.js';

const SIDE = 64;
const COLOURS = { production: 'red', test: 'blue' };

async function filmOf(browser, colour) {
  const page = await browser.newPage();
  const bytes = await page.evaluate(async (fillStyle) => {
    const pen = Object.assign(document.createElement('canvas').getContext('2d'), { fillStyle });
    const recorder = new MediaRecorder(pen.canvas.captureStream(), { mimeType: 'video/webm;codecs=vp8' });
    const parts = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    setInterval(() => pen.fillRect(0, 0, 300, 150), 20);
    recorder.start(50);
    while (parts.filter(({ size }) => size).length < 4) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => Object.assign(recorder, { onstop: resolve }).stop());
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
  }, colour);
  return Buffer.from(bytes);
}

const canvas = (draw) =>
  `<canvas></canvas><script>{ const canvas = document.currentScript.previousSibling; ${draw} }</script>`;
const fill = (colour, pen) => `Object.assign(${pen}, { fillStyle: '${colour}' }).fillRect(0, 0, 300, 150)`;

const SURFACES = {
  video: () => '<video src="film.webm" preload="auto"></video>',
  'playing video': () => '<video src="film.webm" autoplay muted loop></video>',
  canvas: (colour) => canvas(fill(colour, "canvas.getContext('2d')")),
  'low-latency canvas': (colour) => canvas(fill(colour, "canvas.getContext('2d', { desynchronized: true })")),
  'offscreen canvas': (colour) => canvas(fill(colour, "canvas.transferControlToOffscreen().getContext('2d')")),
  WebGL: (colour) =>
    canvas(`const gl = canvas.getContext('webgl');
      gl.clearColor(${colour === 'red' ? '1, 0, 0' : '0, 0, 1'}, 1); gl.clear(gl.COLOR_BUFFER_BIT)`),
  'sandboxed frame': (colour) => `<iframe sandbox srcdoc="<body bgcolor=${colour}>"></iframe>`,
  'backdrop filter': (colour) =>
    `<div style="background: ${colour === 'red' ? 'aqua' : 'yellow'}"><div style="backdrop-filter: invert(1)"></div></div>`,
};
const ROWS = { 'in the first screen': 0, 'far below': 3000 };

describe('what the browser draws apart from the page', () => {
  const films = {};
  beforeAll(async () => {
    const browser = await launch(planOf({ args: ['http://127.0.0.1/', 'http://localhost/'] }).settings, true, []);
    for (const [side, colour] of Object.entries(COLOURS)) films[side] = await filmOf(browser, colour);
    await browser.close();
  });
  const row = (side) => (top) =>
    `<section style="top: ${top}px">${Object.values(SURFACES)
      .map((surface) => surface(COLOURS[side]))
      .join('')}</section>`;
  const run = compareTwins({
    all: {
      '': ({ side }) =>
        html(
          `<p>Sencha</p>${Object.values(ROWS).map(row(side)).join('')}`,
          `body { margin: 100px 0 } section { position: absolute; display: flex }
          section * { width: ${SIDE}px; height: ${SIDE}px; border: 0; object-fit: fill }`,
        ),
      'film.webm': ({ side }) => ({ type: 'video/webm', body: films[side] }),
    },
  });

  it.each(Object.entries(ROWS))('is in both pictures: %s', (_, top) => {
    for (const [side, colour] of Object.entries(COLOURS)) {
      const { width, data } = PNG.sync.read(readFileSync(join(run.out, run.page('all').visual.images[side])));
      const colourAt = (place) => {
        const [red, green, blue] = data.subarray(4 * ((top + SIDE / 2) * width + (place + 0.5) * SIDE));
        return green > 100 ? 'none' : red > 200 ? 'red' : blue > 200 ? 'blue' : 'black';
      };
      const names = Object.keys(SURFACES);
      expect(Object.fromEntries(names.map((name, place) => [name, colourAt(place)]))).toEqual(
        Object.fromEntries(names.map((name) => [name, colour])),
      );
    }
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { compareTwins, html } from '../support/twins.js';

const META = '<meta name="viewport" content="width=device-width, initial-scale=1">';

/** The test side prints what the page can tell about its visitor. */
const probe =
  (head = '') =>
  ({ pick, request }) =>
    html(
      `${head}<p></p>`,
      '',
      pick(
        '',
        `$('p').textContent = [
      'width=' + document.documentElement.clientWidth, 'touch=' + matchMedia('(pointer: coarse)').matches,
      'phone=' + ${/Mobile/.test(request.headers['user-agent'])}, 'dark=' + matchMedia('(prefers-color-scheme: dark)').matches,
      'language=${request.headers['accept-language'].split(',')[0]}', 'number=' + (1234.5).toLocaleString(),
      'hour=' + new Date(0).getHours(), 'cookie=' + document.cookie, 'tour=' + localStorage.tour,
    ].join(' ')`,
      ),
    );

const told = (page) => page.content.changes.map(({ after }) => after).join(' ');

describe('by default', () => {
  const run = compareTwins(
    { probe: probe() },
    { args: ['--only', 'content'], env: { TZ: 'Asia/Tokyo', LANG: 'de_DE.UTF-8', LANGUAGE: 'de' } },
  );

  test("the visitor is the same whatever the machine's language and time zone", () => {
    expect(told(run.page('probe'))).toBe(
      'width=1280 touch=false phone=false dark=false language=en-US number=1,234.5 hour=0 cookie= tour=undefined',
    );
  });
});

describe('with a configured visitor on a phone', () => {
  const square = (head) => () =>
    html(
      `${head}<link rel="stylesheet" href="/_square/"><i></i>`,
      'body { height: 3000px } i { position: absolute; left: 300px; top: 2800px; width: 40px; height: 40px }',
    );
  // A change to a stylesheet alone needs one reload, not three a page.
  const _square = ({ pick }) => ({ type: 'text/css', body: `i { background: ${pick('#00f', '#f00')} }` });
  const lettering = () => html(`${META}<link rel="stylesheet" href="/_lettering/"><p>新茶のご案内</p>`);
  const _lettering = ({ pick }) => ({ type: 'text/css', body: `p { font-family: ${pick('Meiryo', '"MS PMincho"')} }` });
  const config = `viewports: mobile
color-scheme: dark
explore: false
locale: de_DE
time-zone: asia/tokyo
cookies: { consent: 'yes' }
local-storage: { tour: done }`;
  const run = compareTwins(
    { probe: probe(META), fitted: square(META), unfitted: square(''), _square, lettering, _lettering },
    { files: { 'pageparity.yml': config } },
  );

  test('the page sees the device, the preferences, the cookies and the storage', () => {
    expect(told(run.page('probe'))).toBe(
      'width=390 touch=true phone=true dark=true language=de-DE number=1.234,5 hour=9 cookie=consent=yes tour=done',
    );
  });

  test('Gothic → Mincho is told, whether or not this machine has the fonts', () => {
    expect(run.page('lettering').summaries).toEqual([expect.stringMatching(/font-family.*Meiryo.*MS PMincho/)]);
  });

  test.each([
    ['fitted', 390],
    ['unfitted', 980],
  ])('the picture of the %s page is %i CSS pixels wide, with each element in its place', (name, width) => {
    const picture = PNG.sync.read(readFileSync(join(run.out, run.page(name).visual.images.test)));
    const colourAt = (x, y) => [...picture.data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
    expect(picture.width).toBe(width);
    expect([colourAt(301, 2801), colourAt(338, 2838), colourAt(342, 2842)]).toEqual([
      [255, 0, 0],
      [255, 0, 0],
      [255, 255, 255],
    ]);
  });
});

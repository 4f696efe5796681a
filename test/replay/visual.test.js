import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { renderComment } from '../../src/report/markdown.ts';
import { replayTwins } from '../support/replay.js';
import { filler, html } from '../support/twins.js';

const square = (colour) =>
  `<div style="position: absolute; left: 100px; top: 200px; width: 10px; height: 10px; background: ${colour}"></div>`;

describe('the visual check', () => {
  const run = replayTwins(
    'visual',
    {
      square: ({ pick }) => html(square(pick('#333', '#444'))),
      digit: ({ pick }) => html(`${filler(150)}<p>1${pick(',', '.')}000</p>${filler(10)}`),
      taller: ({ pick }) =>
        html(`<div style="height: ${pick(1000, 1100)}px; background: teal"></div>`, 'body { margin: 0 }'),
      ignored: ({ pick }) =>
        html(
          `<div class="ad" style="height: 90px; background: ${pick('red', 'blue')}"><b style="visibility: visible">${pick('A', 'B')}</b></div><p>After</p>`,
        ),
      'ignored-space': ({ pick }) => html(`<div class="ad" style="height: ${pick(90, 120)}px"></div><p>After</p>`),
      moving: ({ pick }) =>
        html(
          '<p>Fading</p><div></div>',
          `p { animation: in ${pick(30, 90)}s forwards } @keyframes in { from { opacity: 0 } }
          div { width: 40px; height: 40px; border-top: 6px solid; border-radius: 50%; animation: spin ${pick(1, 2)}s infinite } @keyframes spin { to { rotate: 1turn } }`,
        ),
      wrapped: ({ pick }) => html(filler(4).replace(/(is|and|on|the|it|day) /g, pick('$1 ', '<span>$1</span> '))),
      'wrapped-and-tinted': ({ pick }) =>
        html(filler(1).replace('day', pick('day', '<span style="color: #222">day</span>'))),
    },
    { args: ['--only', 'visual', '--ignore', '.ad'] },
  );
  const image = (name, which) => PNG.sync.read(readFileSync(join(run.out, run.page(name).visual.images[which])));

  it('paints the pixels that differ red, and no others', () => {
    const { data, width } = image('square', 'diff');
    const red = [];
    for (let i = 0; i < data.length; i += 4) if (data[i] === 255 && data[i + 1] === 0) red.push(i / 4);
    expect([red.length, red[0]]).toEqual([100, 200 * width + 100]);
    expect(run.page('square').visual).toMatchObject({
      diffPixels: 100,
      regions: [{ x: 100, y: 200, width: 10, height: 10 }],
    });
  });

  it('sees one changed mark far down a long page, without the content check', () => {
    expect(run.page('digit').status).toBe('changed');
    expect(run.page('digit').content).toBeUndefined();
  });

  it('states both sizes and pads the diff to the larger', () => {
    const { sizes, diffPixels } = run.page('taller').visual;
    expect([sizes.production.height, sizes.test.height, diffPixels]).toEqual([1000, 1100, 100 * 1280]);
    expect(['production', 'test', 'diff'].map((which) => image('taller', which).height)).toEqual([1000, 1100, 1100]);
  });

  it('hides ignored elements, which keep their space', () => {
    expect(run.page('ignored')).toMatchObject({ status: 'same', setAside: [{ reason: 'ignored', selector: '.ad' }] });
    expect(run.page('ignored-space').status).toBe('changed');
  });

  it('keeps no images of a page that is the same', () => expect(run.page('ignored').visual.images).toBeUndefined());
  it('is not misled by animations', () => expect(run.page('moving').status).toBe('same'));

  it('lets glyphs move by a sliver, but not change colour meanwhile', () => {
    expect(run.page('wrapped').status).toBe('same');
    expect(run.page('wrapped').setAside.map(({ reason }) => reason)).toEqual(Array(4).fill('sliver'));
    expect(run.page('wrapped-and-tinted').status).toBe('changed');
  });
});

describe('max-diff-ratio', () => {
  const run = replayTwins(
    'tolerance',
    {
      small: ({ pick }) => html(square(pick('red', 'blue'))),
      large: ({ pick }) => html('', `body { background: ${pick('red', 'blue')} }`),
      price: ({ pick }) => html(`<p>${pick(1, 7)}00円</p>`),
    },
    { args: ['--max-diff-ratio', '0.01'] },
  );

  it('passes a page below it and fails one above', () => {
    expect(run.page('small')).toMatchObject({ status: 'same', visual: { diffPixels: 100 } });
    expect(run.page('large').status).toBe('changed');
  });
  it('lists what it tolerated, with a crop in the report and a count in the comment', () => {
    const [entry] = run.page('small').setAside;
    expect(entry).toMatchObject({ reason: 'tolerated', summary: '10×10 px in <div>' });
    const png = readFileSync(join(run.out, entry.crops.test));
    expect(PNG.sync.read(png).data.includes(Buffer.from([0, 0, 255, 255]))).toBe(true);
    const section = readFileSync(join(run.out, 'report.html'), 'utf8').split('<section id="set-aside">')[1];
    expect(section).toContain(png.toString('base64'));
    const publication = { name: '', commit: { sha: 'abc', url: 'https://a.example' }, runUrl: 'https://a.example' };
    expect(renderComment(run.report, publication)).toContain('2 differences were set aside (tolerated: 2).');
  });
  it('never hides a changed price', () => expect(run.page('price').status).toBe('changed'));
});

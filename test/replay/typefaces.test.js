// Recorded on a machine with Noto CJK and DejaVu, and with none of the fonts of macOS or Windows.
import { expect, test } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

const TEXT = '<main lang=ja><h1>新茶のご案内</h1><p>八十八夜に摘んだ<b>一番茶</b>です</p></main>';
const fonts =
  (before, after, css = '') =>
  ({ pick }) =>
    html(TEXT, `${css} main { font-family: ${pick(before, after)} }`);
const webFont = (local) => `@font-face { font-family: Brand; src: local("${local}") }`;

const run = replayTwins(
  'typefaces',
  {
    unseen: fonts('"Hiragino Sans", Meiryo', '"Hiragino Mincho ProN", "Yu Mincho"'),
    seen: fonts('"Noto Sans CJK JP"', '"Noto Serif CJK JP"'),
    latinWebFont: fonts('Brand, Meiryo', 'Brand, "Yu Mincho"', webFont('DejaVu Sans')),
    respelt: fonts('"游明朝", "ヒラギノ明朝 ProN", serif', "YuMincho, 'Hiragino Mincho ProN', 'MS PMincho', serif"),
    japaneseWebFont: fonts('Brand, Meiryo', 'Brand, "Yu Mincho"', webFont('Noto Serif CJK JP')),
    english: ({ pick }) => html('<p>New tea</p>', `p { font-family: Arial, ${pick('Meiryo', '"Yu Mincho"')} }`),
  },
  { args: ['--viewports', '480x360'] },
);

test.each(['unseen', 'latinWebFont'])('Gothic → Mincho is told with its rule where no pixel shows it: %s', (name) => {
  const { status, summaries, visual } = run.page(name);
  expect(visual?.diffPixels ?? 0).toBe(0);
  expect({ status, summaries }).toEqual({
    status: 'changed',
    summaries: [expect.stringMatching(/main.*font-family.*Mincho/)],
  });
});

test('where the fonts are installed, it is still told once', () => {
  const { summaries, visual } = run.page('seen');
  expect(visual.diffPixels).toBeGreaterThan(0);
  expect(summaries).toEqual([expect.stringMatching(/main.*font-family.*Serif/)]);
});

test.each(['respelt', 'japaneseWebFont', 'english'])(
  'a font list that no reader sees change is the same: %s',
  (name) => {
    expect(run.page(name).status).toBe('same');
  },
);

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

/** Read only while recording. */
const systemFont = (family) =>
  readFileSync(execFileSync('fc-match', ['--format=%{file}', family], { encoding: 'utf8' }));

const inBrandFont = (css) => ({
  '': ({ pick }) =>
    html(
      '<p>Sencha from Uji</p>',
      `@font-face { font-family: Brand; src: url(brand.ttf) } p { font-family: Brand; ${css(pick)} }`,
    ),
  'brand.ttf': ({ pick }) => ({ type: 'font/ttf', body: systemFont(pick('serif', 'monospace')) }),
});

describe('a font file with other content', () => {
  const run = replayTwins('fonts', {
    alone: inBrandFont(() => ''),
    recoloured: inBrandFont((pick) => `color: ${pick('navy', 'maroon')}`),
  });
  const FONT = 'font file brand.ttf has other content, as in paragraph "Sencha from Uji"';

  it('is named', () => expect(run.page('alone').summaries).toEqual([FONT]));

  it('is named beside a rule that changed the same words', () =>
    expect(run.page('recoloured').summaries).toEqual([FONT, 'p color navy → maroon (recoloured/:1)']));
});

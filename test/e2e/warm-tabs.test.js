import { describe, expect, it } from 'vitest';
import { compareTwins, html, swatch } from '../support/twins.js';

const cached = (colour) => (load) => {
  load.response.setHeader('cache-control', 'max-age=600');
  return swatch(colour);
};

describe('a tab that has shown another page', () => {
  const run = compareTwins(
    {
      _files: { 'small.svg': cached('teal'), 'large.svg': cached('navy'), 'copy.svg': cached('navy') },
      first: ({ pick }) => html(`<p>Sencha</p><img srcset="/_files/${pick('large', 'copy')}.svg">`),
      second: () => html('<p>Sencha</p><img width="60" srcset="/_files/small.svg 1x, /_files/large.svg 2x">'),
    },
    { args: ['--concurrency', '1'] },
  );

  it('picks from `srcset` as a new visitor does, and not the larger file that it has seen', () => {
    expect(run.page('second').status).toBe('same');
    expect(run.page('second').setAside).toBeUndefined();
  });
});

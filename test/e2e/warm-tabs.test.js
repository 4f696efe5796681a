import { describe, expect, it } from 'vitest';
import { SMALL } from '../support/cli.js';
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

describe('a stylesheet that another page has used', () => {
  const sheet = (body) => ({ type: 'text/css', body, headers: { 'cache-control': 'no-store' } });
  const using =
    (body, ...files) =>
    () =>
      html(body) + files.map((file) => `<link rel="stylesheet" href="/_files/${file}.css">`).join('');
  const run = compareTwins(
    {
      _files: {
        'app.css': ({ pick }) =>
          sheet(`@import "part.css"; p { color: ${pick('#036', '#630')} }
          @media (min-width: 1px) { .tag { color: #000 } .tag:hover { color: ${pick('#059', '#c00')} } }`),
        'part.css': ({ pick, request }) =>
          sheet(request.headers.cookie ? `.btn:hover { color: ${pick('#059', '#060')} }` : '.btn { color: #000 }'),
        'extra.css': () => sheet('p { margin: 0 }'),
      },
      first: using('<p>Sencha</p><b class="btn">Buy</b>', 'app'),
      'other-class': using('<p>Sencha</p><b class="tag">New</b>', 'app'),
      'other-import': () => ({
        body: using('<p>Sencha</p><b class="btn">Buy</b>', 'app')(),
        headers: { 'set-cookie': 'a=1; path=/' },
      }),
      'one-more': using('<p>Sencha</p>', 'app', 'extra'),
    },
    { args: ['--concurrency', '1', '--viewports', SMALL] },
  );
  const onHover = (name) => run.page(name).summaries.filter((each) => each.startsWith('on hover'));

  it('is explored for the rules that only this page has elements for', () => {
    expect(onHover('first')).toEqual([]);
    expect(onHover('other-class')).toEqual([expect.stringContaining('.tag:hover color #059 → #c00')]);
  });

  it('is read anew where a file that it imports is another', () => {
    expect(onHover('other-import')).toEqual([expect.stringContaining('.btn:hover color #059 → #060')]);
  });

  it('needs no reload to confirm its change, whatever other stylesheets the page has', () => {
    expect(run.page('one-more').status).toBe('changed');
    expect(run.twins.servers.test.requests.filter(({ url }) => url === '/one-more/')).toHaveLength(1);
  });
});

// Production's page comes from a cache that is nine minutes old.
import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

const AT = '2025-04-01T08:50:00Z';
const time = (words, at = AT) => `<time datetime="${at}">${words}</time>`;
const ago = ({ pick }) => time(`${pick(3, 12)} minutes ago`);
const minutes = ({ pick }, i) => time(`${pick(3, 12) + 9 * i} minutes ago`, `2025-04-01T08:${50 - 9 * i}:00Z`);

describe('a relative time', () => {
  const run = replayTwins('relative-times', {
    'in-a-line': (load) => html(`<p>Restocked ${ago(load)} by <b>Mika</b></p>`),
    column: (load) => html([0, 1, 2].map((i) => `<p>${minutes(load, i)}</p>`).join('')),
    wrapper: ({ pick }) =>
      html(`<meta charset="utf-8"><p data-created="1743497400"><i>${pick('たった今', '9<!-- -->分前')}</i>に入荷</p>`),
    price: (load) => html(`<p>${ago(load)}: ${load.pick(880, 990)} yen</p><!-- ${load.visit} -->`),
    colour: (load) => html(`<p>Restocked ${ago(load)}</p>`, `time { color: ${load.pick('teal', 'crimson')} }`),
    capitals: (load) => html(`<p>Restocked ${ago(load)}</p>`, load.pick('time { text-transform: uppercase }', '')),
    'other-instant': ({ pick }) =>
      html(`<p>Restocked ${pick(time('3 minutes ago'), time('12 minutes ago', '2025-04-01T08:41:00Z'))}</p>`),
  });
  const listed = (name) =>
    (run.page(name).setAside ?? []).flatMap(({ reason, summary }) => (reason === 'relative-time' ? summary : []));

  it.each([
    ['in-a-line', ['"3 minutes ago" → "12 minutes ago"']],
    ['column', [3, 12, 21].map((count) => `"${count} minutes ago" → "${count + 9} minutes ago"`)],
    ['wrapper', ['"たった今" → "9分前"']],
  ])('is listed and does not count, though the words after it move: %s', (name, summaries) => {
    expect(run.page(name).status).toBe('same');
    expect(listed(name)).toEqual(summaries);
  });

  it('leaves the price beside it to count, and is not taken for noise by the reloads', () => {
    expect(run.page('price').edits).toEqual([['changed', '880', '990']]);
    expect(run.page('price').findings).toHaveLength(1);
    expect(listed('price')).toHaveLength(1);
    expect(run.page('price').noise).toBeUndefined();
  });

  it('still has its style compared', () => {
    expect(run.page('colour').summaries).toEqual([expect.stringContaining('color teal → crimson')]);
    expect(run.page('capitals').status).toBe('changed');
  });

  it('counts for another instant', () => {
    expect(run.page('other-instant').edits).toEqual([['changed', '3', '12']]);
    expect(listed('other-instant')).toEqual([]);
  });
});

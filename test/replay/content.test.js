import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { html } from '../support/twins.js';

describe('the content check', () => {
  const run = replayTwins(
    'content',
    {
      timer: {
        '': () =>
          html(
            '<p>月額 <b></b></p>',
            '',
            `setTimeout(async () => { $('b').textContent = await (await fetch('price')).text() }, 3000)`,
          ),
        price: ({ pick }) => ({ body: pick('3,980円', '4,980円'), delay: 200 }),
      },
      fields: ({ pick }) =>
        html(`<p>Tins <input value="${pick(2, 3)}"></p><p>Note <textarea>${pick('Wrap', 'Fold')}</textarea></p>
          <p>Gift <input type="checkbox" ${pick('', 'checked')}></p><p>Key <input type="password" value="${pick('abcd', 'wxyz')}"></p>
          <p>To <select><option>Kyoto</option><option>${pick('Nara', 'Kobe')}</option></select></p>`),
      generated: ({ pick }) =>
        html(`<p data-tax="${pick('税込', '税抜')}">500円</p>`, 'p::after { content: "（" attr(data-tax) "）" }'),
      unseen: ({ side }) =>
        html(`<p>Shown</p><p hidden>${side}</p><p style="visibility: hidden">${side}</p><p style="opacity: 0">${side}</p>
          <p style="position: absolute; left: -9999px">${side}</p><div style="height: 0; overflow: hidden"><p>${side}</p></div>
          <p style="position: absolute; width: 1px; height: 1px; overflow: hidden">${side}</p>
          <p style="position: fixed; top: 0; left: 100%">${side}</p><p class="ad">${side}</p>`),
      escaping: ({ pick }) =>
        html(
          `<div style="height: 0; overflow: hidden"><p style="position: absolute">${pick('Open', 'Shut')}</p></div>`,
        ),
      respelled: ({ pick }) =>
        html(
          pick(
            '<p>SALE ￥３，９８０</p><div><span style="margin: 9px">A</span><span>B</span></div>',
            '<p style="text-transform: uppercase">sale ¥3,980</p><div style="display: flex"><i>A</i><i>B</i></div>',
          ),
        ),
      accordion: ({ pick }) =>
        html(
          ['Shipping', 'Returns']
            .map((name, i) => `<button class="head">${name}</button><p hidden>Within ${i ? pick(7, 8) : 3} days</p>`)
            .join(''),
          '',
          `for (const b of document.querySelectorAll('.head')) b.onclick = () => b.nextElementSibling.toggleAttribute('hidden')`,
        ),
      restyled: ({ pick }) => html('<p>Hello</p>', `p { color: ${pick('red', 'blue')} }`),
    },
    { args: ['--only', 'content', '--ignore', '.ad', '--click', '.head'] },
  );

  it('compares a price that a timer fetches', () => {
    expect(run.page('timer').summaries).toEqual(['production: 3,980円 → test: 4,980円']);
    expect(run.page('timer').content.numbers).toEqual({ removed: ['3,980'], added: ['4,980'] });
    expect(run.report.verdict).toBe('changed');
  });

  it('reads fields and selects, but no password', () => {
    expect(run.page('fields').edits.map(([, before, after]) => `${before} ${after}`)).toEqual([
      '2 3',
      'Wrap Fold',
      '☐ ☑',
      'Nara Kobe',
    ]);
  });

  it('reads what CSS generates', () => expect(run.page('generated').edits).toEqual([['changed', '税込', '税抜']]));
  it('leaves out hidden and ignored text', () => expect(run.page('unseen').status).toBe('same'));
  it('reads text that escapes a collapsed parent', () =>
    expect(run.page('escaping').edits).toEqual([['changed', 'Open', 'Shut']]));
  it('reads text as it is drawn, not as it is written', () => expect(run.page('respelled').edits).toEqual([]));

  it('clicks every match first, and notes a selector without one', () => {
    expect(run.page('accordion').edits).toEqual([['changed', '7', '8']]);
    expect(run.page('restyled').notes).toMatchObject([
      { kind: 'no-match', side: 'both', message: expect.stringContaining('.head') },
    ]);
  });

  it('runs without the visual check', () => {
    expect(run.page('restyled').status).toBe('same');
    expect(run.page('restyled').visual).toBeUndefined();
  });
});

describe('only: numbers', () => {
  const list = (items) => html(`<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`);
  const run = replayTwins(
    'numbers',
    {
      swapped: ({ pick }) => list(pick(['Light 500円', 'Pro 900円'], ['Light 900円', 'Pro 500円'])),
      merged: ({ pick }) => html(`<table><tr><td>Tins${pick('<td>1<td>250', '<td>1250')}</table>`),
      'merged-in-line': ({ pick }) => html(`<p>Tins: ${pick('1 250', '1250')}</p>`),
      'lines-swapped': ({ pick }) => html(pick('<p>Light 100<p>Pro 200', '<p>Pro 200<p>Light 100')),
      'prices-swapped': ({ pick }) => html(pick('<p>Light 100<p>Pro 200', '<p>Light 200<p>Pro 100')),
      'both-swapped': ({ pick }) => html(pick('<p>Light 100<p>Pro 200', '<p>Pro 100<p>Light 200')),
      reordered: ({ pick }) =>
        list(pick(['Light 500円', 'Pro 900円', 'Buy now'], ['Pro 900円', 'Light 500円', 'Order now'])),
    },
    { args: ['--only', 'numbers'] },
  );

  it('fails two swapped prices', () =>
    expect(run.page('swapped').findings.map(({ kind }) => kind)).toEqual(['number', 'number']));
  it.each(['merged', 'merged-in-line', 'prices-swapped', 'both-swapped'])('fails the page %s', (name) =>
    expect(run.page(name).status).toBe('changed'),
  );
  it('passes two lines that only swap places', () =>
    expect(run.page('lines-swapped')).toMatchObject({
      status: 'same',
      content: { numbers: { removed: [], added: [] } },
    }));
  it('lists what it did not check', () =>
    expect(run.page('reordered').setAside.map(({ reason, summary }) => `${reason}: ${summary}`)).toEqual([
      expect.stringMatching(/^unchecked: "(Light 500|Pro 900)円"$/),
      'unchecked: production: Buy → test: Order',
      'unchecked: whatever differs in the pixels',
    ]));
  it('passes a reordered, reworded list', () => expect(run.page('reordered').status).toBe('same'));
});

import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { styled } from '../support/styled-page.js';

const belowBanner = (height) =>
  styled(
    '<div class="banner"></div><footer>Shop</footer>',
    ...[
      ['teal', 'gray'],
      ['purple', 'black'],
    ].map(([banner, ink]) => [
      `.banner { height: 60px; margin-bottom: 38px; background: ${banner} }`,
      `footer { color: ${ink}; background: ${ink === 'gray' ? '#eee' : '#eeeeef'}; height: ${height}px; padding-top: 30px }`,
    ]),
  );

describe('a cause is named in full', () => {
  const run = replayTwins('replaced-rules', {
    divided: styled(
      '<div class="list"><div>Sencha</div><div>Assam</div><div>Rooibos</div></div>',
      ['.list > * + * { border-top: 4px solid red; color: red }'],
      ['.list > :not(:last-child) { border-top: 4px solid blue; color: blue }'],
    ),
    edited: styled('<p>Tin</p>', ['p { color: red }'], ['p { color: blue }']),
    'took-over': styled(
      '<p class="note small">Tin</p>',
      ['.note { color: #222 }', '.note.small { color: red; font-style: italic }'],
      ['.note { color: #333 }', '.note.small { font-style: italic }'],
    ),
    wide: belowBanner(40),
    tall: belowBanner(700),
    clipped: styled(
      '<div class="label">Shop</div>',
      ['.label { line-height: 0.5; font-size: 30px }'],
      ['.label { line-height: 1.5; font-size: 30px; overflow-x: hidden; overflow-y: hidden }'],
    ),
  });
  const propertiesOf = (name) => run.page(name).findings.flatMap(({ style }) => style.properties);

  it('a value that another rule now gives names both rules', () => {
    expect(propertiesOf('divided')).toContainEqual({
      name: 'color',
      before: 'red',
      after: 'blue',
      rules: { before: '.list > * + *', after: '.list > :not(:last-child)' },
    });
  });

  it('a rule that lost its declaration names the one that took over', () => {
    expect(propertiesOf('took-over').map(({ rules }) => rules)).toEqual([{ before: '.note.small', after: '.note' }]);
  });

  it('an edit within one rule names no other', () => {
    expect(propertiesOf('edited')).toEqual([{ name: 'color', before: 'red', after: 'blue' }]);
  });

  it.each(['wide', 'tall'])("a %s element's cause is named beside a neighbour's larger change", (name) => {
    expect(run.page(name).summaries).toContain('footer color gray → black (site.css:2)');
  });

  it('both axes of an overflow are named together', () => {
    const names = propertiesOf('clipped').map(({ name }) => name);
    expect(names.sort()).toEqual(['line-height', 'overflow-x', 'overflow-y']);
  });
});

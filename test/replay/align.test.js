import { describe, expect, it } from 'vitest';
import { replayTwins } from '../support/replay.js';
import { filler, html } from '../support/twins.js';

const notice = (text, height = 60) => `<div style="height: ${height}px; background: gold">${text}</div>`;
const CARDS =
  'p { margin: 0 0 16px; padding: 6px; border: 1px solid #ccc; border-radius: 8px; box-shadow: 0 2px 6px #0004 }';
const kinds = ({ visual }) => visual.regions.map(({ kind }) => kind);

const pages = {
  several: ({ pick }) =>
    html(
      `${filler(2)}${pick('', notice('Closed today'))}${filler(9, 2)}${pick(notice('Old offer', 40), '')}${filler(9, 11)}${pick('', notice('New blend', 30))}${filler(4, 20)}`,
      CARDS,
    ),
  column: ({ pick }) =>
    html(
      `<aside>${filler(6, 50)}</aside><main>${filler(1)}${pick('', notice('Closed in May'))}${filler(24, 1)}</main>`,
      `${CARDS} body { display: flex; gap: 30px } aside { width: 300px; background: #def } main { flex: 1 }`,
    ),
  grown: ({ pick }) =>
    html(
      `<aside style="height: ${pick(128, 300)}px"><p>Hours</p></aside><main>${filler(14)}</main>`,
      'body { display: flex; align-items: start } aside { width: 340px; background: #def }',
    ),
  'grown-by-text': ({ pick }) =>
    html(
      `<aside>${pick('', '<p style="margin: 0 0 148px">New</p>')}<p style="margin: 0">Hours</p></aside><main>${filler(14)}</main>`,
      'body { display: flex; align-items: start } aside { width: 340px; background: #def }',
    ),
  fraction: ({ pick }) =>
    html(`${pick('', notice('Half a pixel', 20.5))}${filler(25)}`, `${CARDS} p { line-height: 1.37 }`),
  'rounded-end': ({ pick }) =>
    html(
      `${pick(notice('Closed at night', 20.4), '')}${filler(20)}<footer>Tea house</footer>`,
      'body { margin: 0 } footer { padding: 20px; border-top: 1px solid }',
    ),
  'change-inside': ({ pick }) =>
    html(
      `${pick('', notice('Closed at noon'))}${filler(9)}<p class="last" style="color: ${pick('#333', '#444')}">Last</p>`,
    ),
  striped: ({ pick }) =>
    html(
      `<table>${pick(['Sencha', 'Matcha', 'Bancha'], ['Sencha', 'Gyokuro', 'Matcha', 'Bancha'])
        .map((name) => `<tr><td>${name}`)
        .join('')}</table>`,
      'tr:nth-child(odd) { background: #eee }',
    ),
  overlaid: ({ pick }) =>
    html(
      `${pick('', notice('Closed on Sunday'))}${filler(30)}<div style="position: fixed; inset: auto 0 0; height: 80px; background: #000c"></div>`,
    ),
  'line-break': ({ pick }) => html(`<p>Open${pick('<br>', ' ')}daily</p>${filler(2)}`),
  reordered: ({ pick }) =>
    html(
      `<ul>${pick(['Sencha', 'Matcha', 'Bancha', 'Hojicha'], ['Matcha', 'Bancha', 'Hojicha', 'Sencha'])
        .map((name) => `<li>${name}</li>`)
        .join('')}</ul>`,
    ),
};

describe('alignment', () => {
  const run = replayTwins('align', pages);

  it('marks each inserted and removed block, and nothing after it', () => {
    expect(run.page('several').summaries).toEqual(['"Old offer"', '"Closed today"', '"New blend"']);
    expect(run.page('several').visual.movedBy).toBe(50);
    expect(kinds(run.page('several')).filter((kind) => kind !== 'changed')).toEqual(['added', 'removed', 'added']);
    expect(run.page('several').visual.diffRatio).toBeLessThan(0.1);
  });

  it.each([
    ['several', [60, 20, 50]],
    ['column', [60]],
    // The first paragraph's margin no longer collapses with the body's.
    ['overlaid', [76]],
    ['grown', undefined],
  ])('tells the report where to set the two pictures of "%s" level', (name, distances) => {
    expect(run.page(name).visual.levels?.map(({ production, test }) => test - production)).toEqual(distances);
  });

  it('follows one column beside a sidebar', () => {
    const { summaries, visual } = run.page('column');
    expect(summaries).toEqual(['"Closed in May"']);
    expect(visual.sizes.test.height - visual.sizes.production.height).toBe(60);
    // The notice, and what the sidebar grew by beside it.
    expect(visual.diffPixels).toBeLessThan(910 * 62 + 300 * 60);
  });

  it.each(['grown', 'grown-by-text'])(
    'marks the whole new area of a box that grew beside a taller one, on the page %s',
    (name) => {
      expect(run.page(name).visual.diffPixels).toBe(340 * 172);
      expect(run.page(name).findings).toHaveLength(1);
    },
  );

  it('lists what only moved as set aside', () =>
    expect(run.page('several').setAside).toMatchObject([
      { reason: 'moved', summary: 'the rest of the page, 50 px lower' },
    ]));

  it('follows a shift by a fraction of a pixel', () => {
    expect(run.page('fraction').summaries).toEqual(['"Half a pixel"']);
    expect(run.page('fraction').visual.diffRatio).toBeLessThan(0.03);
  });

  it('does not take the rounding of the page’s height for a change of its last element', () => {
    expect(run.page('rounded-end').summaries).toEqual(['"Closed at night"']);
  });

  it('still finds a change inside what moved', () =>
    expect(run.page('change-inside').findings.map(({ kind }) => kind)).toEqual(['added', 'style']));
  it.each([
    ['striped', '"Gyokuro"'],
    ['overlaid', '"Closed on Sunday"'],
    ['line-break', 'line break'],
  ])('tells the cause on the page %s, and none of its effects', (name, summary) =>
    expect(run.page(name).summaries).toEqual([summary]),
  );

  it('calls reordered text moved', () =>
    expect(run.page('reordered').findings).toMatchObject([{ kind: 'moved', after: 'Sencha' }]));
});

describe('align: false', () => {
  const run = replayTwins('align-off', { column: pages.column }, { args: ['--align=false'] });

  it('marks all that moved, and still names the cause', () => {
    expect(run.page('column').visual.regions.at(-1)).toMatchObject({ kind: 'changed' });
    expect(Math.max(...run.page('column').visual.regions.map(({ y, height }) => y + height))).toBeGreaterThan(1200);
    expect(run.page('column').summaries).toEqual(['"Closed in May"']);
  });
});

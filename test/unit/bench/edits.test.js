import { PNG } from 'pngjs';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { applyChange } from '../../../bench/mutations/apply.mjs';
import { probeOf } from '../../../bench/mutations/conditions.mjs';
import { growLength, respellColour, shiftColour } from '../../../bench/mutations/edits/values.mjs';
import { GROUPS, KINDS } from '../../../bench/mutations/kinds.mjs';
import { materialOf } from '../../../bench/mutations/material.mjs';
import { randomFrom } from '../../../bench/random.mjs';

const USED = '.card{color:#123;padding:0 1rem!important;border:1px solid red;font-size:90%;display:flex}';
const FILES = {
  '/a/page.html':
    '<title>Plans</title><p class="card wide">料金 &amp; plans &#160;3980</p><p hidden>secret 1</p><img src="../i.png">',
  '/site.css': `/* 色 */${USED}.unused{color:blue}`,
  '/i.png': PNG.sync.write(new PNG({ width: 20, height: 10 })),
};
const site = { read: (path) => Buffer.from(FILES[path]) };
const material = materialOf(site, '/a/page.html', {
  sheets: [{ file: '/site.css', used: [{ start: 7, end: 7 + USED.length }] }],
  texts: ['料金 & plans \u00a03980'],
  classLists: ['card wide'],
  images: ['../i.png'],
});

const draw = (kind) =>
  Array.from({ length: 30 }, (_, seed) => KINDS[kind].make(material, randomFrom(seed))).filter(Boolean);
const edited = ({ change }) => applyChange(change, site.read(change.file));

test.each(Object.keys(GROUPS.resting))('a seed always gives the same %s edit, which changes its file', (kind) => {
  const edits = draw(kind);
  expect(edits.length).toBeGreaterThan(0);
  expect(draw(kind)).toEqual(edits);
  for (const edit of edits) expect(edited(edit).equals(site.read(edit.change.file))).toBe(false);
});

test.each(['word', 'digit', 'japanese'])('a %s edit spares hidden text and character references', (kind) => {
  for (const edit of draw(kind)) {
    expect(edited(edit).toString()).toMatch(/^<title>Plans<.* &amp; .*&#160;.*<p hidden>secret 1</);
  }
});

test.each(['colour', 'spacing', 'border', 'font', 'layout', 'declaration'])(
  'a %s edit touches the one declaration that it names',
  (kind) => {
    const declarations = (css) => postcss.parse(css).nodes.flatMap((rule) => rule.nodes ?? []);
    const spell = ({ prop, value, important }) => `${prop}:${value}:${important}`;
    for (const edit of draw(kind)) {
      const after = declarations(edited(edit).toString()).map(spell);
      const gone = declarations(FILES['/site.css']).filter((declaration) => !after.includes(spell(declaration)));
      expect(gone.map(({ parent, prop }) => ({ selectors: parent.selectors, property: prop }))).toEqual([edit.cause]);
      expect(edit.cause.selectors).toEqual(['.card']);
    }
  },
);

test('a deleted rule and a dropped class are ones that style the page', () => {
  expect(edited(draw('rule')[0]).toString()).toBe('/* 色 */.unused{color:blue}');
  for (const edit of draw('class')) expect(edited(edit).toString()).toContain('<p class="wide">');
});

test('colours and lengths change by the step asked for', () => {
  expect(shiftColour('1px solid #f00', 3)).toBe('1px solid #fc0303');
  expect(respellColour('white')).toBe('rgb(255, 255, 255)');
  expect(growLength({ property: 'margin', value: '.5rem auto' }, 1, randomFrom(1))).toBe('0.5625rem auto');
  expect(growLength({ property: 'border', value: 'solid #333' }, 1, randomFrom(1))).toBeUndefined();
});

test.each([
  ['resting', 200],
  ['conditional', 100],
  ['markup', 50],
])('a run has enough visible %s edits: %i', (group, least) => {
  expect(Object.values(GROUPS[group]).reduce((sum, { visible }) => sum + visible, 0)).toBeGreaterThanOrEqual(least);
});

test.each([
  ['h1:hover > a.link', 'h1 > a.link', [{ state: 'hover', on: 'h1' }]],
  ['.btn:not(:disabled):active', '.btn:not(:disabled)', [{ state: 'active', on: '.btn:not(:disabled)' }]],
  ['.box:checked~.label::before', '.box~.label', [{ state: 'checked', on: '.box' }]],
  ['nav :focus-visible', 'nav :is(*)', [{ state: 'focus-visible', on: 'nav :is(*)' }]],
  ['.table-hover td', '.table-hover td', []],
])('the judge knows what %s styles, and what to put in which state', (selector, subject, steps) => {
  expect(probeOf(selector)).toMatchObject({ subject, steps });
});

test('a moved breakpoint changes only the query, and is judged between its two places', () => {
  const css = (width) => `p{margin:0}@media (max-width:${width}px){.card{padding:0}}`;
  const files = { '/': '<p class="card">', '/site.css': css(600) };
  const survey = { sheets: [{ file: '/site.css', used: [] }], texts: [], classLists: [], images: [] };
  const narrow = { ...materialOf({ read: (path) => Buffer.from(files[path]) }, '/', survey), live: new Set(['.card']) };
  const { change, cause, trial } = KINDS.breakpoint.make(narrow, randomFrom(1));
  expect(applyChange(change, Buffer.from(css(600))).toString()).toBe(css(cause.breakpoints[1]));
  expect(trial.widths).toEqual([(600 + cause.breakpoints[1]) / 2]);
});

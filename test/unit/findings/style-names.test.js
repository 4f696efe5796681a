import { expect, test } from 'vitest';
import { spelledLike } from '../../../src/findings/colours.ts';
import { searchableName, subjectOf } from '../../../src/findings/styles/class-names.ts';

const TAB = ['MuiButtonBase-root', 'MuiTab-root', 'MuiTab-textColorPrimary', 'css-1q2h7u5'];

test.each([
  ['.tile.is-ancestor:not(.is-child)', '.tile'],
  ['.title:not(.is-spaced) + .subtitle', '.subtitle'],
  ['.menu:is(.a, .b) > a.link::before', '.link'],
  ['.lg\\:flex', '.lg:flex'],
  ['.css-1q2h7u5', '.MuiTab-root'],
  ['.table td', undefined],
  ['.input, .select', undefined],
  ['a[href$=".pdf"]', undefined],
])('%s styles %s', (selector, subject) => {
  expect(subjectOf(selector, { ofOwner: TAB })).toBe(subject);
});

test.each([
  [TAB, '.MuiTab-root'],
  [['MuiTypography-root', 'MuiTypography-inherit', 'MuiLink-root', 'MuiLink-underlineAlways'], '.MuiLink-root'],
  [['card', 'mt-2', 'css-1q2h7u5'], '.card'],
])('a generated rule on %j is found under %s', (ofOwner, name) => {
  expect(searchableName('.css-1q2h7u5', { ofOwner })).toBe(name);
});

test.each([
  ['#4f46e5', 'oklch(0.511 0.262 276.966)', '#4f39f6'],
  ['0 0 1px #000', '0 0 1px color(srgb 1 0 0 / 0.5)', '0 0 1px #ff000080'],
  ['oklch(0.5 0.2 270)', 'oklch(0.511 0.262 276.966)', 'oklch(0.511 0.262 276.966)'],
  ['#000', 'oklch(from red l c h)', 'oklch(from red l c h)'],
])('beside %s, %s is shown as %s', (other, value, shown) => {
  expect(spelledLike(other, value)).toBe(shown);
});

import type { Glyph } from '../../model/snapshot.ts';
import { ancestorsOf } from '../tree.ts';
import { domNodes } from './node-keys.ts';
import { placed, viewportBox } from './page-box.ts';

const TEXT_LOOK = [
  'font-family',
  'font-size',
  'font-weight',
  'font-style',
  'font-stretch',
  'font-variant',
  'font-feature-settings',
  'font-variation-settings',
  '-webkit-text-fill-color',
  '-webkit-text-stroke',
  'text-shadow',
  'text-emphasis',
];

/** What ancestors add to the look of text: lines through it, colour behind it, translucency. */
function surroundings(element: Element): string[] {
  return [element, ...ancestorsOf(element)].flatMap((each) => {
    const style = getComputedStyle(each);
    return [
      style.textDecorationLine === 'none' ? '' : style.textDecoration,
      style.opacity === '1' ? '' : style.opacity,
      style.filter === 'none' ? '' : style.filter,
      style.display === 'inline' && style.backgroundColor !== 'rgba(0, 0, 0, 0)' ? style.backgroundColor : '',
    ].filter(Boolean);
  });
}

/** The characters of these runs of text, spaces left out. */
export function readGlyphs(keys: number[]): Glyph[][] {
  const viewport = viewportBox();
  const range = document.createRange();
  return keys.map((key) => {
    const text = domNodes[key];
    if (!(text instanceof Text)) return [];
    const element = text.parentElement ?? (text.parentNode as ShadowRoot).host;
    const style = getComputedStyle(element);
    const look = [...TEXT_LOOK.map((name) => style.getPropertyValue(name)), ...surroundings(element)].join('|');
    return [...text.data.matchAll(/\S/gu)].map(({ 0: character, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + character.length);
      return { character, look, ...placed(range.getBoundingClientRect(), viewport) };
    });
  });
}

// Names an element as a person looking at the page would.
import { isLastingName, selectorOf } from '../compare/selector.ts';
import type { Tree } from '../compare/tree.ts';
import { shorten } from './shorten.ts';

const MAX_WORDS = 30;

export const NOUNS: [RegExp, string][] = [
  [/^a$/, 'link'],
  [/^h[1-6]$/, 'heading'],
  [/^(img|picture)$/, 'image'],
  [/^svg$/, 'drawing'],
  [/^(input|textarea|select)$/, 'field'],
  [/^p$/, 'paragraph'],
  [/^li$/, 'list item'],
  [/^[uod]l$/, 'list'],
  [/^t[dh]$/, 'cell'],
  [/^tr$/, 'row'],
  [/^nav$/, 'navigation'],
  [/^hr$/, 'rule'],
  [/^br$/, 'line break'],
  [/^iframe$/, 'frame'],
  [/^(html|body)$/, 'page'],
  [/^(button|canvas|video|table|form|header|footer|label|code)$/, ''],
];

function wordsIn(tree: Tree, node: number): string {
  let words = '';
  for (let each = node; each < tree.end(node) && words.length <= MAX_WORDS; each++) {
    const { text, gap } = tree.at(each);
    if (text && words && gap === '\n') break;
    if (text) words += (words && gap ? ' ' : '') + text;
  }
  return words;
}

/** Such as `button "Add to cart"`, `canvas #sales` or `.card "Monthly plan"`. */
export function elementName(tree: Tree, index: number): string {
  const node = tree.element(index);
  const { tag, id, classes, label, resource } = tree.at(node);
  const known = NOUNS.find(([pattern]) => pattern.test(tag));
  const noun = known && (known[1] || tag);
  if (noun === 'page') return noun;
  const className = classes?.find(isLastingName);
  const handle = id && isLastingName(id) ? `#${id}` : className && `.${className}`;
  const file = resource?.url?.startsWith('http') ? resource.url.replace(/[?#].*/, '').replace(/^.*\//, '') : undefined;
  const words = wordsIn(tree, node) || label || file;
  return [noun ?? handle ?? `<${tag}>`, words ? `"${shorten(words, MAX_WORDS)}"` : noun && handle]
    .filter(Boolean)
    .join(' ');
}

/** How a finding points at an element. */
export const placeOf = (tree: Tree, node: number) => ({
  element: elementName(tree, node),
  selector: selectorOf(tree, node),
});

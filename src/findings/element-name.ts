// Names an element as a person looking at the page would.
import { isLastingName, selectorOf } from '../compare/selector.ts';
import type { Tree } from '../compare/tree.ts';
import { asMessage, type ChoiceIn, type Message, say } from '../messages/message.ts';
import { shorten } from './shorten.ts';

const MAX_WORDS = 30;

const NOUNS: [RegExp, ChoiceIn<'noun'>][] = [
  [/^a$/, 'link'],
  [/^h[1-6]$/, 'heading'],
  [/^(img|picture)$/, 'image'],
  [/^svg$/, 'drawing'],
  [/^(input|textarea|select)$/, 'field'],
  [/^p$/, 'paragraph'],
  [/^li$/, 'list-item'],
  [/^[uod]l$/, 'list'],
  [/^t[dh]$/, 'cell'],
  [/^tr$/, 'row'],
  [/^nav$/, 'navigation'],
  [/^hr$/, 'rule'],
  [/^br$/, 'line-break'],
  [/^iframe$/, 'frame'],
  [/^(html|body)$/, 'page'],
];
const OWN_NOUNS = ['button', 'canvas', 'video', 'table', 'form', 'header', 'footer', 'label', 'code'] as const;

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
export function elementName(tree: Tree, index: number): Message {
  const node = tree.element(index);
  const { tag, id, classes, label, resource } = tree.at(node);
  const noun = NOUNS.find(([pattern]) => pattern.test(tag))?.[1] ?? OWN_NOUNS.find((each) => each === tag);
  if (noun === 'page') return say('noun.page');
  const className = classes?.find(isLastingName);
  const handle = id && isLastingName(id) ? `#${id}` : className && `.${className}`;
  const file = resource?.url?.startsWith('http') ? resource.url.replace(/[?#].*/, '').replace(/^.*\//, '') : undefined;
  const words = wordsIn(tree, node) || label || file;
  const name = noun ? say(`noun.${noun}`) : (handle ?? `<${tag}>`);
  if (words) return say('element.with-words', { name, words: shorten(words, MAX_WORDS) });
  return noun && handle ? say('element.with-handle', { noun, handle }) : asMessage(name);
}

/** How a finding points at an element. */
export const placeOf = (tree: Tree, node: number) => ({
  element: elementName(tree, node),
  selector: selectorOf(tree, node),
});

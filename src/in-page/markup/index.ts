import { domNodes, keyOf, partsOfNodes } from '../read/node-keys.ts';
import { queryAll } from '../tree.ts';
import { readFields } from './fields.ts';
import { hasHead, readHead, readJsonLd } from './head.ts';
import { treeDigest } from './tree-digest.ts';

export const readMarkup = () => ({
  head: hasHead() ? readHead() : undefined,
  jsonLd: readJsonLd(),
  fields: readFields(),
  digest: treeDigest(),
});

/** By key, with nothing in the place of a text. */
export const keyedElements = () =>
  domNodes.map((node, key) => (node instanceof Element && !partsOfNodes[key] ? node : null));

/** What the browser's accessibility tree leaves unsaid. */
export const readBesideTree = () => ({
  concealed: queryAll('[aria-hidden=true i], [inert]').map((element) => keyOf(element)),
  tabIndexes: queryAll('[tabindex]').map((element): [number, number] => [keyOf(element), element.tabIndex]),
  hasModal: queryAll(':modal').length > 0,
});

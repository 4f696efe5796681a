import { queryAll } from '../tree.ts';
import type { Setup, Stabiliser } from './stabiliser.ts';

const literal = (text: string) => text.replace(/[^\w]/g, '\\$&');

/** Spells the test host as production's. Both sides get this, so text that names the test host on both stays equal. */
export function hostRewriter({ hosts }: Setup): (text: string) => string {
  if (!hosts.length) return (text) => text;
  const replacements = new Map(hosts);
  const pattern = new RegExp(`(?<=^|[^\\w-]|%2F)(?:${hosts.map(([test]) => literal(test)).join('|')})(?![\\w-])`, 'g');
  return (text) => text.replace(pattern, (found) => replacements.get(found) ?? found);
}

export const rewriteOwnHost: Stabiliser = (roots, setup) => {
  const rewrite = hostRewriter(setup);
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      const text = rewrite(node.data);
      if (text !== node.data && !node.parentElement?.matches('script, style')) node.data = text;
    }
  }
  for (const field of queryAll<HTMLInputElement>('input:not([type=file i]), textarea', roots)) {
    for (const name of ['value', 'placeholder'] as const) {
      const text = rewrite(field[name]);
      if (text !== field[name]) field[name] = text;
    }
  }
};

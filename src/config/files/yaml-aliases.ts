// Checks the aliases of a YAML document before they are written out: a few lines can stand for billions of values.
import { type Alias, type Document, isAlias, isCollection, isPair, type Node, visit } from 'yaml';

const MOST_ALIASES = 10_000;
const MOST_VALUES = 200_000;

export type AliasFault = 'unknown' | 'circular' | 'tooMany';

export const TOO_MANY_ALIASES =
  'a file may have up to 10,000 references (*name), which may stand for up to 200,000 values in all. Use fewer, and do not nest them.';

export function firstBadAlias(document: Document): { alias: Alias; fault: AliasFault } | undefined {
  const anchors = new Map<string, Node>();
  const sizes = new Map<unknown, number>();
  const sizeOf = (node: unknown): number => {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (!isCollection(node)) return sizes.get(node) ?? 1;
    return (node.items as unknown[]).reduce<number>((sum, item) => sum + sizeOf(item), 1);
  };
  let values = 0;
  let found: ReturnType<typeof firstBadAlias>;
  visit(document, {
    Node(_, node, ancestors) {
      if (!isAlias(node)) {
        if (node.anchor) anchors.set(node.anchor, node);
        return undefined;
      }
      const source = anchors.get(node.source);
      if (!source || ancestors.includes(source)) found = { alias: node, fault: source ? 'circular' : 'unknown' };
      else {
        const size = sizeOf(source);
        sizes.set(node, size);
        values += size;
        if (sizes.size > MOST_ALIASES || values > MOST_VALUES) found = { alias: node, fault: 'tooMany' };
      }
      return found && visit.BREAK;
    },
  });
  return found;
}

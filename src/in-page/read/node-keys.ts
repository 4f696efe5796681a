// Numbers the nodes of a frame, so that the outside can name one however the page has been edited since.

/** By key. For field and generated text, the element. */
export const domNodes: Node[] = [];

/** By key: `::before`, `::after`, or the number of a field's line. */
export const partsOfNodes: string[] = [];

const keys = new Map<string, WeakMap<Node, number>>();

/** `part` tells apart the runs of text that an element shows without text nodes. */
export function keyOf(node: Node, part = ''): number {
  const known = keys.get(part) ?? new WeakMap<Node, number>();
  const key = known.get(node) ?? domNodes.push(node) - 1;
  partsOfNodes[key] = part;
  keys.set(part, known.set(node, key));
  return key;
}

/** A text node gets its key when a snapshot finds it in sight. */
export const hasKey = (node: Node) => !!keys.get('')?.has(node);

// Ways to walk a snapshot's nodes, which are listed in document order.
import { type NodeKey, type PageNode, type Snapshot, TEXT } from '../model/snapshot.ts';

export class Tree {
  readonly nodes: PageNode[];
  /** For each node, the index just past its last descendant. */
  private readonly ends: Int32Array;
  private byKey?: Map<NodeKey, number>;

  constructor(readonly snapshot: Snapshot) {
    this.nodes = snapshot.nodes;
    this.ends = new Int32Array(this.nodes.length);
    for (let index = this.nodes.length - 1; index >= 0; index--) {
      const end = Math.max(this.end(index), index + 1);
      const { parent } = this.at(index);
      this.ends[index] = end;
      if (parent >= 0) this.ends[parent] = Math.max(this.end(parent), end);
    }
  }

  at(index: number): PageNode {
    const node = this.nodes[index];
    if (!node) throw new RangeError(`No node ${index}`);
    return node;
  }

  indexOf(key: NodeKey): number | undefined {
    this.byKey ??= new Map(this.nodes.map((node, index) => [node.key, index]));
    return this.byKey.get(key);
  }

  keysOf(indexes: number[]): NodeKey[] {
    return indexes.map((index) => this.at(index).key);
  }

  end(index: number): number {
    return this.ends[index] ?? 0;
  }

  isText(index: number): boolean {
    return this.at(index).tag === TEXT;
  }

  isInSight(index: number): boolean {
    const { hidden, box } = this.at(index);
    return !hidden && box.width > 1 && box.height > 1;
  }

  /** The node itself, or for text the element that it is in. */
  element(index: number): number {
    return this.isText(index) ? this.at(index).parent : index;
  }

  /** True for the node itself too. */
  contains(outer: number, inner: number): boolean {
    return outer <= inner && inner < this.end(outer);
  }

  /** From the node itself up to the root. */
  lineage(index: number): number[] {
    const chain: number[] = [];
    for (let each = index; each >= 0; each = this.at(each).parent) chain.push(each);
    return chain;
  }

  /** The node itself and all below it. */
  subtree(index: number): number[] {
    return Array.from({ length: this.end(index) - index }, (_, i) => index + i);
  }

  children(index: number): number[] {
    const children: number[] = [];
    for (let child = index + 1; child < this.end(index); child = this.end(child)) children.push(child);
    return children;
  }

  commonAncestor(a: number, b: number): number {
    return this.lineage(a).find((each) => this.contains(each, b)) ?? 0;
  }

  /** The nearest element, from the node itself upwards, that is not inline. */
  block(index: number): number {
    return this.lineage(this.element(index)).find((each) => !this.at(each).inline) ?? 0;
  }
}

// What the class lists say about a rule: which class brought or lost it, and what to call a generated one.
import { isLastingName } from '../../compare/selector.ts';
import type { Tree } from '../../compare/tree.ts';
import { nearest } from '../../config/values/nearest.ts';
import type { Message, Text } from '../../messages/message.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, otherSide, type Side } from '../../model/sides.ts';
import { unhashed } from './style-key.ts';

export interface Classes {
  /** Of the element that the rule is on, on the test side. */
  ofOwner: string[];
  /** Those that only one side has, on the element or above it. */
  ownAbove: Both<string[]>;
}

export function classesOf(trees: Both<Tree>, nodes: Both<number>, owner: number): Classes {
  const all = both((side) => trees[side].lineage(nodes[side]).flatMap((node) => trees[side].at(node).classes ?? []));
  return {
    ofOwner: trees.test.at(owner).classes ?? [],
    ownAbove: both((side) => all[side].filter((name) => !all[otherSide(side)].includes(name))),
  };
}

const unescaped = (name: string) =>
  name.replace(
    /\\(?:([\da-f]{1,5}) ?|(.))/gi,
    (_, code, plain) => plain ?? String.fromCodePoint(Number.parseInt(code, 16)),
  );

const classesIn = (selector: string) =>
  [...selector.matchAll(/\.((?:\\[\da-f]{1,5} ?|\\.|[\w\u0080-\uffff-])+)/gi)].map(([, name = '']) => unescaped(name));

/** The class of the selector that only `side` has, and the one that the other side has in its place. */
export function classChangeOf(selector: string, side: Side, { ownAbove }: Classes): Partial<Both<string>> {
  const own = classesIn(selector).find((name) => ownAbove[side].includes(name));
  if (!own) return {};
  const others = ownAbove[otherSide(side)];
  const isOnlyChange = ownAbove[side].length === 1 && others.length === 1;
  return { [side]: own, [otherSide(side)]: isOnlyChange ? others[0] : nearest(own, others) };
}

const isGenerated = (name: string) => /^[\w-]+$/.test(name) && (!isLastingName(name) || unhashed(name) !== name);

const blockOf = (name: string) => name.replace(/(?<=.)[-_].*/, '');

/** A tab has the classes of a plain button too, but more of its own, and later. */
function componentAmong(classes: string[]): string | undefined {
  const written = classes.filter((name) => !isGenerated(name));
  const blocks = [...groupBy(written, blockOf).values()].filter((names) => names.length > 1);
  return blocks.sort((a, b) => a.length - b.length).at(-1)?.[0] ?? written[0];
}

/** The first class of the elements that the selector styles, or what to call a generated one. */
export function subjectOf(selector: string, { ofOwner }: Classes): string | undefined {
  const compounds = selector.replace(/\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]/g, '');
  if (/(?<!\\),/.test(compounds)) return undefined;
  const [own] = classesIn(compounds.split(/(?<!\\)[ >+~]/).at(-1) ?? '');
  const name = own && isGenerated(own) ? componentAmong(ofOwner) : own;
  return name && `.${name}`;
}

/** Nothing if the selector has a name that can be found in the source. */
export function searchableName(selector: string, { ofOwner }: Classes, element: Message): Text | undefined {
  const names = classesIn(selector);
  // A CSS module's name holds the one that its author wrote.
  if (!names.length || !names.every((name) => isGenerated(name) && !name.includes('_'))) return undefined;
  const written = componentAmong(ofOwner);
  return written ? `.${written}` : element;
}

// Writes a short CSS selector that finds one element of a snapshot.
import type { PageNode } from '../model/snapshot.ts';
import type { Tree } from './tree.ts';

const MAX_STEPS = 8;

/** Leaves out names that a build or a request made up, and those that would need escaping. */
export const isLastingName = (name: string) =>
  /^[a-z_][\w-]*$/i.test(name) && !/\d{4}|^(css|sc|jsx|svelte)-|(?=[\da-f]*\d)[\da-f]{6}|__(?=\w*\d)\w{5}$/i.test(name);

interface Step {
  text: string;
  matches(node: PageNode): boolean;
}

function stepFor(own: PageNode, byPlace: boolean): Step {
  if (own.id && isLastingName(own.id)) return { text: `#${own.id}`, matches: (node) => node.id === own.id };
  const classes = (own.classes ?? []).filter(isLastingName).slice(0, 2);
  const nth = byPlace ? own.nth : undefined;
  return {
    text: own.tag + classes.map((name) => `.${name}`).join('') + (nth ? `:nth-of-type(${nth})` : ''),
    matches: (node) =>
      node.tag === own.tag &&
      classes.every((name) => node.classes?.includes(name)) &&
      (!nth || (node.nth ?? 1) === nth),
  };
}

/** Within a frame or a shadow tree the selector starts there, which is how `ignore` applies it. */
export function selectorOf(tree: Tree, index: number): string {
  const steps: string[] = [];
  let current = tree.element(index);
  // Each element that the selector so far matches, as its ancestor at the current step.
  let rivals = tree.nodes.map((_, i) => i);
  while (current >= 0 && steps.length < MAX_STEPS) {
    const node = tree.at(current);
    const loose = stepFor(node, false);
    const hasTwin = rivals.some((i) => i !== current && tree.at(i).parent === node.parent && loose.matches(tree.at(i)));
    const step = hasTwin ? stepFor(node, true) : loose;
    steps.unshift(step.text);
    rivals = rivals.filter((i) => step.matches(tree.at(i)));
    if (rivals.length <= 1 || node.enclosed) break;
    rivals = rivals.map((i) => tree.at(i).parent).filter((i) => i >= 0);
    current = node.parent;
  }
  return steps.join(' > ');
}

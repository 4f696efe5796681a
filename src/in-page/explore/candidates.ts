// Rules out the selectors that match nothing in any state, which is most, and far quicker than parsing them.
import type { Root } from '../tree.ts';

/** Keeps the punctuation in a class such as `w-1/2` from being read as a selector's. */
export const withoutPunctuation = (name: string) =>
  name.toLowerCase().replace(/[^\w\u0080-\uffff-]/g, (sign) => String.fromCharCode(0xe000 + sign.charCodeAt(0)));

/** Whether the page has all the classes that some selector of the list names. */
export function mayMatch(list: string, classes: Set<string>): boolean {
  if (/\\[\da-f]/i.test(list)) return true;
  let outer = list.replace(/\\(.)/g, (_, sign) => withoutPunctuation(sign)).replace(/"[^"]*"|\[[^\]"]*\]/g, '');
  for (let before = ''; before !== outer; ) [before, outer] = [outer, outer.replace(/\([^()]*\)/g, '')];
  return outer
    .toLowerCase()
    .split(',')
    .some((selector) => (selector.match(/(?<=\.)[\w\u0080-\uffff-]+/g) ?? []).every((name) => classes.has(name)));
}

/** With no bracket or escape, each comma parts two selectors and each colon starts a name. */
const IS_PLAIN = /^[^\\[(]*$/;
const CLASS = /\.[\w\u0080-\uffff-]+/g;

/** The selectors of a list, or the list itself, that are worth parsing. `classes` are without punctuation. */
export function candidatesIn(list: string, root: Root, classes: Set<string>): string[] {
  if (!IS_PLAIN.test(list))
    return mayMatch(list, classes) && (/:|\[disabled/.test(list) || root.querySelector(list)) ? [list] : [];
  const mayBeThere = (selector: string) =>
    (selector.toLowerCase().match(CLASS) ?? []).every((name) => classes.has(name.slice(1))) &&
    (selector.includes(':host') || root.querySelector(selector.replace(/::?[\w-]+/g, ':is(*)')));
  return list.split(', ').filter(mayBeThere);
}

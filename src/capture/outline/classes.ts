// Rules out the selectors that match nothing in any state, which is most, and far quicker than parsing them.

/** Keeps the punctuation in a class such as `w-1/2` from being read as a selector's. */
export const withoutPunctuation = (name: string) =>
  name.toLowerCase().replace(/[^\w\u0080-\uffff-]/g, (sign) => String.fromCharCode(0xe000 + sign.charCodeAt(0)));

/** For each selector of the list, classes without which it cannot match. They are without punctuation. */
export function classesNamedBy(list: string): string[][] {
  if (/\\[\da-f]/i.test(list)) return [[]];
  let outer = list.replace(/\\(.)/g, (_, sign) => withoutPunctuation(sign)).replace(/"[^"]*"|\[[^\]"]*\]/g, '');
  for (let before = ''; before !== outer; ) [before, outer] = [outer, outer.replace(/\([^()]*\)/g, '')];
  return outer
    .toLowerCase()
    .split(',')
    .map((selector) => selector.match(/(?<=\.)[\w\u0080-\uffff-]+/g) ?? []);
}

export const mayMatch = (named: string[][], classes: Set<string>) =>
  named.some((names) => names.every((name) => classes.has(name)));

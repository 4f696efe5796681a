// What the checks of the accessibility tree share.
import { type Message, say } from '../../messages/message.ts';
import { type Both, both } from '../../model/sides.ts';
import { ofKind } from '../difference.ts';
import type { Tree } from '../tree.ts';
import { type AccessiblePairs, type Placed, pairAccessible } from './accessible-pairs.ts';
import type { MarkupChange, MarkupCheck, MarkupSides } from './check.ts';

const LANDMARK = /^(banner|navigation|main|complementary|contentinfo|search|region|form)$/;
const LONGEST_NAME = 40;
/** Of what varies in one of these ways, the two sides show different things. */
const OTHER_THING = new Set(['picture', 'presence']);

const known = new WeakMap<MarkupSides, AccessiblePairs>();

/** A dialog that blocks the page on one side alone is a finding, and leaves nothing to hold against the other. */
export const onAccessiblePairs =
  (check: (paired: AccessiblePairs, sides: MarkupSides) => MarkupChange[]): MarkupCheck =>
  (sides) => {
    const { accessibility, shown } = sides;
    if (!accessibility || !accessibility.production.hasModal !== !accessibility.test.hasModal) return [];
    const varied = ofKind(shown.differences ?? [], 'varied').filter(({ aspect }) => OTHER_THING.has(aspect));
    const noisy = both((side) => new Set(varied.filter((each) => each.side === side).map(({ key }) => key)));
    const paired = known.get(sides) ?? pairAccessible(shown.layout.matching, accessibility, noisy);
    known.set(sides, paired);
    return check(paired, sides);
  };

export function excerpt(text: string): string {
  const characters = [...text.slice(0, 4 * LONGEST_NAME)];
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME - 1).join('')}…` : text;
}

export const wordsIn = (tree: Tree, index: number) =>
  tree
    .subtree(index)
    .flatMap((each) => tree.at(each).text ?? [])
    .join(' ');

/** Roles keep their names in ARIA, which is what a developer searches the templates for. */
export function called({ role, name, side, index }: Placed, { shown, spelling }: MarkupSides): Message {
  // A landmark's words differ from page to page.
  const words =
    name || (/^(generic|list|table|article|alert|status)$/.test(role) ? wordsIn(shown.trees[side], index) : '');
  const noun =
    role === 'generic' ? say('markup.element') : say(LANDMARK.test(role) ? 'markup.landmark' : 'markup.role', { role });
  return words ? say('element.with-words', { name: noun, words: excerpt(spelling.plain(words)) }) : noun;
}

export const about = (
  nodes: Both<Placed | undefined>,
  aspect: string,
): Pick<MarkupChange, 'kind' | 'places' | 'node'> => {
  const { side, index } = (nodes.test ?? nodes.production) as Placed;
  return {
    kind: 'accessibility',
    places: both((each) => nodes[each] && `${nodes[each].key} ${aspect}`),
    node: [side, index],
  };
};

// Accessible names, which `alt`, labels and ARIA all come to.
import { say } from '../../messages/message.ts';
import { type Both, both, otherSide, SIDES } from '../../model/sides.ts';
import { about, called, onAccessiblePairs } from './accessible.ts';
import { type Placed, plainName } from './accessible-pairs.ts';
import type { MarkupChange } from './check.ts';

const FIELD = /^(textbox|searchbox|combobox|listbox|checkbox|radio|switch|slider|spinbutton)$/;

/** Japanese and Chinese have no spaces, so each character stands for a word. */
const wordsOf = (name: string) =>
  (name.match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+|\p{N}+|\S/gu) ?? []).map(plainName);

/** Whether all that one name has and the other lacks is among what is `told` of that side. */
function differOnlyIn(names: Both<string>, told: Both<string>): boolean {
  const words = both((side) => wordsOf(names[side]));
  const own = both((side) => words[side].filter((word) => !words[otherSide(side)].includes(word)));
  return (
    SIDES.some((side) => told[side]) && SIDES.every((side) => own[side].every((word) => told[side].includes(word)))
  );
}

export const names = onAccessiblePairs(({ pairs, left }, sides) => {
  const { shown, spelling } = sides;
  const { trees, content } = shown;
  const namesOf = (nodes: Both<Placed>) => both((side) => spelling.plain(nodes[side].name));
  const differing = pairs.filter((nodes) => {
    const { production, test } = namesOf(nodes);
    return plainName(production) !== plainName(test);
  });
  const changedText = both((side) =>
    plainName(
      content.changes.map(({ change }) => change[side === 'test' ? 'after' : 'before'] ?? '').join('|'),
    ).replace(/^\|+$/, ''),
  );
  const toldApart = both((side) => [...left[side], ...differing.map((nodes) => nodes[side])]);

  return differing.flatMap((nodes): MarkupChange[] => {
    const { production, test } = nodes;
    const values = namesOf(nodes);
    if (production.role !== test.role && !(production.name && test.name)) return [];
    const isOwnContent = !production.isAuthored && !test.isAuthored;
    if (isOwnContent && (production.held?.from !== test.held?.from || production.held?.to !== test.held?.to)) return [];
    // A link is named by the image in it, whose `alt` is told once.
    const told = both((side) => {
      const inner = toldApart[side].filter(
        ({ index }) => index !== nodes[side].index && trees[side].contains(nodes[side].index, index),
      );
      return changedText[side] + plainName(inner.map(({ name }) => name).join(''));
    });
    const followsText = isOwnContent || (production.isAuthored && test.isAuthored);
    if (followsText && differOnlyIn(values, told)) return [];
    // A picture that is replaced is a finding, and its `alt` is expected to follow.
    const files = both((side) => trees[side].at(nodes[side].index).resource?.digest);
    if (production.name && test.name && files.production !== files.test && shown.visual) return [];

    const element = called(production.name ? production : test, sides);
    const aspect = production.role === 'image' ? 'alt' : FIELD.test(production.role) ? 'label' : 'name';
    return [
      {
        ...about(nodes, 'name'),
        subject: say(`markup.${aspect}-of`, { element }),
        values: both((side) => values[side] || undefined),
      },
    ];
  });
});

// Which element of one side's outline is which of the other's, hidden ones too.
import type { Outline, OutlinedElement } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { Matching } from '../layout/matching.ts';
import { commonSubsequence } from '../sequence.ts';
import type { Tree } from '../tree.ts';

/** Indexes into the outlines. One side may lack the element. */
export type Counterpart = Partial<Both<number>>;

/** From the surest way to tell that two are one. */
const LIKENESSES: ((element: OutlinedElement) => string)[] = [
  ({ label, content }) => `${label} ${content}`,
  ({ tag, content }) => `${tag} ${content}`,
  ({ tag }) => tag,
];

/** By element, whether anything of it can be seen. Text that is only for screen readers cannot. */
export function shownIn({ elements }: Outline, tree: Tree): boolean[] {
  const shown = tree.nodes.map((_, node) => tree.isInSight(node));
  for (let node = shown.length - 1; node > 0; node--) if (shown[node]) shown[tree.at(node).parent] = true;
  const own: boolean[] = [];
  for (const { key, parent, inDrawing } of elements)
    own.push(!!(inDrawing ? own[parent] : shown[tree.indexOf(key) ?? -1]));
  return own;
}

export class Counterparts {
  readonly all: Counterpart[];
  private readonly partners: Both<(number | undefined)[]> = both(() => []);

  /** What the comparison at rest has matched stands. The rest is lined up under the nearest match above it. */
  constructor(
    readonly outlines: Both<Outline>,
    matching: Matching,
  ) {
    const byKey = both((side) => new Map(outlines[side].elements.map(({ key }, index) => [key, index])));
    for (const nodes of matching.pairs) {
      const { production, test } = both((side) => byKey[side].get(matching.trees[side].at(nodes[side]).key));
      if (production !== undefined && test !== undefined) this.pair(production, test);
    }
    const places = both((side) => this.placesOn(side));
    const freeOn = (side: Side) => [...places[side].keys()].filter((index) => this.partners[side][index] === undefined);
    for (const likeness of LIKENESSES) {
      const free = both((side) => groupBy(freeOn(side), (index) => places[side][index]));
      for (const [place, test] of free.test) {
        const lists = { production: free.production.get(place) ?? [], test };
        const keys = both((side) => lists[side].map((index) => likeness(this.at(side, index))));
        for (const [i, j] of commonSubsequence(keys.production, keys.test))
          this.pair(lists.production[i] ?? 0, test[j] ?? 0);
      }
    }
    const { production, test } = both((side) => outlines[side].elements.map((_, index) => this.of(side, index)));
    this.all = [...test, ...production.filter((each) => each.test === undefined)];
  }

  at(side: Side, index: number): OutlinedElement {
    return this.outlines[side].elements[index] as OutlinedElement;
  }

  of(side: Side, index: number): Counterpart {
    return { [side]: index, [otherSide(side)]: this.partners[side][index] };
  }

  /** From the element itself up to the root. */
  lineage(side: Side, index: number): number[] {
    const chain: number[] = [];
    for (let each = index; each >= 0; each = this.at(side, each).parent) chain.push(each);
    return chain;
  }

  /** The element and those below it, `most` at most. */
  subtree(side: Side, index: number, most: number): number[] {
    const { elements } = this.outlines[side];
    const found = [index];
    for (let each = index + 1; found.length < most && (elements[each]?.parent ?? -1) >= index; each++) found.push(each);
    return found;
  }

  private pair(production: number, test: number) {
    this.partners.production[production] = test;
    this.partners.test[test] = production;
  }

  /** By element, the nearest one from itself upwards that is matched, as the test side numbers it. */
  private placesOn(side: Side): (number | undefined)[] {
    const places: (number | undefined)[] = [];
    for (const [index, { parent }] of this.outlines[side].elements.entries())
      places.push(this.partners[side][index] === undefined ? places[parent] : this.of(side, index).test);
    return places;
  }
}

export const sidesOf = (element: Counterpart): [Side, number][] =>
  SIDES.flatMap((side) => (element[side] === undefined ? [] : [[side, element[side]] as [Side, number]]));

export const isPaired = (element: Counterpart): element is Both<number> => sidesOf(element).length === 2;

export const nameOf = ({ production, test }: Counterpart) => `${production}/${test}`;

// The parts of a link, a form's action, a title or a landing place that vary. A part's looks say nothing about that.
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import type { NodeKey } from '../../model/snapshot.ts';
import type { Comparison } from '../diff.ts';
import type { Difference } from '../difference.ts';
import { compareFacts, NO_FACT } from '../facts.ts';
import { leadsApart, pathOf } from '../redirect.ts';
import { commonSubsequence, gapsBetween } from '../sequence.ts';
import { Counter, differByChance, isOneOfMany, type Reload, SetMap } from './evidence.ts';

const LEFT_OUT = '…';

/** Words, path segments, and the names and whole values of parameters, with what stands between them. */
const partsOf = (value: string): string[] =>
  value.match(/(?<=[?&;][^?&;#=]*=)[^&;#]+|[\s/?&;=#|]|[^\s/?&;=#|]+/g) ?? [];

/** For each part of a value, what the other loads had in its place. */
function alternativesOf(parts: string[], others: Iterable<string> = []): SetMap<number> {
  const alternatives = new SetMap<number>();
  for (const other of [...others].map(partsOf)) {
    const inPlace = parts.flatMap((part, i): [number, number][] => (part === other[i] ? [[i, i]] : []));
    const kept = other.length === parts.length ? inPlace : commonSubsequence(parts, other);
    for (const [from, to, otherFrom, otherTo] of gapsBetween(kept, parts.length, other.length)) {
      for (let i = from; i < to; i++) alternatives.add(i, other.slice(otherFrom, otherTo).join(''));
    }
  }
  return alternatives;
}

/** The two values with what differs by chance left out. `others` are the values of each side's other loads. */
export function withoutChance(values: Both<string>, others: Both<ReadonlySet<string> | undefined>): Both<string> {
  if (others.production?.has(values.test) || others.test?.has(values.production)) return both(() => LEFT_OUT);
  const parts = both((side) => partsOf(values[side]));
  const seen = both((side) => alternativesOf(parts[side], others[side]));
  const isLinedUp = parts.production.length === parts.test.length;
  const isLeftOut = (side: Side, i: number) =>
    isLinedUp
      ? differByChance(
          both((each) => parts[each][i] ?? ''),
          both((each) => seen[each].get(i)),
        )
      : seen.test.size > 0 && seen[side].has(i);
  const left = both((side) => parts[side].map((part, i) => (isLeftOut(side, i) ? LEFT_OUT : part)).join(''));
  return isLinedUp ? left : both((side) => left[side].replace(/…([\s/]*…)+/g, LEFT_OUT));
}

export class AddressEvidence {
  /** By element and fact. */
  private readonly facts = both(() => new SetMap<string>());
  private readonly absences = both(() => new Counter<NodeKey>());
  private readonly landings = both(() => new Set<string>());

  constructor(private readonly listed: Both<string>) {}

  learn({ side, trees, layout: { matching } }: Reload) {
    for (const { name, nodes, values } of compareFacts(matching, Object.values(this.listed)))
      this.facts[side].add(`${trees.production.at(nodes.production).key} ${name}`, values.test);
    for (const [node, { key, facts }] of trees.production.nodes.entries())
      if (facts && !matching.isMatched('production', node)) this.absences[side].add(key);
    const landed = both((load) => pathOf(trees[load].snapshot.url));
    if (landed.production !== landed.test) this.landings[side].add(landed.test);
  }

  /** Whether the fact or the landing place behind a difference was seen to vary. */
  varies({ trees }: Comparison, difference: Difference): boolean {
    if (difference.kind !== 'fact') return SIDES.some((side) => this.landings[side].size > 0);
    const { name, nodes } = difference.fact;
    return SIDES.some((side) => {
      const { key } = trees[side].at(nodes[side]);
      return this.facts[side].has(`${key} ${name}`) || this.absences[side].has(key);
    });
  }

  /** No edit is needed, as none of this shows. */
  withoutNoise({ trees, differences }: Comparison): Difference[] {
    return differences.flatMap((difference): Difference[] => {
      if (difference.kind === 'redirect') {
        const landed = withoutChance(difference.redirect.landed, this.landings);
        const redirect = { ...difference.redirect, landed };
        if (landed.test === difference.redirect.landed.test) return [difference];
        const varied: Difference = { kind: 'varied', aspect: 'address', side: 'test', key: trees.test.at(0).key };
        return leadsApart(redirect) ? [varied, { kind: 'redirect', redirect }] : [varied];
      }
      if (difference.kind !== 'fact') return [difference];
      const { fact } = difference;
      const keys = both((side) => trees[side].at(fact.nodes[side]).key);
      const isSample = isOneOfMany(this.absences.test.get(keys.test)) && !Object.values(fact.values).includes(NO_FACT);
      const others = both((side) => this.facts[side].get(`${keys[side]} ${fact.name}`));
      const values = isSample ? both(() => LEFT_OUT) : withoutChance(fact.values, others);
      if (SIDES.every((side) => values[side] === fact.values[side])) return [difference];
      const aspect = fact.name === 'title' ? 'text' : fact.name === 'details' ? 'style' : 'target';
      const varied: Difference = { kind: 'varied', aspect, side: 'test', key: keys.test };
      return values.production === values.test ? [varied] : [varied, { kind: 'fact', fact: { ...fact, values } }];
    });
  }
}

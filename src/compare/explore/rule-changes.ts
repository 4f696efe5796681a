// How the rules of an element differ between the sides, in any state and under any sample of media.

import { groupBy } from '../../model/group-by.ts';
import { numberIn } from '../../model/number-in.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import { type Cascades, contenders, type Entry } from './cascades.ts';
import { type Counterpart, type Counterparts, nameOf } from './counterparts.ts';
import { type Samples, variantOf } from './samples.ts';
import { spelled } from './spelling.ts';

export interface RuleChange {
  pseudo: string;
  property: string;
  /** Those under which it differs in this way. */
  samples: number[];
  /** The declarations that differ and need a state or a container. Without any, it needs none. */
  guarded: [Side, Entry][];
  /** Names the declarations behind it that only one side has. None if only a variable or an order differs. */
  edits: string[];
  /** The two sides' values. */
  values: string;
}

/** Elements that the same rules match, and that differ alike. */
export interface ChangedKind {
  elements: Counterpart[];
  changes: RuleChange[];
}

export interface Rules {
  counterparts: Counterparts;
  cascades: Both<Cascades>;
  samples: Samples;
}

/** Numbers the elements that its rules' states are asked of, alike on both sides. */
function triggerNumbers({ counterparts }: Rules, element: Counterpart): Both<Map<number, string>> {
  const numbers = new Map([[nameOf(element), 0]]);
  return both((side) => {
    const { triggers = {} } = counterparts.outlines[side].elements[element[side] ?? -1] ?? {};
    const numbered = (all: number[]) =>
      all.map((each) => (each < 0 ? '' : numberIn(numbers, nameOf(counterparts.of(side, each))))).join();
    return new Map(Object.entries(triggers).map(([rule, all]) => [Number(rule), numbered(all)]));
  });
}

function changesOf({ cascades, samples }: Rules, element: Counterpart, triggers: Both<Map<number, string>>) {
  const declared = both((side) => cascades[side].declaredOn(element[side]));
  const scopes = both((side) => cascades[side].scopes[element[side] ?? -1]);
  const has = (key: string) => SIDES.some((side) => declared[side].entries.has(key));
  const askedOf = (side: Side, key: string) =>
    (declared[side].entries.get(key) ?? []).map(({ index }) => triggers[side].get(index)).join();
  const isAskedAlike = (key: string) => askedOf('production', key) === askedOf('test', key);
  return [...new Set(SIDES.flatMap((side) => [...declared[side].entries.keys()]))].flatMap((key): RuleChange[] => {
    const signature = declared.test.signatures.get(key);
    const isWrittenAlike = declared.production.signatures.get(key) === signature && isAskedAlike(key);
    if (isWrittenAlike && (scopes.production?.id === scopes.test?.id || !/var\(|\?/.test(signature ?? ''))) return [];
    const [pseudo = '', property = ''] = key.split(/ (?=\S+$)/);
    if (/^::(before|after)$/.test(pseudo) && !has(`${pseudo} content`)) return [];
    const entries = both((side) => declared[side].entries.get(key) ?? []);

    const editOf = (side: Side, entry?: Entry): string[] => {
      const isShared = entries[otherSide(side)].some(
        ({ value, mask, guard, important }) =>
          mask === entry?.mask &&
          guard === entry.guard &&
          important === entry.important &&
          spelled(property, value) === spelled(property, entry.value),
      );
      return !entry || isShared ? [] : [`${side} ${entry.rule.block} ${property}`];
    };
    const masks = SIDES.flatMap((side) => [...entries[side].map(({ mask }) => mask), ...(scopes[side]?.masks ?? [])]);
    const alike = groupBy(samples.all.keys(), (sample) => masks.map((mask) => mask[sample]).join(''));
    const found = [...alike.values()].flatMap((own) => {
      const [sample = 0] = own;
      const lists = both((side) => contenders(entries[side], sample));
      const resolved = (side: Side, entry?: Entry) =>
        entry ? cascades[side].resolved(property, entry, scopes[side], sample) : '';
      const unguarded = both((side) => lists[side].find(({ guard }) => !guard));
      const sure = both((side) => resolved(side, unguarded[side]));
      const guarded = both((side) => {
        const named = (entry: Entry) =>
          `${resolved(side, entry)} ${entry.guard} ${triggers[side].get(entry.index) ?? ''}`;
        return new Map(lists[side].filter(({ guard }) => guard).map((entry) => [named(entry), entry]));
      });
      const edits = SIDES.flatMap((side) => editOf(side, unguarded[side]));
      // One that the other side has too is outweighed there.
      const editsFor = (side: Side, entry: Entry) => {
        const own = editOf(side, entry);
        return own.length || lists[otherSide(side)].some(({ guard }) => guard === entry.guard) ? own : edits;
      };
      const changes = SIDES.flatMap((side) =>
        [...guarded[side]]
          .filter(([name]) => !guarded[otherSide(side)].has(name))
          .map(([name, entry]) => ({
            guarded: [[side, entry]] as [Side, Entry][],
            edits: editsFor(side, entry),
            values: `${side} ${name}`,
          })),
      );
      if (!changes.length) changes.push(...reordered(guarded, (side, entry) => resolved(side, entry)));
      // A variable shows only through what uses it.
      if (sure.production !== sure.test && !property.startsWith('--'))
        changes.push({ guarded: [], edits, values: `${sure.production} → ${sure.test}` });
      return changes.map((change) => ({ ...change, pseudo, property, samples: own }));
    });
    return [...groupBy(found, ({ values, edits }) => `${values} ${edits}`).values()].map((same) => ({
      ...(same[0] as RuleChange),
      samples: same.flatMap((each) => each.samples).sort((a, b) => a - b),
    }));
  });
}

/** Where two states hold at once, the order of their rules decides. */
function reordered(guarded: Both<Map<string, Entry>>, resolved: (side: Side, entry: Entry) => string) {
  const [before, after] = [[...guarded.production.keys()], [...guarded.test]];
  return after.flatMap(([name, entry], i) =>
    after
      .slice(i + 1)
      .filter(
        ([other, later]) =>
          before.indexOf(other) < before.indexOf(name) && resolved('test', later) !== resolved('test', entry),
      )
      .map(([other, later]) => ({
        guarded: [
          ['test', entry],
          ['test', later],
        ] as [Side, Entry][],
        edits: [] as string[],
        values: `${name} over ${other}`,
      })),
  );
}

export function changedKinds(rules: Rules): ChangedKind[] {
  const { counterparts, cascades } = rules;
  const kinds = new Map<string, ChangedKind>();
  for (const element of counterparts.all) {
    const triggers = triggerNumbers(rules, element);
    const key = JSON.stringify(
      SIDES.map((side) => {
        const index = element[side] ?? -1;
        return [
          counterparts.outlines[side].elements[index]?.kind,
          cascades[side].scopes[index]?.id,
          [...triggers[side]],
        ];
      }),
    );
    const kind = kinds.get(key) ?? { elements: [], changes: changesOf(rules, element, triggers) };
    kind.elements.push(element);
    kinds.set(key, kind);
  }
  return [...kinds.values()].filter(({ changes }) => changes.length);
}

/** The media queries with rules that differ, but which none of the samples meets. */
export function unreachedQueries({ counterparts, cascades }: Rules): string[] {
  const queries = new Set<string>();
  const seen = new Set<string>();
  for (const element of counterparts.all) {
    const key = SIDES.map((side) => counterparts.outlines[side].elements[element[side] ?? -1]?.kind).join();
    if (seen.has(key)) continue;
    seen.add(key);
    const own = both((side) => cascades[side].declaredOn(element[side]).unreached);
    for (const side of SIDES)
      for (const [each, query] of own[side]) if (!own[otherSide(side)].has(each)) queries.add(query);
  }
  return [...queries].filter(
    (query) => /[( -](height|hover|pointer|forced-colors|prefers-contrast)\b/.test(query) && !query.includes('-ms-'),
  );
}

export interface MovedBreakpoint {
  queries: Both<string>;
  /** The widths at which only one of them holds, both included. */
  range: [from: number, to: number];
}

export const isWithin = ({ range: [from, to] }: MovedBreakpoint, width = 0) => width >= from && width <= to;

/** Where a declaration is as it was, but under a query with another width. */
export function movedBreakpoints({ cascades, samples }: Rules, kinds: ChangedKind[]): MovedBreakpoint[] {
  const moved = new Map<string, MovedBreakpoint>();
  for (const {
    elements: [element = {}],
    changes,
  } of kinds) {
    for (const { pseudo, property } of changes) {
      const entries = both(
        (side) => cascades[side].declaredOn(element[side]).entries.get(`${pseudo} ${property}`) ?? [],
      );
      const own = both((side) =>
        entries[side].filter(
          ({ mask, value }) => !entries[otherSide(side)].some((each) => each.mask === mask && each.value === value),
        ),
      );
      for (const before of own.production) {
        const after = own.test.find(({ value, guard }) => value === before.value && guard === before.guard);
        const queries = after && { production: before.rule.media.join(' and '), test: after.rule.media.join(' and ') };
        const ranges = samples.all
          .filter(({ media }, i) => !variantOf(media) && before.mask[i] !== after?.mask[i])
          .flatMap(({ range }) => range);
        if (queries?.production && queries.test && ranges.length)
          moved.set(JSON.stringify(queries), { queries, range: [Math.min(...ranges), Math.max(...ranges)] });
      }
    }
  }
  return [...moved.values()];
}

// Works out from the two outlines under which conditions the sides may differ.

import type { Comparison } from '../../compare/diff.ts';
import { Cascades, Ids } from '../../compare/explore/cascades.ts';
import { type Counterpart, Counterparts, isPaired, shownIn } from '../../compare/explore/counterparts.ts';
import { type Probe, probesFor, scrollProbes } from '../../compare/explore/probes.ts';
import {
  changedKinds,
  type MovedBreakpoint,
  movedBreakpoints,
  unreachedQueries,
} from '../../compare/explore/rule-changes.ts';
import { PHONE, Samples, variantOf } from '../../compare/explore/samples.ts';
import { type AtRest, type Suspect, Suspects } from '../../compare/explore/suspects.ts';
import type { Occurrence } from '../../findings/occurrence.ts';
import { styleCauses } from '../../findings/outcomes/style.ts';
import { type Message, say } from '../../messages/message.ts';
import type { ExploredPart, Outline } from '../../model/exploring.ts';
import { groupBy } from '../../model/group-by.ts';
import type { OpenPair } from '../../model/open-page.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import { isInherited, type Pseudo } from '../../model/styles.ts';
import { onBothSides } from '../page/failure.ts';
import { stylesOfElements } from './read.ts';

const MAX_NAMED = 3;
const MAX_ASKED_WIDTHS = 3;

export interface ExploringPlan {
  counterparts: Counterparts;
  samples: Samples;
  probes: Probe[];
  /** Media that scripts have asked about. Only a load under them shows what the scripts then do. */
  asked: Probe[];
  breakpoints: MovedBreakpoint[];
  notes: Message[];
}

function atRestOf(outlines: Both<Outline>, { trees }: Comparison, occurrences: Occurrence[]): AtRest {
  const told = new Set<string>();
  for (const { nodes, properties } of occurrences.flatMap(styleCauses))
    for (const { name } of properties)
      for (const node of isInherited(name) ? trees.test.lineage(nodes.test) : [nodes.test])
        told.add(`${trees.test.at(node).key} ${name}`);
  return {
    shown: both((side) => shownIn(outlines[side], trees[side])),
    isTold: ({ test = -1 }, property) => told.has(`${outlines.test.elements[test]?.key} ${property}`),
    hasFindings: occurrences.length > 0,
  };
}

/** Much that is written differently is computed alike, which costs less to ask than a probe does. */
async function withoutEqualAtRest(pair: OpenPair, counterparts: Counterparts, suspects: Suspect[]): Promise<Suspect[]> {
  const isInDoubt = ({ element, unlessEqualAtRest }: Suspect) => unlessEqualAtRest && isPaired(element);
  const stylesOf = await stylesOfElements(
    pair,
    counterparts,
    suspects.filter(isInDoubt).map(({ element }) => element),
  );
  return suspects.filter((suspect) => {
    if (!isInDoubt(suspect)) return true;
    const { production, test } = both((side) => stylesOf(suspect.element)[side][suspect.pseudo as Pseudo]);
    if (!production && !test) return suspect.check !== 'boxes';
    return production?.[suspect.property] === undefined || production[suspect.property] !== test?.[suspect.property];
  });
}

function askedProbes({ production, test }: Both<Outline>, samples: Samples): Probe[] {
  if (production.asked?.code === test.asked?.code) return [];
  const masks = [production, test].flatMap(({ asked }) => asked?.queries ?? []).map((query) => samples.maskOf([query]));
  const turning = [...new Set(masks.flatMap((mask) => samples.turning(mask)))].sort((a, b) => a - b);
  const alike = [...groupBy(turning, (sample) => masks.map((mask) => mask[sample]).join('')).values()];
  const probes = alike.map((own): Probe => {
    const [first, last] = [samples.at(own[0] ?? 0), samples.at(own.at(-1) ?? 0)];
    const { media } = own.map((sample) => samples.at(sample)).find((each) => each.media.width === PHONE) ?? first;
    return { media, range: [first.range[0], last.range[1]], states: [], suspects: [] };
  });
  return [
    ...probes.filter(({ media }) => !variantOf(media)).slice(0, MAX_ASKED_WIDTHS),
    ...probes.filter(({ media }) => !media.width),
  ];
}

export async function planExploring(
  pair: OpenPair,
  comparison: Comparison,
  occurrences: Occurrence[],
  { parts, windowWidth }: { parts: ExploredPart[]; windowWidth: number },
): Promise<ExploringPlan> {
  const outlines = await onBothSides((side) => pair[side].inspector.outline());
  const samples = new Samples(outlines, parts, windowWidth);
  const counterparts = new Counterparts(outlines, comparison.layout.matching);
  const names = occurrences.flatMap(({ finding }) => finding.style?.properties.map(({ name }) => name) ?? []);
  const [ids, variables] = [new Ids(), new Set(names.filter((name) => name.startsWith('--')))];
  const rules = {
    counterparts,
    samples,
    cascades: both((side) => new Cascades(outlines[side], samples, ids, variables)),
  };
  const kinds = changedKinds(rules);
  const atRest = atRestOf(outlines, comparison, occurrences);
  const suspects = new Suspects(rules, atRest, kinds);
  const tree = comparison.trees.test;
  const topOf = ({ test = 0 }: Counterpart) =>
    tree.nodes[tree.indexOf(counterparts.at('test', test).key) ?? -1]?.box.y ?? 0;
  const queries = unreachedQueries(rules);
  // With the same stylesheets on both sides, one that cannot be read hides no change of its own.
  const sheets = both((side) =>
    pair[side].summary.stylesheets
      .map(({ digest }) => digest)
      .sort()
      .join(),
  );
  const unread = sheets.production === sheets.test ? [] : [...new Set(SIDES.flatMap((side) => outlines[side].unread))];
  return {
    counterparts,
    samples,
    probes: [
      ...probesFor(await withoutEqualAtRest(pair, counterparts, suspects.all), rules, parts),
      ...(parts.includes('sticky') ? scrollProbes(counterparts, suspects, atRest, topOf) : []),
    ],
    asked: askedProbes(outlines, samples),
    breakpoints: movedBreakpoints(rules, kinds),
    notes: [
      ...(queries.length ? [say('note.explore-queries', { queries: queries.slice(0, MAX_NAMED) })] : []),
      ...(unread.length ? [say('note.explore-unread', { names: unread.slice(0, MAX_NAMED) })] : []),
    ],
  };
}

// Picks the few elements whose styles are worth reading: those at a marked place.
import { area, type Box, HALO_PX, inflate, overlaps } from '../model/geometry.ts';
import { type Both, both } from '../model/sides.ts';
import type { Layout } from './layout/layout.ts';
import type { NodePair } from './layout/matching.ts';
import { regionsOf } from './pixels/regions.ts';
import type { VisualComparison } from './visual.ts';

const MAX_READ = 500;

export interface Suspects {
  /** Matched elements. */
  elements: NodePair[];
  /** Runs of text, whose elements need not be matched. */
  runs: NodePair[];
  /** For each suspect element, the one whose style is read: itself or, among very many, the first of its kind. */
  standIns: Both<Map<number, number>>;
}

export function findSuspects(layout: Layout, { differing, gaps, result }: VisualComparison): Suspects {
  const { matching } = layout;
  const { trees } = matching;
  const places: Box[] = [
    ...regionsOf(differing),
    ...result.regions,
    ...gaps.map(({ boxes }) => inflate(boxes.test, 1)),
  ];
  const isNear = (pair: NodePair, reach: number) => {
    const { production, test } = matching.boxesOf(pair);
    const box = area(test) || !area(production) ? test : matching.project('production', pair.production);
    return area(box) > 0 && places.some((place) => overlaps(inflate(box, reach), place));
  };
  const toggled = (pair: NodePair) => trees.production.at(pair.production).hidden !== trees.test.at(pair.test).hidden;
  const near = matching.pairs.filter(
    (pair) => !trees.test.isText(pair.test) && (isNear(pair, HALO_PX) || toggled(pair)),
  );
  // An ancestor may be at fault from afar: one that has collapsed, or that its content overflows.
  const lineages = new Set([0, ...near.flatMap(({ test }) => trees.test.lineage(test))]);
  const elements = [...lineages].sort((a, b) => a - b).flatMap((node) => matching.pairOf('test', node) ?? []);
  const runs = matching.anchors.filter((pair) => isNear(pair, 4));

  const holders = runs.map((pair) => both((side) => trees[side].element(pair[side])));
  const standIns = both(() => new Map<number, number>());
  const firstOfKind = new Map<string, NodePair>();
  const crowded = elements.length > MAX_READ;
  for (const pair of [...elements, ...holders]) {
    const describe = (side: 'production' | 'test') =>
      trees[side]
        .lineage(pair[side])
        .slice(0, 4)
        .map((node, level) => {
          const { tag, classes, id, nth = 0 } = trees[side].at(node);
          return [
            tag,
            classes,
            level ? '' : id && id.length < 12 ? id : '',
            level < 2 ? Math.min(nth, 2 + (nth % 2)) : '',
          ];
        });
    const kind = crowded ? JSON.stringify(both(describe)) : `${pair.production} ${pair.test}`;
    const first = firstOfKind.get(kind) ?? pair;
    firstOfKind.set(kind, first);
    for (const side of ['production', 'test'] as const)
      if (!standIns[side].has(pair[side])) standIns[side].set(pair[side], first[side]);
  }
  return { elements, runs, standIns };
}

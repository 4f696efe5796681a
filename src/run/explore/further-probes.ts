// The widths that are worth a look once the usual ones have been screened.
import { type Measure, widthsForContainer } from '../../compare/explore/containers.ts';
import { nameOf } from '../../compare/explore/counterparts.ts';
import type { Probe } from '../../compare/explore/probes.ts';
import { onlyPaints } from '../../compare/explore/properties.ts';
import { variantOf } from '../../compare/explore/samples.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Screened, Sign } from './screen.ts';

/** At widths that bring the containers into the ranges that no probe so far has. */
export function containerProbes(screened: Screened[], windowWidth: number): Probe[] {
  const measures = screened
    .filter(({ probe }) => !variantOf(probe.media))
    .flatMap(({ probe, containerWidths }) => [...containerWidths].map(([suspect, px]) => ({ probe, suspect, px })));
  const byElement = groupBy(measures, ({ suspect, probe }) => `${nameOf(suspect.element)} ${probe.states}`);
  const wanted = [...byElement.values()].flatMap((own) => {
    const suspects = new Set(own.map(({ suspect }) => suspect));
    const queries = [...suspects].flatMap(({ containers = [] }) => containers);
    const measured = own.map(({ probe, px }): Measure => [probe.media.width ?? windowWidth, px]);
    const entries = own.flatMap(({ probe }) => probe.suspects.filter(({ suspect }) => suspects.has(suspect)));
    return widthsForContainer(queries, measured).map((width) => ({
      width,
      states: own[0]?.probe.states ?? [],
      entries,
    }));
  });
  return [...groupBy(wanted, ({ width, states }) => `${width} ${states}`).values()].flatMap((own) =>
    own
      .slice(0, 1)
      .map(({ width, states }) => ({ media: { width }, states, suspects: own.flatMap(({ entries }) => entries) })),
  );
}

/** At the ends of each range in which a value differs that could move a box, and has not yet. */
export function edgeProbes(screened: Screened[], isBorneOut: (sign: Sign) => boolean): Probe[] {
  const probes = screened.flatMap(({ probe, signs }) => {
    const isIdle = signs.some((sign) => !onlyPaints(sign.suspect.property) && !isBorneOut(sign));
    const ends = isIdle && probe.media.width ? (probe.range ?? []) : [];
    return ends
      .filter((width) => width !== probe.media.width)
      .map((width) => ({ ...probe, media: { ...probe.media, width } }));
  });
  return [...new Map(probes.map((probe) => [JSON.stringify([probe.media, probe.states]), probe])).values()];
}

// Finds window widths at which a container is within each range between the breakpoints of its queries.
import { boundsOf, featuresIn, turningPointsOf } from '../../model/media-query.ts';

export type Measure = [window: number, container: number];

/** For the ranges that none of the measured widths falls in. Between two of them, a container is taken to grow evenly. */
export function widthsForContainer(queries: string[], measured: Measure[]): number[] {
  const bounds = queries.flatMap(featuresIn).flatMap((feature) => boundsOf(feature) ?? []);
  const turns = [...new Set(bounds.flatMap(turningPointsOf))].sort((a, b) => a - b);
  const points = measured.toSorted((a, b) => a[0] - b[0]);
  return turns.slice(1).flatMap((end, i) => {
    const start = turns[i] ?? 0;
    if (points.some(([, container]) => container >= start && container < end)) return [];
    const wanted = (start + end - 1) / 2;
    const widths = points.slice(1).flatMap(([window, container], j) => {
      const [before, was] = points[j] as Measure;
      const share = (wanted - was) / (container - was);
      return share > 0 && share < 1 ? Math.round(before + share * (window - before)) : [];
    });
    return widths.slice(0, 2);
  });
}

import type { Report } from '../../model/report.ts';

/** The objects that hold the paths of the failed journeys' screenshots and traces. */
export const journeyFiles = ({ journeys = [] }: Pick<Report, 'journeys'>): Record<string, string>[] =>
  journeys.flatMap(({ failure }) => failure?.files ?? []);

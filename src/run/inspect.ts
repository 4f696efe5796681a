import type { Capture } from '../capture/capture.ts';
import type { Analysis } from '../compare/analysis.ts';
import { sightingOf } from '../findings/of-cause.ts';
import type { Sighting } from '../findings/sighting.ts';
import type { Both } from '../model/sides.ts';

export async function inspect(_pair: Both<Capture>, analysis: Analysis): Promise<Sighting[]> {
  return analysis.causes.map((cause) => sightingOf(analysis, cause));
}

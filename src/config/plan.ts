import type { Target } from '../model/target.ts';
import type { Settings } from './schema.ts';

/** All that a run needs. Paths in it are absolute. */
export interface Plan {
  settings: Settings;
  targets: Target[];
}

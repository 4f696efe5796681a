import type { Difference } from '../compare/difference.ts';
import type { Box } from '../model/geometry.ts';
import type { Both } from '../model/sides.ts';

/** What makes two pages look different, before it is put into words. Each kind of finding adds what it needs. */
export interface Cause {
  kind: string;
  /** Where to look on each side. */
  boxes: Both<Box>;
  /** Its element on the test side, or the one that held what is gone. */
  node?: number;
  /** The element on the test side around which it may push things about; unset if it only paints. */
  pushesFrom?: number;
  /** Those that it accounts for, besides marked pixels. */
  differences?: Difference[];
}

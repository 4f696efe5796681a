// All that is known about how two loads differ.
import type { Both } from '../model/sides.ts';
import type { Damage } from './breakage.ts';
import type { ContentComparison } from './content.ts';
import type { Cause } from './explain/cause.ts';
import type { Layout } from './layout/layout.ts';
import type { Tree } from './tree.ts';
import type { VisualComparison } from './visual.ts';

export interface Analysis {
  trees: Both<Tree>;
  content: ContentComparison;
  layout: Layout;
  /** Unset if the pictures are the same, or were not taken. */
  visual?: VisualComparison;
  causes: Cause[];
  damage: Damage[];
  /** Words of the page that are known to be other words on the next load. */
  noisyText?: string[];
}

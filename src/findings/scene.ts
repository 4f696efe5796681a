// What a kind of finding works with, and what it must offer.
import type { Comparison } from '../compare/diff.ts';
import type { Difference } from '../compare/difference.ts';
import type { Layout } from '../compare/layout/layout.ts';
import { fill, type Marks } from '../compare/pixels/marks.ts';
import type { Suspects } from '../compare/suspects.ts';
import type { VisualComparison } from '../compare/visual.ts';
import type { Box } from '../model/geometry.ts';
import type { Memo } from '../model/memo.ts';
import type { OpenPair } from '../model/open-page.ts';
import type { PageIdentity } from '../model/page-key.ts';
import type { FindingKind } from '../model/report.ts';
import type { Cause } from './cause.ts';
import type { Occurrence } from './occurrence.ts';

/** The differences of one comparison that count. */
export interface Subject {
  page: PageIdentity;
  windowWidth: number;
  pair: OpenPair;
  /** Unset where the pages were sure to be the same, and differ only in how they were come by. */
  comparison?: Comparison;
  counting: Difference[];
  /** Words of the page that are known to be other words on the next load. */
  noisyText: string[];
  /** What was looked up for other pages of the run. */
  memo: Memo;
  /** The outlines of the pages as they are now will be read in any case. */
  isOutlined?: boolean;
}

/** The marked pixels, as they are accounted for one cause after another. */
export interface Marked extends VisualComparison {
  layout: Layout;
  suspects: Suspects;
  unclaimed: Marks;
  /** A block's shadow may reach far, but the styles nearby are judged by their marks before it is claimed. */
  shadows: Box[];
}

export interface Scene extends Subject {
  comparison: Comparison;
  marked?: Marked;
  /** Those found so far. A kind may take over those of the kinds before it. */
  causes: Cause[];
}

export interface Kind {
  /** The kinds in report.json that it gives; the lowest number is the most serious. */
  ranks: Partial<Record<FindingKind, number>>;
  find?(scene: Scene): Cause[] | Promise<Cause[]>;
  /** Runs once it is known which pixels were merely pushed about by the causes so far. */
  findLate?(scene: Scene, marked: Marked): Cause[];
  /** `told` is what the kinds before it have told. */
  tell?(scene: Scene, told: Occurrence[]): Occurrence[] | Promise<Occurrence[]>;
  /** For a difference that needs no comparison to be told. */
  tellAlone?(difference: Difference, page: PageIdentity): Occurrence['finding'] | undefined;
}

export const causesOf = <Own extends Cause>({ causes }: Scene, kind: Own['kind']) =>
  causes.filter((cause): cause is Own => cause.kind === kind);

export function claim({ unclaimed }: Marked, boxes: Box[]) {
  for (const box of boxes) fill(unclaimed, box, 0);
}

import { createHash } from 'node:crypto';
import type { Difference } from '../compare/difference.ts';
import type { Box } from '../model/geometry.ts';
import type { Finding } from '../model/report.ts';
import type { Both } from '../model/sides.ts';
import type { Cause } from './cause.ts';

/** A finding as one page shows it. */
export interface Occurrence {
  finding: Omit<Finding, 'pages' | 'example' | 'accepted'>;
  /** Where to look. */
  boxes?: Both<Box>;
  causes?: Cause[];
  /** Those that it tells besides its causes'. */
  differences?: Difference[];
}

/** Never give it the page, host, position, line or file name: an id must survive a push and group across pages. */
export const findingId = (...parts: (string | undefined)[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 10);

import { createHash } from 'node:crypto';
import type { Difference } from '../compare/difference.ts';
import { type Message, say } from '../messages/message.ts';
import { withEnglish } from '../messages/render.ts';
import type { Box } from '../model/geometry.ts';
import type { BreakageKind, Finding } from '../model/report.ts';
import type { Both } from '../model/sides.ts';
import type { Cause } from './cause.ts';
import type { Where } from './where.ts';

/** A finding whose messages are not yet in words. */
export interface Draft
  extends Pick<
    Finding,
    'id' | 'kind' | 'selector' | 'before' | 'after' | 'context' | 'wholeLines' | 'style' | 'breakpoint'
  > {
  summary: Message;
  element?: Message;
  breakage?: { kind: BreakageKind; message: Message }[];
}

export const findingOf = ({ summary, element, breakage, ...rest }: Draft, where?: Message): Omit<Finding, 'pages'> => ({
  ...rest,
  ...withEnglish({
    summary: where ? say('finding.where', { where, change: summary }) : summary,
    element,
    ...(where && { where }),
  }),
  breakage: breakage?.map(({ kind, message }) => ({ kind, ...withEnglish({ message }) })),
});

/** A finding as one page shows it. */
export interface Occurrence {
  finding: Draft;
  /** Where to look. */
  boxes?: Both<Box>;
  causes?: Cause[];
  /** Those that it tells besides its causes'. */
  differences?: Difference[];
  /** The ids that its pixels have in other views. Accepting one view must not accept whatever the others come to show. */
  otherViews?: string[];
  /** Unset if it shows at rest. */
  where?: Where;
}

/** Never give it the page, host, position, line or file name: an id must survive a push and group across pages. */
export const findingId = (...parts: (string | undefined)[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 10);

// A step of a state that only one side has a target for.

import { say } from '../../messages/message.ts';
import { english } from '../../messages/render.ts';
import { otherSide } from '../../model/sides.ts';
import { findingId } from '../occurrence.ts';
import type { Kind } from '../scene.ts';

export const step: Kind = {
  ranks: { step: 30 },

  tellAlone: (difference) =>
    difference.kind === 'step'
      ? {
          id: findingId('step', difference.side, english(difference.step)),
          kind: 'step',
          summary: say('finding.step', { side: otherSide(difference.side), step: difference.step }),
        }
      : undefined,
};

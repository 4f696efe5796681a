// A step of a state that only one side has a target for.
import { otherSide } from '../../model/sides.ts';
import { findingId } from '../occurrence.ts';
import type { Kind } from '../scene.ts';

export const step: Kind = {
  ranks: { step: 30 },

  tellAlone: (difference) =>
    difference.kind === 'step'
      ? {
          id: findingId('step', difference.side, difference.step),
          kind: 'step',
          summary: `only ${otherSide(difference.side)} has a target for: ${difference.step}`,
        }
      : undefined,
};

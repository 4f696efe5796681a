// One side ends up at another path than its twin.
import { stepsOf } from '../../compare/redirect.ts';
import { say } from '../../messages/message.ts';
import { lastingAddresses } from '../lasting-address.ts';
import { findingId } from '../occurrence.ts';
import type { Kind } from '../scene.ts';

export const redirect: Kind = {
  ranks: { redirect: 20 },

  tellAlone(difference) {
    if (difference.kind !== 'redirect') return undefined;
    const { asked, landed } = difference.redirect;
    const steps = stepsOf({ asked, landed: lastingAddresses(landed) });
    return {
      id: findingId('redirect', steps.production, steps.test),
      kind: 'redirect',
      summary: say('finding.redirect', { before: landed.production, after: landed.test }),
      before: landed.production,
      after: landed.test,
    };
  },
};

// A `scope` element that one side alone shows.
import { say } from '../../messages/message.ts';
import { findingId } from '../occurrence.ts';
import type { Kind } from '../scene.ts';

export const scope: Kind = {
  ranks: { removed: 40, added: 60 },

  tellAlone(difference) {
    if (difference.kind !== 'scope') return undefined;
    const { side, selector } = difference;
    return {
      id: findingId('scope', side, selector),
      kind: side === 'test' ? 'added' : 'removed',
      summary: say('finding.scope', { side, selector }),
      selector,
    };
  },
};

// An embedded PDF with other content, or that one side lacks.
import { isSameMessage, say } from '../../messages/message.ts';
import { both, SIDES } from '../../model/sides.ts';
import { fileName } from '../file-name.ts';
import { findingId } from '../occurrence.ts';
import type { Kind } from '../scene.ts';

export const file: Kind = {
  ranks: { file: 45 },

  tellAlone(difference) {
    if (difference.kind !== 'file') return undefined;
    const { files } = difference;
    const id = findingId('file', ...SIDES.map((side) => files[side]?.digest ?? files[side]?.unread));
    const { production: before, test: after } = both((side) => fileName(files[side]?.url));
    const lacking = SIDES.find((side) => !files[side] || files[side].unread === 'missing');
    if (lacking) {
      const summary = say('finding.pdf-missing', { file: lacking === 'test' ? before : after, side: lacking });
      return { id, kind: 'file', summary };
    }
    const name = isSameMessage(before, after) ? after : say('change', { before, after });
    return { id, kind: 'file', summary: say('finding.pdf', { file: name }) };
  },
};

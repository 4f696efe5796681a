// Findings that read alike, though they have ids of their own: one rule over two old ones, or one icon in two places.
import { say } from '../../messages/message.ts';
import { withoutWhere } from '../where.ts';
import type { Edit } from './edit.ts';

const KINDS = new Set(['added', 'removed', 'style']);

export const repeated: Edit = ({ kind, context, summary, messages }) => {
  if (!KINDS.has(kind) || context || !messages) return [];
  return [
    {
      key: JSON.stringify(['repeated', kind, summary]),
      sharesPage: true,
      minPlaces: 2,
      tell: (count) => ({ summary: say('edit.replacement', { change: withoutWhere(messages.summary), count }) }),
    },
  ];
};

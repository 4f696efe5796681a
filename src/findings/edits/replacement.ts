// The same words replaced, added or removed in many lines.
import { say } from '../../messages/message.ts';
import { shorten } from '../shorten.ts';
import type { Edit } from './edit.ts';

const OF_TEXT = new Set(['text', 'number', 'added', 'removed']);

export const replacement: Edit = ({ kind, before, after, context }) => {
  if (!OF_TEXT.has(kind) || !context) return [];
  const change =
    before && after
      ? say('finding.text', { before: shorten(before), after: shorten(after) })
      : say('quoted', { text: shorten(before ?? after ?? '') });
  return [
    {
      key: JSON.stringify(['replacement', before, after]),
      tell: (count) => ({ summary: say('edit.replacement', { change, count }), before, after }),
    },
  ];
};

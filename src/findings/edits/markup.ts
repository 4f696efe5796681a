// Markup that changes alike in many elements, as when a template's headings all lose their role.
import { asMessage, type Message, say } from '../../messages/message.ts';
import type { Finding } from '../../model/report.ts';
import type { Edit } from './edit.ts';

/** Their values differ, so a few are better read one by one. */
export const MIN_ALIKE = 5;

/** The same for changes that differ only in their element, or in the words that were lost or gained. */
export function markupTopic({ messages, before, after }: Pick<Finding, 'messages' | 'before' | 'after'>): string {
  const { id, values } = messages?.summary ?? {};
  const subject = values?.subject as Message | undefined;
  if (!subject) return JSON.stringify([id, before, after]);
  if (!subject.values?.element) return JSON.stringify([id, subject]);
  return JSON.stringify([id, subject.id, id === 'markup.changed' && [before, after]]);
}

export const alikeMarkup: Edit = (finding) => {
  if (finding.kind !== 'markup') return [];
  const first = finding.messages?.summary ?? asMessage(finding.summary);
  return [
    {
      key: `markup ${markupTopic(finding)}`,
      minPlaces: MIN_ALIKE,
      tell: (count) => ({ summary: say('markup.alike', { first, count: count - 1 }) }),
    },
  ];
};

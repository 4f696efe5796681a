// A journey's steps and assertions in words.

import { type Message, say, type Text } from '../messages/message.ts';
import type { Assertion, JourneyStep, Match, Subject } from '../model/journey-steps.ts';
import { describeLocator, describeStep } from '../model/steps.ts';

const storageName = ({ area, key }: { area: string; key: string }) => `${area} "${key}"`;

export function describeSubject(subject: Subject): Text {
  if (subject.kind === 'storage') {
    const item = storageName(subject);
    return subject.path ? say('subject.part', { item, path: subject.path.join('.') }) : item;
  }
  if (!('target' in subject)) return say(`subject.${subject.kind}`);
  const target = describeLocator(subject.target);
  if (subject.kind === 'attribute') return say('subject.attribute', { name: subject.attribute, target });
  const { kind } = subject;
  return kind === 'text' || kind === 'value'
    ? say(`subject.${kind}`, { target })
    : say('subject.state', { state: kind, target });
}

function claimsOf(subject: Text, { is, not, contains, lacks, matches, present }: Match): Message[] {
  return [
    is !== undefined && say('claim.is', { subject, text: is }),
    not !== undefined && say('claim.not', { subject, text: not }),
    contains && say('claim.contains', { subject, text: contains }),
    lacks && say('claim.lacks', { subject, text: lacks }),
    matches && say('claim.matches', { subject, pattern: matches }),
    present !== undefined && say(present ? 'claim.present' : 'claim.absent', { subject }),
  ].flatMap((claim) => claim || []);
}

export function describeAssertion(assertion: Assertion): Message {
  switch (assertion.kind) {
    case 'visible':
    case 'hidden':
      return say(`claim.${assertion.kind}`, { target: describeLocator(assertion.target) });
    case 'count':
      return say('claim.count', { target: describeLocator(assertion.target), count: assertion.count });
    case 'json':
      return say('claim.includes', {
        subject: describeSubject(assertion.subject),
        json: JSON.stringify(assertion.subset),
      });
    case 'match':
      return say('claim.all', { claims: claimsOf(describeSubject(assertion.subject), assertion.match) });
  }
}

/** What is typed or seeded is left out, as it may be a secret. */
export function describeJourneyStep(step: JourneyStep): Message {
  switch (step.action) {
    case 'pause':
      return say('journey.pause', { seconds: step.seconds });
    case 'reload':
    case 'back':
      return say(`journey.${step.action}`);
    case 'seed':
      return say('journey.seed', { items: step.items.map(storageName) });
    case 'remember':
      return say('journey.remember', { subject: describeSubject(step.subject), name: step.as });
    case 'expect':
      return say('journey.expect', { claims: say('claim.all', { claims: step.assertions.map(describeAssertion) }) });
    case 'checkpoint':
      return say('journey.checkpoint', { name: step.checkpoint });
    default:
      return describeStep(step);
  }
}

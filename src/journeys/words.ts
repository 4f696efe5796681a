// A journey's steps and assertions in words.
import type { Assertion, JourneyStep, Match, Subject } from '../model/journey-steps.ts';
import { describeLocator, describeStep } from '../model/steps.ts';

export function describeSubject(subject: Subject): string {
  switch (subject.kind) {
    case 'url':
      return 'the URL';
    case 'title':
      return 'the title';
    case 'page':
      return 'the page';
    case 'text':
      return `the text of ${describeLocator(subject.target)}`;
    case 'value':
      return `the value of ${describeLocator(subject.target)}`;
    case 'checked':
    case 'enabled':
      return `the ${subject.kind} state of ${describeLocator(subject.target)}`;
    case 'attribute':
      return `attribute ${subject.attribute} of ${describeLocator(subject.target)}`;
    case 'storage':
      return `${subject.area} "${subject.key}"${subject.path ? ` at ${subject.path.join('.')}` : ''}`;
  }
}

function claimsOf(it: string, { is, not, contains, lacks, matches, present }: Match): string[] {
  return [
    is !== undefined && `${it} is "${is}"`,
    not !== undefined && `${it} is not "${not}"`,
    contains && `${it} contains "${contains}"`,
    lacks && `${it} lacks "${lacks}"`,
    matches && `${it} matches /${matches}/`,
    present !== undefined && (present ? `${it} is present` : `${it} is absent`),
  ].filter((claim): claim is string => !!claim);
}

export function describeAssertion(assertion: Assertion): string {
  switch (assertion.kind) {
    case 'visible':
      return `${describeLocator(assertion.target)} is visible`;
    case 'hidden':
      return `${describeLocator(assertion.target)} is not visible`;
    case 'count':
      return `the count of ${describeLocator(assertion.target)} is ${assertion.count}`;
    case 'json':
      return `${describeSubject(assertion.subject)} includes ${JSON.stringify(assertion.subset)}`;
    case 'match':
      return claimsOf(describeSubject(assertion.subject), assertion.match).join('; ');
  }
}

/** What is typed or seeded is left out, as it may be a secret. */
export function describeJourneyStep(step: JourneyStep): string {
  switch (step.action) {
    case 'pause':
      return `pause for ${step.seconds} s`;
    case 'reload':
      return 'reload';
    case 'back':
      return 'go back';
    case 'seed':
      return `seed ${step.items.map(({ area, key }) => `${area} "${key}"`).join(', ')}`;
    case 'remember':
      return `remember ${describeSubject(step.subject)} as ${step.as}`;
    case 'expect':
      return `expect ${step.assertions.map(describeAssertion).join('; ')}`;
    case 'checkpoint':
      return `checkpoint "${step.checkpoint}"`;
    default:
      return describeStep(step);
  }
}

// Reads what `expect` asserts and what `remember` keeps.
import { z } from 'zod';
import type { Assertion, Match, Subject } from '../../model/journey-steps.ts';
import type { Locator } from '../../model/steps.ts';
import { hasKeys, locating, NAME_IT, namesOne, orJust } from '../steps.ts';
import { mapping, onOrOff, text } from '../values/values.ts';

const anyText = () => z.string('must be text.');

function isPattern(written: string): boolean {
  try {
    return !!new RegExp(written);
  } catch {
    return false;
  }
}

const comparisons = {
  is: anyText().optional().describe('The whole text.'),
  not: anyText().optional().describe('Anything but this text.'),
  contains: text().optional().describe('A part of the text.'),
  lacks: text().optional().describe('What must be no part of the text.'),
  matches: text().refine(isPattern, 'is not a regular expression.').optional().describe('A regular expression.'),
};
const presence = onOrOff().optional().describe('Whether it exists at all.');
const SAY_WHAT = 'needs a text, or one of is, not, contains, lacks, matches.';
const ABSENT = 'cannot both have `present: false` and say what the value is.';

const match = orJust('is', mapping(comparisons).refine(hasKeys, SAY_WHAT));
const attributeMatch = orJust(
  'is',
  mapping({ ...comparisons, present: presence })
    .refine(hasKeys, SAY_WHAT)
    .refine(({ present, ...rest }) => present !== false || !hasKeys(rest), ABSENT),
);

const storing = {
  'local-storage': text().optional().describe('The key of a localStorage item.'),
  'session-storage': text().optional().describe('The key of a sessionStorage item.'),
  path: z
    .union([text().transform((path) => path.split('.')), z.array(anyText())], 'must be like a.b.0, or a list of keys.')
    .optional()
    .describe("Leads into the item's JSON: `a.b.0`, or a list of keys."),
};

/** A mapping or a list, or JSON in quotes. */
const subset = z
  .unknown()
  .transform((written, context) => {
    if (typeof written !== 'string' || !/^\s*(?:\[|\{(?!\{))/.test(written)) return written;
    try {
      return JSON.parse(written);
    } catch {
      context.addIssue({ code: 'custom', message: 'is not valid JSON.' });
      return z.NEVER;
    }
  })
  .optional();

const EXPECTING = {
  ...locating,
  visible: onOrOff().optional().describe('With `false`, no such element may be visible.'),
  count: text()
    .regex(/^(?:\d+|\{\{.+\}\})$/, 'must be a whole number.')
    .meta({ type: ['string', 'integer'] })
    .optional()
    .describe('How many matches are visible.'),
  text: match.optional().describe("The element's text. With no element, words that the page shows."),
  value: match.optional().describe('The value of a field, or of a storage item.'),
  checked: onOrOff().optional().describe('Whether a checkbox or a radio button is checked.'),
  enabled: onOrOff().optional().describe('Whether a control can be used.'),
  attributes: z
    .record(z.string(), attributeMatch, 'must be "name: value" pairs.')
    .refine(hasKeys, 'is empty.')
    .optional()
    .describe("The element's attributes."),
  url: match.optional().describe('The path or URL that the page is at.'),
  title: match.optional().describe("The page's title."),
  ...storing,
  present: presence,
  json: subset.describe("What the storage item's JSON must include."),
};
type Expecting = z.output<z.ZodObject<typeof EXPECTING>>;
type Storing = z.output<z.ZodObject<typeof storing>>;

function targetIn(written: Locator): Locator | undefined {
  const target = Object.fromEntries(Object.entries(written).filter(([key]) => key in locating));
  return hasKeys(target) ? target : undefined;
}

function storageIn({ 'local-storage': local, 'session-storage': session, path }: Storing): Subject | undefined {
  const key = local ?? session;
  return key ? { kind: 'storage', area: local ? 'localStorage' : 'sessionStorage', key, path } : undefined;
}

const matching = (subject: Subject, match?: Match): Assertion[] => (match ? [{ kind: 'match', subject, match }] : []);
const switchIs = (on?: boolean) => (on === undefined ? undefined : { is: String(on) });

function ofElement(target: Locator, written: Expecting): Assertion[] {
  const { visible, count, attributes = {} } = written;
  if (visible === false) return [{ kind: 'hidden', target }];
  if (count !== undefined) return [{ kind: 'count', target, count }];
  const details = [
    ...matching({ kind: 'text', target }, written.text),
    ...matching({ kind: 'value', target }, written.value),
    ...matching({ kind: 'checked', target }, switchIs(written.checked)),
    ...matching({ kind: 'enabled', target }, switchIs(written.enabled)),
    ...Object.entries(attributes).flatMap(([attribute, match]) =>
      matching({ kind: 'attribute', target, attribute }, match),
    ),
  ];
  return details.length ? details : [{ kind: 'visible', target }];
}

function ofStorage(subject: Subject, { value, json, present = true }: Expecting): Assertion[] {
  if (json === undefined) return matching(subject, value ?? { present });
  return [{ kind: 'json', subject, subset: json }, ...matching(subject, value)];
}

/** No page is nothing but the words that are looked for. */
function asPart({ is, not, ...rest }: Match): Match[] {
  return [is && { contains: is }, not && { lacks: not }, hasKeys(rest) && rest].filter((each) => !!each);
}

function toAssertions(written: Expecting): Assertion[] {
  const [target, storage] = [targetIn(written), storageIn(written)];
  return [
    ...matching({ kind: 'url' }, written.url),
    ...matching({ kind: 'title' }, written.title),
    ...(target ? ofElement(target, written) : asPart(written.text ?? {}).flatMap((m) => matching({ kind: 'page' }, m))),
    ...(storage ? ofStorage(storage, written) : []),
  ];
}

/** A key that would be passed over must be refused, or the journey would pass without it. */
function problemOf(written: Expecting): string | undefined {
  const [target, storage] = [targetIn(written), storageIn(written)];
  const given = (...keys: (keyof Expecting)[]) => keys.filter((key) => written[key] !== undefined);
  if (target && !namesOne(target)) return NAME_IT;
  if ([target, ...given('local-storage', 'session-storage')].filter(Boolean).length > 1) {
    return 'can be about one element or one storage item. Give each an `expect` of its own.';
  }
  const [ofAnElement] = target ? [] : given('visible', 'count', 'checked', 'enabled', 'attributes');
  if (ofAnElement) return `has \`${ofAnElement}\`, which needs an element: \`selector\`, or \`role\` and \`name\`.`;
  const [ofAnItem] = storage ? [] : given('path', 'present', 'json');
  const hint = ofAnItem === 'present' ? ' For an element, write `visible`.' : '';
  if (ofAnItem) return `has \`${ofAnItem}\`, which needs \`local-storage\` or \`session-storage\`.${hint}`;
  if (!target && !storage && written.value) return 'has `value`, which needs an element or a storage item.';
  if (written.present === false && given('value', 'json').length) return ABSENT;
  const [first, second] = [
    ...(written.visible === false ? ['visible: false'] : []),
    ...given('count', 'text', 'value', 'checked', 'enabled', 'attributes'),
  ];
  if (second && /^(?:visible|count)/.test(first ?? '')) {
    return `cannot have both \`${first}\` and \`${second}\`. To choose elements by their text, write \`containing\`.`;
  }
  return toAssertions(written).length
    ? undefined
    : 'asserts nothing. Name an element, `url`, `text` or a storage item.';
}

const refusing =
  <T>(problem: (written: T) => string | undefined) =>
  (written: T, context: z.RefinementCtx) => {
    const message = context.issues.length === 0 && problem(written);
    if (message) context.addIssue({ code: 'custom', message });
  };

export const expectSchema = orJust(
  'selector',
  mapping(EXPECTING).superRefine(refusing(problemOf)).transform(toAssertions),
);

const REMEMBERING = {
  as: text()
    .regex(/^[^{}\s]+$/, 'must be one word.')
    .describe('The name that later steps use, as `{{name}}`.'),
  ...locating,
  attribute: text().optional().describe('Keeps this attribute of the element, and not its text.'),
  url: onOrOff().optional().describe('Keeps the path that the page is at.'),
  ...storing,
};
type Remembering = z.output<z.ZodObject<typeof REMEMBERING>>;

function sourceProblem(written: Remembering): string | undefined {
  const target = targetIn(written);
  if ([target, written.url, written['local-storage'], written['session-storage']].filter(Boolean).length !== 1) {
    return 'needs one of an element, `url: true`, `local-storage` and `session-storage`.';
  }
  if (written.attribute && !target) return 'has `attribute`, which needs an element.';
  if (written.path && !storageIn(written)) return 'has `path`, which needs `local-storage` or `session-storage`.';
  return target && !namesOne(target) ? NAME_IT : undefined;
}

function sourceOf(written: Remembering): Subject {
  const [target, { attribute }] = [targetIn(written), written];
  if (!target) return storageIn(written) ?? { kind: 'url' };
  return attribute ? { kind: 'attribute', target, attribute } : { kind: 'text', target };
}

export const rememberSchema = mapping(REMEMBERING)
  .superRefine(refusing(sourceProblem))
  .transform((written) => ({ as: written.as, subject: sourceOf(written) }));

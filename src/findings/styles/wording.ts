// Puts a blamed declaration into words, such as ".btn padding 12px → 16px (app.css:214)".

import { type Message, say, type Text } from '../../messages/message.ts';
import type { StyleDetail } from '../../model/report.ts';
import type { Source } from '../../model/rules.ts';
import { type Both, both, SIDES, type Side } from '../../model/sides.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import { shorten } from '../shorten.ts';
import type { Blame, Winner } from './blame.ts';
import type { PropertyChange } from './causes.ts';

const MAX_TOLD = 3;

/** The four sides of a padding, or the parts of a border, are one thing. */
export const familyOf = (property: string) =>
  property.startsWith('--')
    ? property
    : /radius/.test(property)
      ? 'border-radius'
      : (/^(margin|padding|border|outline|overflow|text-decoration|list-style)/.exec(property)?.[1] ??
        property.replace(/^(row|column)-gap$|-[xy]$/, (part) => (part.includes('gap') ? 'gap' : '')));

/** The side whose rule is named: the test side's, unless only production's has something to say. */
export const leadingSide = ({ sides }: Blame): Side => sides.at(-1) ?? 'test';

const leader = (blame: Blame) => blame.winners[leadingSide(blame)] as Winner;

/** A build's hash in a class or file name changes with every push. */
const unhashed = (text: string) => text.replace(/(?<=[_.-])(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{5,}(?![\w])/gi, '*');

const written = ({ declaration }: Winner) => `${declaration.property}: ${unhashed(declaration.value)}`;

/**
 * What is the same for every element and page that the change reaches. It holds only what was written, since
 * what a declaration replaces, and which of a rule's declarations show, differ from element to element.
 */
export function styleKey(blame: Blame, change: PropertyChange): string {
  const { winners, sides, wholeRule } = blame;
  const parts = sides.map((side) => {
    const winner = winners[side] as Winner;
    const { rule } = winner;
    const family = familyOf(winner.declaration.property);
    const own = rule.declarations.filter(({ property }) => wholeRule || familyOf(property) === family);
    return [
      side,
      unhashed(rule.selector),
      rule.condition,
      own.map((declaration) => written({ ...winner, declaration })),
    ];
  });
  const images = [change.production, change.test].map((value) => value.match(/url\([^)]*\)/g)?.join());
  return findingId('style', JSON.stringify(parts), ...(wholeRule ? [] : images));
}

const hex = (value: string) =>
  value
    .replace(
      /rgb\((\d+), (\d+), (\d+)\)/g,
      (_, ...channels) =>
        `#${channels
          .slice(0, 3)
          .map((channel) => Number(channel).toString(16).padStart(2, '0'))
          .join('')}`,
    )
    .replaceAll('rgba(0, 0, 0, 0)', 'transparent');

function valuesOf(blame: Blame, change: PropertyChange): StyleDetail['properties'][number] {
  const { property } = leader(blame).declaration;
  const computed = both((side) => (blame.property === change.name ? hex(change[side]) : 'unset'));
  const declared = (side: Side) => {
    const declaration = blame.winners[side]?.declaration;
    return declaration?.property === property ? declaration.value : undefined;
  };
  const [before, after] = SIDES.map(declared);
  const isShorthand = leader(blame).declaration.sets.length > 1;
  // A shorthand against a longhand has no value in common but the computed one.
  if (
    isShorthand &&
    (before === undefined || after === undefined) &&
    SIDES.every((side) => blame.winners[side]) &&
    blame.sides.length > 1
  ) {
    return { name: blame.property, before: computed.production, after: computed.test };
  }
  // Written in other units, the two values are hard to hold against each other.
  const units = (value: string) => [...new Set(value.match(/(?<=\d)(px|r?em|pt)\b|^rgb|^hsl|^#/g))].join();
  const respelled = before && after && units(before) && units(after) && units(before) !== units(after);
  if (respelled && blame.property === change.name)
    return { name: property, before: computed.production, after: computed.test };
  return { name: property, before: before ?? computed.production, after: after ?? computed.test };
}

export interface Blamed {
  blame: Blame;
  change: PropertyChange;
  source?: Source;
}

export interface StyleEvidence {
  blames: Blamed[];
  element: Message;
  source?: Source;
  /** The classes that the element has on one side only. */
  ownClasses: Both<string[]>;
}

function ruleName(blame: Blame): Text {
  const selectors = new Set(blame.sides.map((side) => shorten(blame.winners[side]?.rule.selector ?? '', 70)));
  const [before = '', after] = [...selectors].map((selector) => selector || say('style.attribute'));
  return after && blame.wholeRule ? say('change', { before, after }) : (after ?? before);
}

function propertyList(properties: StyleDetail['properties']): Message {
  const items = properties
    .slice(0, MAX_TOLD)
    .map(({ name, before, after }) =>
      before === after
        ? say('style.other-picture', { name })
        : say('style.value', { name, before: shorten(before, 60), after: shorten(after, 60) }),
    );
  const first = say('list', { items });
  return properties.length > MAX_TOLD ? say('and-more', { first, count: properties.length - MAX_TOLD }) : first;
}

/** A rule of the page that applies on one side only. */
const cameOrWent = (blame: Blame) =>
  blame.wholeRule && blame.sides.length === 1 && leader(blame).rule.origin === 'page';

function changeOf(blame: Blame, element: Message, properties: Message, className?: string): Message {
  const { origin } = leader(blame).rule;
  if (origin === 'attribute') return say('style.in-attributes', { element, properties });
  const rule = ruleName(blame);
  if (!cameOrWent(blame))
    return say(origin === 'browser' ? 'style.browser-default' : 'style.changed', { rule, properties });
  if (leadingSide(blame) === 'test') return say('style.applies', { rule, properties });
  return className
    ? say('style.class-gone', { rule, name: className, properties })
    : say('style.lapsed', { rule, properties });
}

export function styleFinding(
  id: string,
  { blames, element, source, ownClasses }: StyleEvidence,
): Occurrence['finding'] {
  const [{ blame, change }] = blames as [StyleEvidence['blames'][number]];
  const side = leadingSide(blame);
  const { rule } = leader(blame);
  const properties = [
    ...new Map(blames.map((each) => valuesOf(each.blame, each.change)).map((values) => [values.name, values])).values(),
  ];
  const file = source && `${source.file.replace(/^.*\/(?=.)/, '')}${source.line ? `:${source.line}` : ''}`;
  const place = [
    rule.condition && `@media ${rule.condition}`,
    file && (side === 'production' ? say('style.was-at', { file }) : file),
  ].flatMap((part) => part || []);
  const className = ownClasses[side].find((name) => rule.selector.split(/[^\w.\\-]|(?=\.)/).includes(`.${name}`));
  const told = changeOf(blame, element, propertyList(properties), className);
  // A class that came or went is one change, however many rules use it.
  const ofClass = cameOrWent(blame) && className && findingId('class', side, unhashed(className));
  return {
    id: ofClass || id,
    kind: /url\(/.test(change.production) && /url\(/.test(change.test) ? 'image' : 'style',
    summary: place.length ? say('style.placed', { change: told, place }) : told,
    element,
    before: properties[0]?.before,
    after: properties[0]?.after,
    style: {
      rule: rule.selector || undefined,
      condition: rule.condition,
      properties,
      source: source && { ...source, side },
    },
  };
}

/** For a difference whose rule is not known, as in browsers without a style inspector. */
export function computedStyleFinding(changes: PropertyChange[], element: Message): Occurrence['finding'] {
  const properties = changes.map(({ name, production, test }) => ({ name, before: hex(production), after: hex(test) }));
  const [first] = properties;
  const name =
    properties.length > 1 && properties.every(({ before, after }) => before === first?.before && after === first.after)
      ? familyOf(first?.name ?? '')
      : first?.name;
  return {
    id: findingId('style', JSON.stringify(properties)),
    kind: 'style',
    summary: say('style.computed', {
      element,
      name: name ?? '',
      before: shorten(first?.before ?? '', 60),
      after: shorten(first?.after ?? '', 60),
    }),
    element,
    before: first?.before,
    after: first?.after,
    style: { properties },
  };
}

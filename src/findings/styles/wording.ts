// Puts a blamed declaration into words, such as ".btn padding 12px → 16px (app.css:214)".

import { type Message, say, type Text } from '../../messages/message.ts';
import type { Source } from '../../model/rules.ts';
import { variablesIn } from '../../model/variables.ts';
import { spelledLike } from '../colours.ts';
import { findingId, type Occurrence } from '../occurrence.ts';
import { shorten } from '../shorten.ts';
import type { Blame } from './blame.ts';
import { matchingOf } from './cascade.ts';
import type { PropertyChange } from './causes.ts';
import { type Classes, classChangeOf, searchableName, subjectOf } from './class-names.ts';
import { type Blamed, familyOf, leader, leadingSide, unhashed } from './style-key.ts';
import { hex, type PropertyValues, valuesOf, withSidesJoined } from './values.ts';

const MAX_TOLD = 3;
/** Of a longer list, only the selectors that match are named. */
const LONGEST_SELECTOR = 70;

export interface StyleEvidence {
  blames: Blamed[];
  element: Message;
  source?: Source;
  classes: Classes;
  isTested: boolean;
}

function ruleName(blame: Blame, { classes, element }: StyleEvidence): Text {
  const rules = blame.told.flatMap((side) => blame.winners[side]?.rule ?? []);
  const isLong = rules.some(({ selector }) => selector.length > LONGEST_SELECTOR);
  // A list that was reordered or extended is still one rule.
  if (new Set(rules.map(matchingOf)).size === 1) rules.splice(0, rules.length - 1);
  const selectors = new Set(rules.map((rule) => shorten(isLong ? matchingOf(rule) : rule.selector, LONGEST_SELECTOR)));
  const [before = '', after] = [...selectors].map((selector) => selector || say('style.attribute'));
  const name = searchableName(leader(blame).rule.selector, classes, element);
  const rule = after && blame.wholeRule && before !== name ? say('change', { before, after }) : (after ?? before);
  return name ? say('style.generated', { name, rule }) : rule;
}

function shownValue(written: string, resolved: string, other: string): Text {
  // One inside a function, such as a colour's opacity, is not where the value comes from.
  const [variable, another] = /(?<![\w-])(?!var)[\w-]+\(.*var\(/.test(written) ? [] : new Set(variablesIn(written));
  const value = shorten(spelledLike(other, resolved), 60);
  return variable && !another && resolved !== written ? say('style.from-variable', { value, variable }) : value;
}

export function propertyList(properties: PropertyValues[]): Message {
  const items = properties.slice(0, MAX_TOLD).map(({ name, before, after, resolved }) =>
    before === after && !resolved
      ? say('style.other-picture', { name })
      : say('style.value', {
          name,
          before: shownValue(before, resolved?.before ?? before, resolved?.after ?? after),
          after: shownValue(after, resolved?.after ?? after, resolved?.before ?? before),
        }),
  );
  const first = say('list', { items });
  return properties.length > MAX_TOLD ? say('and-more', { first, count: properties.length - MAX_TOLD }) : first;
}

/** A rule of the page that applies on one side only. */
const cameOrWent = (blame: Blame) => blame.wholeRule && blame.told.length === 1 && leader(blame).rule.origin === 'page';

function changeOf(blame: Blame, evidence: StyleEvidence, properties: Message): Message {
  const { element, classes } = evidence;
  const { origin } = leader(blame).rule;
  if (origin === 'attribute') return say('style.in-attributes', { element, properties });
  const rule = ruleName(blame, evidence);
  if (!cameOrWent(blame))
    return say(origin === 'browser' ? 'style.browser-default' : 'style.changed', { rule, properties });
  const side = leadingSide(blame);
  const { production: lost, test: gained } = classChangeOf(leader(blame).rule.selector, side, classes);
  if (lost && gained)
    return say(side === 'test' ? 'style.applies-instead' : 'style.class-replaced', { rule, lost, gained, properties });
  if (side === 'test') return say('style.applies', { rule, properties });
  return lost ? say('style.class-gone', { rule, name: lost, properties }) : say('style.lapsed', { rule, properties });
}

/** The properties that a changed variable reaches. */
function affectedBy(blames: Blamed[]): string[] | undefined {
  const names = blames
    .filter(({ blame }) => blame.property.startsWith('--'))
    .map(({ change }) => change.name.replace(/-(top|right|bottom|left)/g, ''));
  return names.length ? [...new Set(names)] : undefined;
}

export function styleFinding(id: string, evidence: StyleEvidence): Occurrence['finding'] {
  const { blames, element, source, classes, isTested } = evidence;
  const [{ blame, change }] = blames as [StyleEvidence['blames'][number]];
  const side = leadingSide(blame);
  const { rule } = leader(blame);
  const properties = withSidesJoined([
    ...new Map(blames.map((each) => valuesOf(each.blame, each.change)).map((values) => [values.name, values])).values(),
  ]);
  const file = source && `${source.file.replace(/^.*\/(?=.)/, '')}${source.line ? `:${source.line}` : ''}`;
  const place = [
    rule.condition && `@${rule.isOfContainer ? 'container' : 'media'} ${rule.condition}`,
    file && (side === 'production' ? say('style.was-at', { file }) : file),
  ].flatMap((part) => part || []);
  const affects = affectedBy(blames);
  let summary = changeOf(blame, evidence, propertyList(properties));
  if (place.length) summary = say('style.placed', { change: summary, place });
  if (affects)
    summary = say('style.affects', {
      change: summary,
      properties: affects.slice(0, MAX_TOLD).concat(affects.length > MAX_TOLD ? '…' : []),
    });
  if (!isTested) summary = say('style.untested', { change: summary });
  // A class that came or went is one change, however many rules use it. Stored ids know no escaped names.
  const className = classes.ownAbove[side].find((name) => rule.selector.split(/[^\w.\\-]|(?=\.)/).includes(`.${name}`));
  const ofClass =
    cameOrWent(blame) && blame.sides.length === 1 && className && findingId('class', side, unhashed(className));
  return {
    id: ofClass || id,
    kind: /url\(/.test(change.production) && /url\(/.test(change.test) ? 'image' : 'style',
    summary,
    element,
    before: (properties[0]?.resolved ?? properties[0])?.before,
    after: (properties[0]?.resolved ?? properties[0])?.after,
    style: {
      rule: rule.selector || undefined,
      subject: subjectOf(matchingOf(rule), classes),
      onlyOn: cameOrWent(blame) ? side : undefined,
      condition: rule.condition,
      properties,
      source: source && { ...source, side },
      affects,
      untested: !isTested || undefined,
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

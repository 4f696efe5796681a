// What a form sends: each field's name, type, `required` and values. One that comes or goes in sight is a finding.
import { type Message, say } from '../../messages/message.ts';
import type { Field } from '../../model/markup.ts';
import { type Both, both, otherSide, SIDES, type Side } from '../../model/sides.ts';
import type { MarkupChange, MarkupCheck, MarkupSides } from './check.ts';
import { onlyOn, pairBy } from './pair-by.ts';

/** A token may stand still for hours and differ between two servers, so reloads alone cannot tell. */
const TOKEN_NAME = /token|[cx]srf|nonce|captcha|session|signature|secret|hash|form_key|timestamp|^__|^\$ACTION/i;
const TOKEN_VALUE = /^(?!\/|https?:)(?=.*\d)(?=.*[a-z])\S{16,}$|^\d{10,}$|^[\da-f]{8,}$/i;
/** React names the fields of a server action by the build. */
const BUILT_NAME = /^(\$ACTION_[A-Z]*).*/;

const isToken = ({ name, type, value = '' }: Field) =>
  type === 'hidden' && (TOKEN_NAME.test(name) || TOKEN_VALUE.test(value));
const nameOf = ({ name }: Field) => name.replace(BUILT_NAME, '$1');

function pairFields({ markup, shown: { trees, layout } }: MarkupSides) {
  /** The same on both sides for an element that they share. */
  const identityOf = (key: number | undefined, side: Side) => {
    const node = trees[side].indexOf(key ?? -1);
    return node === undefined ? undefined : layout.matching.pairOf(side, node)?.test;
  };
  const inForm = (field: Field, side: Side) => `${identityOf(field.form, side)} ${field.type}`;
  const onElement = (field: Field, side: Side) => !!field.shown && identityOf(field.key, side);
  const placeOf = (field: Field, side: Side) => {
    const node = trees[side].indexOf(field.key);
    return !!field.shown && node !== undefined && JSON.stringify(trees[side].at(node).box);
  };
  const counts = both((side) => markup[side].fields.filter(({ shown }) => shown).length);
  return pairBy(
    both((side) => markup[side].fields),
    [
      // Two fields that have swapped their names stay where they were.
      (field, side) => {
        const [element, place] = [onElement(field, side), placeOf(field, side)];
        return counts.production === counts.test && !!place && element !== undefined && `${element} ${place}`;
      },
      (field, side) =>
        !!field.name && `${inForm(field, side)} ${nameOf(field)} ${field.value ?? field.options?.[0]?.value}`,
      (field, side) => !!field.name && `${inForm(field, side)} ${nameOf(field)}`,
      (field) => !!field.name && nameOf(field),
      onElement,
      (field, side) => !field.shown && !!field.name && `${inForm(field, side)} ${isToken(field) || field.value}`,
    ],
  );
}

function optionChanges(fields: Both<Field>): { label: string; values: Both<string | undefined> }[] {
  const { pairs, left } = pairBy(
    both((side) => fields[side].options ?? []),
    [({ label, value }) => `${label}\0${value}`, ({ label }) => label, ({ value }) => value],
  );
  const isShown = fields.production.shown || fields.test.shown;
  return [
    ...pairs.map((options) => ({ label: options.production.label, values: both((side) => options[side].value) })),
    ...SIDES.flatMap((side) =>
      isShown ? [] : left[side].map(({ label, value }) => ({ label, values: onlyOn(side, value) })),
    ),
  ];
}

function changesOf(fields: Both<Field>, { shown, spelling }: MarkupSides): MarkupChange[] {
  const field = say('markup.field', { name: nameOf(fields.production) || fields.test.name || fields.production.type });
  const index = shown.trees.test.indexOf(fields.test.key);
  const change = (
    aspect: string,
    subject: Message,
    raw: Both<string | undefined>,
    summary?: Message,
  ): MarkupChange[] => {
    const values = both((side) => raw[side] && spelling.plain(raw[side]));
    const places = both((side) => `${fields[side].key} ${aspect}`);
    const node: MarkupChange['node'] = index === undefined ? undefined : ['test', index];
    return spelling.areSame(values) ? [] : [{ kind: 'field', subject, values, summary, places, node }];
  };
  const of = (aspect: 'name' | 'type' | 'value', read: (field: Field) => string | undefined) =>
    change(
      aspect,
      say(`markup.field-${aspect}`, { field }),
      both((side) => read(fields[side])),
    );
  const flag = (aspect: 'required' | 'in-form', has: (field: Field) => boolean) =>
    change(
      aspect,
      field,
      both((side) => (has(fields[side]) ? aspect : `not ${aspect}`)),
      say(has(fields.test) ? `markup.now-${aspect}` : `markup.no-longer-${aspect}`, { field }),
    );
  const isFormTold = shown.differences?.some((each) => each.kind === 'fact' && each.fact.name === 'form');
  const isOneType = fields.production.type === fields.test.type;
  return [
    ...of('name', (each) => nameOf(each) || undefined),
    ...of('type', ({ type }) => type),
    ...flag('required', ({ required }) => !!required),
    ...(isFormTold ? [] : flag('in-form', ({ form }) => form !== undefined)),
    ...(isOneType && SIDES.every((side) => fields[side].name && !isToken(fields[side]))
      ? of('value', ({ value }) => value)
      : []),
    ...optionChanges(fields).flatMap(({ label, values }) =>
      change(
        `option ${label}`,
        label ? say('markup.option', { field, label }) : say('markup.field-value', { field }),
        values,
      ),
    ),
  ];
}

export const fields: MarkupCheck = (sides) => {
  const { pairs, left } = pairFields(sides);
  const { trees, layout } = sides.shown;
  const shared = both((side) => new Set(pairs.map((pair) => pair[side].form)));
  /** A form that comes or goes in sight takes its hidden fields along. */
  const isFormTold = (side: Side, { form }: Field) => {
    const node = trees[side].indexOf(form ?? -1);
    if (node === undefined || trees[side].at(node).hidden || shared[side].has(form)) return false;
    const partner = layout.matching.partnerOf(side, node);
    return partner === undefined || trees[otherSide(side)].at(partner).tag !== 'form';
  };
  return [
    ...pairs.flatMap((pair) => changesOf(pair, sides)),
    ...SIDES.flatMap((side) =>
      left[side]
        .filter((field) => field.name && field.form !== undefined && !field.shown && !isFormTold(side, field))
        .map(
          (field): MarkupChange => ({
            kind: 'field',
            subject: say('markup.field', { name: nameOf(field) }),
            values: onlyOn(side, `type=${field.type}`),
            places: onlyOn(side, `${field.key} name`),
          }),
        ),
    ),
  ];
};

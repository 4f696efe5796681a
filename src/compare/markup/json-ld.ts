// JSON-LD as data: neither the order of keys, blocks and values counts, nor `@graph`, nor a list of one.
import { say } from '../../messages/message.ts';
import type { Json } from '../../model/markup.ts';
import { type Both, both, SIDES } from '../../model/sides.ts';
import type { MarkupChange, MarkupCheck, Spelling } from './check.ts';
import { onlyOn, pairBy } from './pair-by.ts';

const SCHEMA_ORG = /^https?:\/\/schema\.org(\/|$)/;
/** Search engines read these in order, unless their items have a `position`. */
const ORDERED = /^(@list|itemListElement|recipeInstructions|step)$/;

/** `text` is equal where the data is. */
interface Value {
  text: string;
  properties?: Map<string, Value[]>;
}

const isObject = (json: Json): json is Record<string, Json> =>
  typeof json === 'object' && !!json && !Array.isArray(json);

function valuesOf(json: Json, spelling: Spelling, key = ''): Value[] {
  if (json === null) return [];
  if (Array.isArray(json)) {
    const placed = (item: Json, i: number) =>
      ORDERED.test(key) && json.length > 1 ? { position: i + 1, ...(isObject(item) ? item : { item }) } : item;
    return json.flatMap((item, i) => valuesOf(placed(item, i), spelling));
  }
  if (!isObject(json))
    return [{ text: spelling.plain(String(json).replace(SCHEMA_ORG, '') || String(json && 'schema.org')) }];
  const properties = Object.keys(json)
    .sort()
    .map((name): [string, Value[]] => [name, valuesOf(json[name] as Json, spelling, name)])
    .filter(([, values]) => values.length);
  const texts = properties.map(
    ([name, values]) =>
      `${name}: ${values
        .map(({ text }) => text)
        .sort()
        .join(' | ')}`,
  );
  return [{ text: `{${texts.join(', ')}}`, properties: new Map(properties) }];
}

/** The things that a block describes, each with the context that it is in. */
function itemsOf(json: Json, context: Json = null): Json[] {
  if (Array.isArray(json)) return json.flatMap((item) => itemsOf(item, context));
  if (!isObject(json)) return [];
  const { '@graph': graph, '@context': own = context, ...rest } = json;
  return [...(Object.keys(rest).length ? [{ ...rest, '@context': own }] : []), ...itemsOf(graph ?? null, own)];
}

const property = ({ properties }: Value, name: string) =>
  properties
    ?.get(name)
    ?.map(({ text }) => text)
    .sort()
    .join(', ');

function between(values: Both<Value[]>, path: string, spelling: Spelling): MarkupChange[] {
  const sameIn = (name: string) => (value: Value) =>
    property(value, name) && `${property(value, '@type')} ${property(value, name)}`;
  const { pairs, left } = pairBy(values, [
    ({ text }) => text,
    ...['@id', 'name', 'position', '@type'].map(sameIn),
    ({ properties }) => String(!properties),
  ]);
  const pathOf = (value: Value) => path || (property(value, '@type') ?? '@graph');
  const about = (value: Value) => ({
    kind: 'json-ld' as const,
    subject: say('markup.json-ld', { path: pathOf(value) }),
  });
  return [
    ...pairs.flatMap(({ production, test }): MarkupChange[] => {
      const texts = { production: production.text, test: test.text };
      if (spelling.areSame(texts)) return [];
      if (!production.properties || !test.properties) return [{ ...about(production), values: texts }];
      return [...new Set([...production.properties.keys(), ...test.properties.keys()])].flatMap((name) =>
        between(
          { production: production.properties?.get(name) ?? [], test: test.properties?.get(name) ?? [] },
          `${pathOf(production)}.${name}`,
          spelling,
        ),
      );
    }),
    ...SIDES.flatMap((side) => left[side].map((value) => ({ ...about(value), values: onlyOn(side, value.text) }))),
  ];
}

export const jsonLd: MarkupCheck = ({ markup, spelling }) => {
  const changes = between(
    both((side) => valuesOf(itemsOf(markup[side].jsonLd), spelling)),
    '',
    spelling,
  );
  const invalid = both((side) => markup[side].invalidJsonLd.map((text) => spelling.plain(text)).sort());
  const values = both((side) => invalid[side].join(' ') || undefined);
  if (values.production?.replaceAll(' ', '') === values.test?.replaceAll(' ', '')) return changes;
  const isBroken = invalid.test.length > invalid.production.length;
  const summary = isBroken ? say('markup.json-ld-broken') : undefined;
  // What a broken block described is gone with it.
  const isLostItem = ({ values, subject }: MarkupChange) => !values.test && !String(subject.values?.path).includes('.');
  return [
    { kind: 'json-ld', subject: say('markup.json-ld-invalid'), values, summary },
    ...changes.filter((change) => !(isBroken && isLostItem(change))),
  ];
};

// A message is data until a view renders it, so that no logic depends on its wording.
import { isDeepStrictEqual } from 'node:util';
import { CATALOGUE } from './catalogue/index.ts';
import { type Entry, SLOT, type Slots } from './template.ts';

export interface Message {
  id: string;
  values?: Record<string, Value>;
}

/** A string is someone else's words, such as a page's, and is the same in every language. */
export type Text = Message | string;

export type Value = Text | number | Text[];

export type MessageId = keyof typeof CATALOGUE;

export type ChoiceIn<Group extends string, Id = MessageId> = Id extends `${Group}.${infer Choice}` ? Choice : never;

type NameOf<Slot> = Slot extends `${infer Name}|${string}`
  ? Name
  : Slot extends `${infer Name}:${string}`
    ? Name
    : Slot;

type ValueFor<Slot> = Slot extends `${string}|${string}`
  ? Text[]
  : Slot extends `${string}:${infer Group}`
    ? ChoiceIn<Group>
    : Text | number;

type SlotsOf<Id extends MessageId> = Slots<(typeof CATALOGUE)[Id]['en']>;

type Values<Id extends MessageId> = [SlotsOf<Id>] extends [never]
  ? []
  : [values: { [Slot in SlotsOf<Id> as NameOf<Slot> & string]: ValueFor<Slot> }];

export const say = <Id extends MessageId>(id: Id, ...[values]: Values<Id>): Message =>
  values ? { id, values: values as Message['values'] } : { id };

export const asMessage = (text: Text): Message => (typeof text === 'string' ? say('verbatim', { text }) : text);

export const isSameMessage = (a: Text, b: Text) => isDeepStrictEqual(a, b);

/** Nothing for an id that only a later release knows. */
export const entryOf = (id: string): Entry | undefined =>
  Object.hasOwn(CATALOGUE, id) ? CATALOGUE[id as MessageId] : undefined;

/** Changes every stretch of someone else's words in it, as masking a secret must. */
export function mapWords({ id, values }: Message, change: (words: string) => string): Message {
  if (!values) return { id };
  const choices = [...(entryOf(id)?.en.matchAll(SLOT) ?? [])].flatMap(([, name, group]) => (group ? name : []));
  const inText = (text: Text) => (typeof text === 'string' ? change(text) : mapWords(text, change));
  const changed = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' || choices.includes(name)
      ? value
      : Array.isArray(value)
        ? value.map(inText)
        : inText(value),
  ]);
  return { id, values: Object.fromEntries(changed) };
}

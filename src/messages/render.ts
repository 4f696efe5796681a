// Puts messages into words.
import { entryOf, type Message, mapWords, type Text, type Value } from './message.ts';
import { type Entry, SLOT } from './template.ts';

const WIDE = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uff60]/;

/** A space beside a slot sets Latin text apart from Japanese, so it goes where both neighbours are Japanese. */
const isWideGap = (before = '', after = '') => WIDE.test(before.at(-1) ?? '') && WIDE.test(after[0] ?? '');

/** `literals` stand around and between the `slots`. */
function closedUp(literals: string[], slots: string[]): string[] {
  return literals.map((literal, index) => {
    const [before, after] = [slots[index - 1], slots[index]];
    if (literal === ' ') return isWideGap(before, after) ? '' : literal;
    const start = Number(literal.startsWith(' ') && isWideGap(before, literal.slice(1)));
    const end = Number(literal.endsWith(' ') && isWideGap(literal.slice(0, -1), after));
    return literal.slice(start, literal.length - end);
  });
}

const woven = (literals: string[], slots: string[], lang: keyof Entry) =>
  (lang === 'ja' ? closedUp(literals, slots) : literals).map((literal, i) => literal + (slots[i] ?? '')).join('');

/** A report from a later release may hold an id or a choice that this one lacks. */
export class UnknownMessage extends Error {}

function filled(value: Value | undefined, lang: keyof Entry, separator = ''): string {
  if (value === undefined) throw new UnknownMessage('A value is missing.');
  if (Array.isArray(value)) {
    const items = value.map((item) => render(item, lang));
    return woven(['', ...items.slice(1).map(() => separator), ''], items, lang);
  }
  return typeof value === 'number' ? String(value) : render(value, lang);
}

export function render(text: Text, lang: keyof Entry): string {
  if (typeof text === 'string') return text;
  const template = entryOf(text.id)?.[lang];
  if (template === undefined) throw new UnknownMessage(text.id);
  const slots = [...template.matchAll(SLOT)].map(([, name = '', group, separator]) => {
    const value = text.values?.[name];
    return filled(group ? { id: `${group}.${value}` } : value, lang, separator);
  });
  return woven(template.split(/\{[^}]*\}/), slots, lang);
}

export const english = (text: Text) => render(text, 'en');

/** By the name of the field that each one fills. */
export type Messages = Record<string, Message | Message[] | undefined>;

type Rendered<Part> = Part extends Message[] ? string[] : Part extends Message ? string : undefined;
type Fields<Own> = { [Name in keyof Own]: Rendered<Own[Name]> };

const eachOf = <T>(messages: Messages, change: (message: Message) => T) =>
  Object.fromEntries(
    Object.entries(messages).map(([name, part]) => [
      name,
      Array.isArray(part) ? part.map(change) : part && change(part),
    ]),
  );

export const renderAll = <Own extends Messages>(messages: Own, lang: keyof Entry) =>
  eachOf(messages, (message) => render(message, lang)) as Fields<Own>;

export const mapAllWords = (messages: Messages, change: (words: string) => string) =>
  eachOf(messages, (message) => mapWords(message, change));

/** As report.json has them: each field in English, and its data under the same name in `messages`. */
export const withEnglish = <Own extends Messages>(messages: Own) => ({ ...renderAll(messages, 'en'), messages });

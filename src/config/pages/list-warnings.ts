// What the reader of a report must know about the list: it may compare less than its author meant.

import { countAndFirst } from '../../messages/examples.ts';
import { say } from '../../messages/message.ts';
import type { Both } from '../../model/sides.ts';
import { quote } from '../values/address.ts';
import type { UrlList } from './url-list.ts';

/** `list` is the file's name. A pasted list has none. */
export type PassedOver = NonNullable<UrlList['passedOver']> & { list?: string };

const MOST_NAMED = 5;

/** Each value is redacted before it is shortened, as half a secret would not be recognised. */
export function listWarnings(pages: Both<string>[], passedOver: PassedOver[], redact: (text: string) => string) {
  const shown = (text: string) => quote(redact(text.trim()));
  const titles = passedOver.map(({ list, title, header }) => {
    const place = (line: number) => (list ? `${redact(list)}:${line}` : `#${line}`);
    const lines = countAndFirst(title, MOST_NAMED, ({ line, content }) => `${place(line)} ${shown(content)}`);
    return say('list.title', { header: shown(header.content), examples: lines });
  });
  const equal = pages.filter(({ production, test }) => production === test);
  if (equal.length === 0) return titles;
  return [...titles, say('list.same-url', { examples: countAndFirst(equal, MOST_NAMED, ({ test }) => shown(test)) })];
}

// What the reader of a report must know about the list: it may compare less than its author meant.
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
    const lines = examples(title, ({ line, content }) => `${place(line)} ${shown(content)}`);
    return `Lines above the header ${shown(header.content)} were taken for a title and not compared: ${lines}. Start a path with "/", and a title with "#".`;
  });
  const equal = pages.filter(({ production, test }) => production === test);
  if (equal.length === 0) return titles;
  return [
    ...titles,
    `Pages with the same URL on both sides were compared with themselves: ${examples(equal, ({ test }) => shown(test))}. Give each its test URL, unless that is meant.`,
  ];
}

function examples<T>(items: T[], show: (item: T) => string): string {
  return `${items.length} (${items.slice(0, MOST_NAMED).map(show).join(', ')}${items.length > MOST_NAMED ? ', …' : ''})`;
}

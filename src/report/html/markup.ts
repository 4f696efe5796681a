import { oneLine } from '../plain-text.ts';

/** HTML that is safe to send as it is. Only `html` makes it from text that others wrote. */
export class Markup {
  readonly source: string;
  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  return oneLine(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A template whose values stay text, in elements and quoted attributes alike, unless they are `Markup`. */
export const html = (parts: TemplateStringsArray, ...values: Content[]) =>
  new Markup(parts.map((part, index) => part.replace(/\n\s+/g, '\n') + sourceOf(values[index])).join(''));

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
  if (Array.isArray(content)) return content.reduce<string>((source, part) => source + sourceOf(part), '');
  if (content === false || content === undefined) return '';
  return oneLine(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** A template whose values stay text, in elements and quoted attributes alike, unless they are `Markup`. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  let parts = unindented.get(template);
  if (!parts) {
    parts = template.map((part) => part.replace(/\n\s+/g, '\n'));
    unindented.set(template, parts);
  }
  return new Markup(parts.reduce((source, part, index) => source + part + sourceOf(values[index]), ''));
}

/** For the tool's own sentences, which put the names of options in backticks. Not for page text. */
export const withCode = (sentence: string): Content =>
  sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

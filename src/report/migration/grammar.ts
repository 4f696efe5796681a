// Recognises an English message by its template, and fills the same slots in its translation.

/**
 * English templates with their translations; the first that fits is used. Or a function, which gives nothing for a
 * text that is not its own.
 *
 * `{name:rule}` is a slot that must fit that rule, and is translated by it. With `{name:rule?}`, what does not fit
 * stays as it is. `{name}` uses the rule of its own name if there is one, and else takes any text as it is.
 */
export type Rule = Record<string, string> | ((text: string) => string | undefined);

export type Catalogue = Record<string, Rule>;

/** What some slots are known to hold, by their names. */
export type Hints = Record<string, string | undefined>;

interface Slot {
  name: string;
  rule?: string;
  isLenient: boolean;
  /** The template's text up to the next slot. */
  followedBy: string;
}

/** Our messages are shorter, and the work on a text grows faster than its length. */
const LONGEST = 2000;
const SLOT = /\{(\w+)(?::([\w-]+)(\?)?)?\}([^{]*)/g;
const WIDE = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uff60]/;

/** A rule that takes what fits the pattern as it is. */
export const kept = (pattern: RegExp) => (text: string) => (pattern.test(text) ? text : undefined);

/** A space beside a slot sets Latin text apart from Japanese, so it goes where both neighbours are Japanese. */
function fill(template: string, values: Record<string, string>): string {
  const parts = template.split(/( ?\{\w+\} ?)/).flatMap((part, index) => {
    if (index % 2 === 0) return part ? { text: part, isGap: false } : [];
    const gap = (isThere: boolean) => (isThere ? [{ text: ' ', isGap: true }] : []);
    const text = values[part.trim().slice(1, -1)] ?? '';
    return [...gap(part.startsWith(' ')), { text, isGap: false }, ...gap(part.endsWith(' '))];
  });
  const isClosedUp = (index: number) =>
    WIDE.test(parts[index - 1]?.text.at(-1) ?? '') && WIDE.test(parts[index + 1]?.text[0] ?? '');
  return parts.map(({ text, isGap }, index) => (isGap && isClosedUp(index) ? '' : text)).join('');
}

export class Grammar {
  private readonly templates = new Map<string, { start: string; slots: Slot[] }>();

  constructor(private readonly catalogue: Catalogue) {}

  /** Nothing if the text fits no template, or if page text in it lets it be read in two ways. */
  translate(rule: string, text: string, hints: Hints = {}): string | undefined {
    if (text.length > LONGEST || !Object.hasOwn(this.catalogue, rule)) return undefined;
    const own = this.catalogue[rule] as Rule;
    if (typeof own === 'function') return own(text);
    for (const [english, translation] of Object.entries(own)) {
      const { start, slots } = this.parsed(english);
      if (!text.startsWith(start) || !text.endsWith(slots.at(-1)?.followedBy ?? '')) continue;
      const [reading, other] = this.readings(slots, text.slice(start.length), hints);
      if (reading) return other ? undefined : fill(translation, reading);
    }
    return undefined;
  }

  private *readings([slot, ...rest]: Slot[], text: string, hints: Hints): Generator<Record<string, string>> {
    if (!slot) {
      if (!text) yield {};
      return;
    }
    const { name, rule, isLenient, followedBy } = slot;
    for (let end = rest.length ? 0 : text.length - followedBy.length; end <= text.length; end++) {
      if (end < 0 || !text.startsWith(followedBy, end)) continue;
      const written = text.slice(0, end);
      if ((hints[name] ?? written) !== written) continue;
      const value = (rule && this.translate(rule, written, hints)) ?? (rule && !isLenient ? undefined : written);
      if (value === undefined) continue;
      for (const others of this.readings(rest, text.slice(end + followedBy.length), hints)) {
        yield { ...others, [name]: value };
      }
    }
  }

  private parsed(english: string) {
    const template = this.templates.get(english) ?? {
      start: english.replace(/\{.*/s, ''),
      slots: [...english.matchAll(SLOT)].map(([, name = '', rule, lenient, followedBy = '']) => ({
        name,
        rule: rule ?? (Object.hasOwn(this.catalogue, name) ? name : undefined),
        isLenient: !!lenient,
        followedBy,
      })),
    };
    this.templates.set(english, template);
    return template;
  }
}

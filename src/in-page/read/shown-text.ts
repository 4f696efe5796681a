// Text as it is drawn, from wherever it comes.

const CHOICES = { checkbox: ['☐', '☑'], radio: ['○', '◉'] } as Record<string, string[] | undefined>;
const WITHOUT_TEXT = new Set(['hidden', 'file', 'image', 'range', 'color']);

export function drawnText(text: string, style: CSSStyleDeclaration): string {
  const plain = text.replace(/[\u00ad\u200b\u2060\ufeff]/g, '').replace(/\s+/g, ' ');
  if (style.textTransform === 'uppercase') return plain.toUpperCase();
  if (style.textTransform === 'lowercase') return plain.toLowerCase();
  if (style.textTransform === 'capitalize')
    return plain.replace(/(?<=^|[ (-])\p{Ll}/gu, (first) => first.toUpperCase());
  return plain;
}

/** The lines that a form control shows, or nothing if the element is none. A select gives its choice, then its list. */
export function fieldLines(element: Element): string[] | undefined {
  if (element instanceof HTMLSelectElement) {
    const options = [...element.options].filter((option) => !option.hidden);
    return [...element.selectedOptions, ...options].map((option) => option.label);
  }
  if (element instanceof HTMLTextAreaElement) return (element.value || element.placeholder).split('\n');
  if (!(element instanceof HTMLInputElement)) return undefined;
  if (WITHOUT_TEXT.has(element.type)) return [];
  const value = element.type === 'password' ? '•'.repeat(element.value.length) : element.value;
  return [CHOICES[element.type]?.[Number(element.checked)] ?? (value || element.placeholder)];
}

const CSS_STRING_OR_FUNCTION = /"((?:[^"\\]|\\.)*)"|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|\//g;

/** The strings of a `content` value. Counters are left out, as are icon-font glyphs and the alternative text. */
export function generatedText(content: string): string {
  let text = '';
  for (const [part, string] of content.matchAll(CSS_STRING_OR_FUNCTION)) {
    if (part === '/') break;
    text += (string ?? '').replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi, (_, hex, plain) =>
      hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : plain,
    );
  }
  return text.replace(/\p{Co}/gu, '');
}

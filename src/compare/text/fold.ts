// Folds full-width and half-width forms. NFKC over the whole text would also turn 10² into 102.

const WIDTH_FORMS =
  /[\uff01-\uff60\uffe0-\uffe6\u3000]|[\uff61-\uff9f][\uff9e\uff9f]?|\\(?= ?[\d０-９])|[\u2212\u301c]|.[\u0300-\u036f\u3099\u309a]/g;

/** Japanese fonts draw a backslash as ¥, and Japanese encodings disagree about the minus and the wave dash. */
const LOOK_ALIKES: Record<string, string> = { '\\': '¥', '\u2212': '-', '\u301c': '~' };

const foldForm = (form: string) =>
  LOOK_ALIKES[form] ?? form.normalize(/[\uff01-\uffe6\u3000]/.test(form) ? 'NFKC' : 'NFC');

export interface Folded {
  text: string;
  /** The offset in the original of an offset in `text`. */
  original(offset: number): number;
}

export function fold(source: string): Folded {
  // Where folding changes the length: [offset in the folded text, how far the original is ahead from there on].
  const drifts: [number, number][] = [];
  let drift = 0;
  const text = source.replace(WIDTH_FORMS, (form, offset: number) => {
    const folded = foldForm(form);
    if (folded.length !== form.length) {
      drift += form.length - folded.length;
      drifts.push([offset + form.length - drift, drift]);
    }
    return folded;
  });
  return { text, original: (offset) => offset + (drifts.findLast(([from]) => from <= offset)?.[1] ?? 0) };
}

const WORDS = ['lantern', 'quiet', 'harbour', 'fig', 'meadow'];
const CHARACTERS = [...'鯨檸雫ゐヱ'];

/** A random match of `pattern` in the shown text, outside character references. */
export function spot({ texts }, pattern, random) {
  const matchesIn = ({ start, source }) =>
    [...source.replace(/&#?\w+;|<[^>]*>/g, (markup) => ' '.repeat(markup.length)).matchAll(pattern)].map((match) => ({
      old: match[0],
      start: start + match.index,
      end: start + match.index + match[0].length,
    }));
  // A run first, so that labels and headings are edited as often as paragraphs.
  return random.pick(random.pick(texts.map(matchesIn).filter((matches) => matches.length)) ?? []);
}

function rewrite(pattern, replace) {
  return (material, random) => {
    const found = spot(material, pattern, random);
    if (!found) return undefined;
    const { old, start, end } = found;
    const text = replace(old, random);
    return {
      change: { file: material.page, start, end, text },
      description: `"${old}" → "${text}"`,
      cause: { text: text.replace(`${old} `, '') || old },
    };
  };
}

function replaceOne(text, random, replace) {
  const at = random.below(text.length);
  return text.slice(0, at) + replace(text[at]) + text.slice(at + 1);
}

export const word = rewrite(/\b[A-Za-z]{3,}\b/g, (old, random) =>
  random.pick([
    random.pick(WORDS),
    `${old} ${random.pick(WORDS)}`,
    replaceOne(old, random, (letter) => (/e/i.test(letter) ? 'c' : 'e')),
    '',
  ]),
);

export const digit = rewrite(/\d+/g, (old, random) =>
  replaceOne(old, random, (figure) => (Number(figure) + 1 + random.below(9)) % 10),
);

export const japanese = rewrite(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, (_old, random) =>
  random.pick(CHARACTERS),
);

// The values that must appear in no output, in every spelling that a server or a page may give them.
import { holdsSecret, MASK, redactUrls } from './url-secrets.ts';

/** Masking `1` or `on` would hide real changes, and protect nothing. */
const SHORTEST = 4;
/** A shorter value is masked only as a whole word, as it may be part of many. */
const DISTINCT = 8;

const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

const looksRandom = (value: string) =>
  /^[\w%+/=.:~|-]{20,}$/.test(value) && /\d/.test(value) && /[a-z]{2}/i.test(value) && !value.includes('://');

/** Inside a longer base64 text, a value has one of three spellings, by where it starts. */
function base64Spellings(value: string): string[] {
  const bytes = Buffer.from(value);
  const whole = bytes.toString('base64');
  const inner = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  const plain = [whole, ...inner].filter((spelling) => spelling.length >= DISTINCT);
  return plain.flatMap((each) => [each, encodeURIComponent(each), each.replaceAll('+', '-').replaceAll('/', '_')]);
}

function spellings(value: string): string[] {
  const wellFormed = Buffer.from(value).toString();
  const inForm = new URLSearchParams({ v: value }).toString().slice(2);
  const encoded = [encodeURIComponent(wellFormed), encodeURI(wellFormed), inForm];
  const lowerCase = encoded.map((each) => each.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase()));
  return [value, JSON.stringify(value).slice(1, -1), ...encoded, ...lowerCase, ...base64Spellings(value)];
}

export class Secrets {
  // Truly private, so that no dump of the settings shows them.
  readonly #values = new Set<string>();
  #pattern?: RegExp;

  get isEmpty() {
    return this.#values.size === 0;
  }

  /** One that starts with these values, and keeps what it learns to itself. */
  fork(): Secrets {
    const fork = new Secrets();
    fork.add(...this.#values);
    return fork;
  }

  add(...values: string[]) {
    for (const value of values) if (value.trim().length >= SHORTEST) this.#values.add(value.trim());
    this.#pattern = undefined;
  }

  /** With no password, the user name is the secret: some services take a token there. */
  addBasic(basic: string) {
    const [user = '', ...password] = basic.split(':');
    this.add(basic, password.join(':') || user);
  }

  /** For headers, cookies and storage, which also hold plain words such as `staging` or `dark`. */
  addIfSecret(name: string, value: string) {
    const bare = value.replace(/^(?:Bearer|Basic|Token) +/i, '');
    if (looksRandom(bare) || (holdsSecret(name, bare) && bare.length >= DISTINCT)) this.add(bare);
    if (/^[[{]/.test(value)) {
      for (const [, key = '', inner = ''] of value.matchAll(/"([\w-]+)":\s*"([^"\\]+)"/g)) {
        if (holdsSecret(key, inner)) this.addIfSecret(key, inner);
      }
    }
  }

  /** Masks the known values only. */
  mask(text: string): string {
    if (this.isEmpty) return text;
    this.#pattern ??= new RegExp(
      [...new Set([...this.#values].flatMap(spellings))]
        .sort((a, b) => b.length - a.length)
        .map((each) => (each.length < DISTINCT ? `(?<![A-Za-z\\d])${literal(each)}(?![A-Za-z\\d])` : literal(each)))
        .join('|'),
      'g',
    );
    return text.replace(this.#pattern, MASK);
  }

  /** Also masks the password and the token-like parameters of any URL. */
  redact(text: string): string {
    return redactUrls(this.mask(text));
  }
}

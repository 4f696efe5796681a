// Reads the objects of a PDF file, those in object streams too. It throws at what it cannot follow.
import { inflateSync } from 'node:zlib';

/** A name, number, string or keyword is kept as text. */
export type Value = string | Value[] | Dictionary | { ref: string };
export type Dictionary = Map<string, Value>;

export interface PdfObject {
  value: Value;
  stream?: Buffer;
}

const MAX_UNPACKED = 300_000_000;
const BLANK = /(?:[\0\t\n\f\r ]+|%[^\r\n]*)*/y;
const TOKEN = /(\d{1,10})\s+\d{1,5}\s+R(?![a-zA-Z])|(<<|>>|[[\](]|<[^<>]*>|\/?[^\0\t\n\f\r ()<>[\]/%]+|\/)/y;

class Reader {
  constructor(
    readonly text: string,
    public at = 0,
  ) {}

  value(): Value {
    BLANK.lastIndex = this.at;
    TOKEN.lastIndex = this.at + (BLANK.exec(this.text)?.[0].length ?? 0);
    const [, ref, token = ''] = TOKEN.exec(this.text) ?? [];
    if (!ref && !token) throw new Error('No value.');
    this.at = TOKEN.lastIndex;
    if (ref) return { ref };
    if (token === '(') return this.string();
    if (token === '[') return this.listUntil(']');
    if (token !== '<<') return token;
    const items = this.listUntil('>>');
    return new Map(items.flatMap((item, i): [string, Value][] => (i % 2 ? [[`${items[i - 1]}`, item]] : [])));
  }

  private listUntil(end: string): Value[] {
    const items: Value[] = [];
    for (let item = this.value(); item !== end; item = this.value()) items.push(item);
    return items;
  }

  private string(): string {
    const start = this.at - 1;
    for (let depth = 1; depth > 0; this.at++) {
      const character = this.text[this.at];
      if (!character) throw new Error('A string has no end.');
      if (character === '\\') this.at++;
      else if (character === '(') depth++;
      else if (character === ')') depth--;
    }
    return this.text.slice(start, this.at);
  }

  stream(length?: Value): Buffer | undefined {
    const [keyword] = /^\s*stream(?:\r\n|\n|\r)/.exec(this.text.slice(this.at, this.at + 40)) ?? [];
    if (!keyword) return undefined;
    const start = this.at + keyword.length;
    const stated = start + (typeof length === 'string' ? Math.max(0, Number(length)) : Number.NaN);
    const isRight = stated >= start && /^\s*endstream/.test(this.text.slice(stated, stated + 20));
    this.at = isRight ? stated : this.text.indexOf('endstream', start);
    if (this.at < 0) throw new Error('A stream has no end.');
    return Buffer.from(this.text.slice(start, this.at), 'latin1');
  }
}

function* packedIn(dictionary: Dictionary, stream: Buffer): Generator<[string, PdfObject]> {
  if (dictionary.has('/Filter') || dictionary.has('/DecodeParms')) throw new Error('Objects are packed another way.');
  const text = stream.toString('latin1');
  const first = Number(dictionary.get('/First'));
  if (!(first > 0)) throw new Error('Packed objects have no index.');
  for (const [, id = '', offset] of text.slice(0, first).matchAll(/(\d{1,10})\s+(\d+)/g))
    yield [id, { value: new Reader(text, first + Number(offset)).value() }];
}

/** Of an object that an update has replaced, the last stands. The trailer has the entries of all trailers. */
export function readObjects(file: Buffer) {
  const reader = new Reader(file.toString('latin1'));
  const objects = new Map<string, PdfObject>();
  const trailer: Dictionary = new Map();
  const next = /(?<!\d)(\d{1,10})\s{1,9}\d{1,5}\s{1,9}obj|trailer(?=\s*<<)/g;
  let room = MAX_UNPACKED;
  for (let found = next.exec(reader.text); found; found = next.exec(reader.text)) {
    const [, id] = found;
    reader.at = next.lastIndex;
    const value = reader.value();
    const dictionary: Dictionary = value instanceof Map ? value : new Map();
    let stream = reader.stream(dictionary.get('/Length'));
    next.lastIndex = reader.at;
    if (stream && `${dictionary.get('/Filter')}` === '/FlateDecode') {
      stream = stream.length ? inflateSync(stream, { maxOutputLength: room }) : stream;
      room -= stream.length;
      dictionary.delete('/Filter');
    }
    if (stream) dictionary.delete('/Length');
    const type = dictionary.get('/Type');
    if (!id || type === '/XRef') for (const [key, entry] of dictionary) trailer.set(key, entry);
    else if (stream && type === '/ObjStm') for (const entry of packedIn(dictionary, stream)) objects.set(...entry);
    else objects.set(id, { value, stream });
  }
  return { objects, trailer };
}

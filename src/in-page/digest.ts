const { imul } = Math;

/** A 64-bit checksum of text or numbers. `crypto.subtle` is missing on plain-HTTP pages. */
export function digest(data: string | Uint32Array): string {
  const { length } = data;
  const isText = typeof data === 'string';
  let low = length;
  let high = 0x9e3779b9;
  for (let i = 0; i < length; i++) {
    low = imul(low ^ (isText ? data.charCodeAt(i) : (data[i] as number)), 0x85ebca6b);
    low ^= low >>> 15;
    high = imul(high ^ low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

/** A 64-bit checksum of text or numbers. `crypto.subtle` is missing on plain-HTTP pages. */
export function digest(data: string | Uint32Array): string {
  let [low, high] = [data.length, 0x9e3779b9];
  for (let i = 0; i < data.length; i++) {
    low = Math.imul(low ^ (typeof data === 'string' ? data.charCodeAt(i) : (data[i] as number)), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

/** A 64-bit checksum of text. `crypto.subtle` is missing on plain-HTTP pages. */
export function digest(text: string): string {
  let [low, high] = [text.length, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

/** Leaves text whose escapes are broken as it is. */
export function percentDecoded(text: string, decode = decodeURI): string {
  try {
    return decode(text);
  } catch {
    return text;
  }
}

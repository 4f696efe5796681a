const MAX_QUOTE = 120;

export function shorten(text: string, length = MAX_QUOTE): string {
  const characters = [...text.slice(0, 2 * length + 2)];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

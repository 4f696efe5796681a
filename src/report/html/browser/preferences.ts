// Storage throws in a sandboxed frame and where the reader has blocked it. A choice then lasts for this visit.
const PREFIX = 'pageparity.';
const chosen = new Map<string, string>();

export function preference(name: string): string | undefined {
  try {
    return chosen.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: string, value: string) {
  chosen.set(name, value);
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {}
}

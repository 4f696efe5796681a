// The accessible names on a page, as Playwright's own locators see them.
import type { Locator } from 'playwright-core';
import { parse } from 'yaml';

export interface Named {
  role: string;
  name: string;
}

function namesOf(node: unknown): Named[] {
  if (Array.isArray(node)) return node.flatMap(namesOf);
  if (typeof node === 'string') {
    const [, role, quoted] = /^(\w+) ("(?:[^"\\]|\\.)*")/.exec(node) ?? [];
    return role && quoted ? [{ role, name: JSON.parse(quoted) }] : [];
  }
  return Object.entries(node ?? {}).flatMap(([key, inner]) => namesOf([key, Array.isArray(inner) ? inner : []]));
}

export const namesIn = async (part: Locator, timeout: number): Promise<Named[]> =>
  namesOf(parse(await part.ariaSnapshot({ timeout }), { schema: 'failsafe', logLevel: 'error' }));

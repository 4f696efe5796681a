import { domainToUnicode } from 'node:url';
import type { Setup } from '../in-page/main.ts';
import type { Both } from '../model/sides.ts';

/** The ways in which a page prints its own address, paired test → production, longest first. */
export function hostSpellings(urls: Both<string>): Setup['hosts'] {
  const spell = (address: string) => {
    const { origin, host, hostname } = new URL(address);
    return [encodeURIComponent(origin), origin, encodeURIComponent(host), host, hostname, domainToUnicode(hostname)];
  };
  const production = spell(urls.production);
  const pairs = new Map<string, string>();
  for (const [i, test] of spell(urls.test).entries()) {
    // Without a port the host is its name, which is printed in place of production's host or of its name alike.
    if (test && !pairs.has(test) && !(i === 2 && !test.includes('%'))) pairs.set(test, production[i] ?? test);
  }
  const differing = [...pairs].filter(([test, own]) => test !== own);
  // Production's own spellings stay as they are, even where they contain the test host (www.example.com, example.com).
  const kept = differing.length ? production.filter((own) => own && !pairs.has(own)) : [];
  return [...differing, ...kept.map((own): [string, string] => [own, own])].sort(([a], [b]) => b.length - a.length);
}

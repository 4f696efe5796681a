import { ValueError } from './values.ts';

const WILDCARDS: Record<string, string> = { '/**': '(?:/.*)?', '**': '.*', '*': '[^/]*' };

/** Spells a path one way, whether it was typed or percent-encoded, and with or without a final slash. */
export function canonical(path: string): string {
  const decoded = path.replace(/(?:%[\da-f]{2})+/gi, (escaped) => {
    try {
      return decodeURI(escaped);
    } catch {
      return escaped.toUpperCase();
    }
  });
  return decoded.normalize('NFC').replace(/\/+$/, '');
}

export function parsePathPattern(written: string): RegExp {
  if (!/^[/*]/.test(written) || /[?#]/.test(written)) {
    throw new ValueError('is not a path pattern. Start it with "/" and leave out the query, as in /pricing/**.');
  }
  const source = canonical(written.replace(/^(?=\*(?!\*))/, '/**/')).replace(
    /\/\*\*(?=\/|$)|\*\*|\*|[$()+.[\\\]^{|}]/g,
    (token) => WILDCARDS[token] ?? `\\${token}`,
  );
  return new RegExp(`^${source}$`);
}

export const matchesPath = (pattern: RegExp, url: string) => pattern.test(canonical(new URL(url).pathname));

export const isExcluded = ({ exclude }: { exclude: RegExp[] }, url: string) =>
  exclude.some((pattern) => matchesPath(pattern, url));

/** Whether `include` and `exclude` leave a page in the list. */
export const isWanted = (filter: { include: RegExp[]; exclude: RegExp[] }, url: string) =>
  (filter.include.length === 0 || filter.include.some((pattern) => matchesPath(pattern, url))) &&
  !isExcluded(filter, url);

// The patterns of `block` and `allow-requests`: `ads.example.com`, `example.com/api/*/log`, `/api/search`.
import { domainToASCII } from 'node:url';
import { narrow } from './address.ts';
import { ValueError } from './values.ts';

export interface UrlPattern {
  regExp: RegExp;
  /** Text that every matching URL holds, so that the browser can pass over the others by itself. */
  fragment: string;
  hasQuery: boolean;
}

const source = (glob: string, wildcard: string) => glob.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replace(/\*+/g, wildcard);

export function parseUrlPattern(written: string): UrlPattern {
  if (/\s|^\^|\\/.test(written)) {
    throw new ValueError('is not a URL pattern. Write a host, a path or both, as in example.com/api/*.');
  }
  const bare = narrow(written).replace(/^(?:[a-z*]+:)?\/\//i, '');
  const [, name = '', rest = ''] = /^([^/]*)(.*)$/.exec(bare) ?? [];
  const isGlob = name.startsWith('*') && (!rest || !name.includes('.'));
  const host = isGlob ? name : name.replace(/^\.?([^:]*)/, (_, own) => domainToASCII(own) || own);
  const path = rest.replace(/\P{ASCII}+/gu, encodeURI).replace(/\/+$/, '');
  const hostSource = isGlob ? source(host, '.*') : `(?:[^/]*\\.)?${source(host, '[^/]*')}(?::\\d+)?`;
  return {
    regExp: new RegExp(`^${host ? hostSource : '[^/]*'}${source(path, '.*')}(?:[/&].*)?$`),
    fragment: [host, path].flatMap((part) => part.split(/[*?]/)).reduce((a, b) => (b.length > a.length ? b : a)),
    hasQuery: bare.includes('?'),
  };
}

export const matchesUrl = (patterns: readonly UrlPattern[], { host, pathname, search }: URL) =>
  patterns.some(({ regExp, hasQuery }) => regExp.test(host + pathname + (hasQuery ? search : '')));

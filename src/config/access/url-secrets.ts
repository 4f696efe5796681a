// The secrets that people write into URLs: a password before the host, a token in the query.
import { percentDecoded } from '../../model/percent-decoded.ts';

export const MASK = '***';

const USER_INFO = /(\b[a-z][a-z\d+.-]{1,10}:\/\/)[^/?#\s"<>]+@/gi;
const PARAMETER = /([?&;#])([\w.[\]-]{1,80})=([^&#\s"'<>`]+)/g;
const ALWAYS_SECRET =
  /(?:token|secret|pass(?:word|wd|code|phrase)|(?:api|access|private)_?key|signature|credentials?|authorization|sess(?:ion)?_?id|(?:^|_)(?:pass|pwd?|jwt|bypass))$/;
/** These also name plain things, as in `?key=pricing`, so the value decides. */
const MAYBE_SECRET = /(?:^|_)(?:key|sig|auth|session|sid|code|hmac|ticket|share|preview)$/;

/** Whether a parameter, header or cookie of this name holds a secret. */
export function holdsSecret(name: string, value: string): boolean {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
    .toLowerCase()
    .replace(/\W+/g, '_')
    .replace(/_$/, '');
  return ALWAYS_SECRET.test(words) || (MAYBE_SECRET.test(words) && value.length >= 12);
}

export const decoded = (text: string) => percentDecoded(text, decodeURIComponent);

export const tokensIn = (url: string): string[] =>
  [...url.matchAll(PARAMETER)].flatMap(([, , name = '', value = '']) =>
    holdsSecret(name, value) ? [value, decoded(value)] : [],
  );

export const replaceTokens = (text: string, replace: (token: string) => string): string =>
  text.replace(USER_INFO, `$1${MASK}@`).replace(PARAMETER, (whole, lead, name, value) => {
    // The punctuation of the sentence around the URL stays.
    return holdsSecret(name, value) ? `${lead}${name}=${replace(value)}${/[.,:)]{0,3}$/.exec(value)?.[0]}` : whole;
  });

export const redactUrls = (text: string): string => replaceTokens(text, () => MASK);

/** Takes `user:password@` out of a URL. */
export function splitUserInfo(address: string): { url: string; basic?: string } {
  const url = new URL(address);
  if (!url.username && !url.password) return { url: address };
  const basic = `${decoded(url.username)}:${decoded(url.password)}`;
  url.username = url.password = '';
  return { url: url.href, basic };
}

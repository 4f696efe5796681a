// The keys of pageparity.yml that say how to get into a site, and what a visitor has stored there.
import { z } from 'zod';
import { loginSteps } from '../steps.ts';
import { parseAddress } from '../values/address.ts';
import { listOf, mapping, parsedBy, text } from '../values/values.ts';

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
/** The browser sets these itself, and fails a request that brings its own. */
const RESERVED_HEADER =
  /^(?:host|content-length|connection|transfer-encoding|upgrade|te|trailer|keep-alive|proxy-.*)$/i;

function pairs(value: z.ZodType<string>, problemOf: (name: string) => string | false = () => false) {
  return z.record(z.string(), value, 'must be "name: value" pairs.').superRefine((record, context) => {
    for (const name of Object.keys(record)) {
      const message = problemOf(name);
      if (message) context.addIssue({ code: 'custom', path: [name], message });
    }
  });
}

const headers = pairs(
  text().regex(/^[\t -~]*$/, 'must be one line of ASCII text.'),
  (name) =>
    (!TOKEN.test(name) && 'is not a header name.') ||
    (/^cookie$/i.test(name) && 'belongs under `cookies`, as "name: value" pairs.') ||
    (RESERVED_HEADER.test(name) && 'is a header that only the browser may set.'),
);

export const cookiesSchema = pairs(
  text()
    .regex(/^[^;\p{Cc}]*$/u, 'must be one cookie value, with no semicolon or line break.')
    .max(4000, 'is too long for a cookie.'),
  (name) => !/^[^\s;=]+$/.test(name) && 'is not a cookie name.',
);

export const localStorageSchema = pairs(z.string('must be text. Put quotes around JSON.'));

const sideSchema = mapping({
  basic: text().regex(/:/, 'must be of the form user:password.').optional().describe('Basic auth, as `user:password`.'),
  headers: headers.optional().describe('Headers to send.'),
  cookies: cookiesSchema.optional().describe('Cookies to start with.'),
  'storage-state': text().optional().describe('A Playwright storage state: its file, or the JSON itself.'),
  login: loginSteps.optional().describe('Steps that log in. They run once, and every page starts with their session.'),
  origins: listOf(parsedBy((written) => parseAddress(written).origin))
    .optional()
    .describe("Origins that get these credentials besides the page's own, such as its API."),
});

export const authSchema = mapping({
  production: sideSchema.optional().describe('How to get into the production site.'),
  test: sideSchema.optional().describe('How to get into the test site.'),
});

export type SideAuth = z.output<typeof sideSchema>;

export const isInlineState = (state: string) => state.startsWith('{');

// Reads what Playwright's `context.storageState()` saves.
import { z } from 'zod';
import { InputError } from '../../model/input-error.ts';
import { readTextFile } from '../files/text-file.ts';
import { isInlineState } from './auth.ts';

const entry = { name: z.string(), value: z.string() };

const cookie = z.object({
  ...entry,
  domain: z.string(),
  path: z.string().default('/'),
  expires: z.number().default(-1),
  httpOnly: z.boolean().default(false),
  secure: z.boolean().default(false),
  sameSite: z.enum(['Strict', 'Lax', 'None']).catch('Lax'),
});

const stateSchema = z
  .object({
    cookies: z.array(cookie).default([]),
    origins: z
      .array(z.looseObject({ origin: z.string(), localStorage: z.array(z.object(entry)).default([]) }))
      .default([]),
  })
  .refine(({ cookies, origins }) => cookies.length + origins.length > 0);

export type StorageState = z.output<typeof stateSchema>;
export type Cookie = z.output<typeof cookie>;

const FIX = "Save it with Playwright's `context.storageState({ path })` or `playwright open --save-storage`.";
const TYPE_NAMES: Record<string, string> = {
  string: 'a string',
  number: 'a number',
  boolean: 'true or false',
  array: 'an array',
  object: 'an object',
};

/** `state` is a path or the JSON itself. No message quotes it, and a parser's would. */
export function readStorageState(state: string, place: string): StorageState {
  const name = `${place}: storage-state`;
  const json = isInlineState(state) ? state : readTextFile(state, name, FIX);
  const { data, error } = stateSchema.safeParse(parsedOrNothing(json), { reportInput: true });
  if (data) return data;
  const [issue] = error.issues;
  if (issue?.code !== 'invalid_type' || issue.path.length === 0) {
    throw new InputError(`${name} is not JSON that lists \`cookies\` or \`origins\`. ${FIX}`);
  }
  const cause = issue.input === undefined ? 'is missing' : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  throw new InputError(`${name}: \`${z.core.toDotPath(issue.path)}\` ${cause}. ${FIX}`);
}

function parsedOrNothing(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Whether a browser would send the cookie to that host. */
export const reaches = ({ domain }: Cookie, hostname: string) =>
  hostname === domain.replace(/^\./, '') || (domain.startsWith('.') && hostname.endsWith(domain));

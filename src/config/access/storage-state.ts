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

/** `state` is a path or the JSON itself. No message quotes it, and a parser's would. */
export function readStorageState(state: string, place: string): StorageState {
  const name = `${place}: storage-state`;
  const json = isInlineState(state) ? state : readTextFile(state, name, FIX);
  try {
    return stateSchema.parse(JSON.parse(json));
  } catch {
    throw new InputError(`${name} is not JSON that lists \`cookies\` or \`origins\`. ${FIX}`);
  }
}

/** Whether a browser would send the cookie to that host. */
export const reaches = ({ domain }: Cookie, hostname: string) =>
  hostname === domain.replace(/^\./, '') || (domain.startsWith('.') && hostname.endsWith(domain));

import { resolve } from 'node:path';
import { getInput } from '@actions/core';
import type { z } from 'zod';
import { readConfigFile } from '../config/files/config-file.ts';
import { OPTION_ENTRIES, type OptionName } from '../config/options.ts';
import type { Settings } from '../config/schema.ts';
import { parseAddress, quote } from '../config/values/address.ts';
import { count, oneOf, onOrOff, parsedBy, seconds, text, ValueError } from '../config/values/values.ts';
import { InputError } from '../model/input-error.ts';
import { LANGS, type Lang } from '../model/lang.ts';
import type { Status } from '../model/report.ts';
import type { WaitFor } from './wait-for.ts';

export type EngineFlags = Partial<Record<OptionName, string>>;

export interface Commenting {
  comment: boolean;
  inlineImages: boolean;
  name: string;
  token: string;
}

export interface Inputs extends Commenting {
  /** `name` as it can stand in the name of a folder or an artifact. */
  slug: string;
  merge: boolean;
  inlineBehindLogin: boolean;
  failOn: Status[];
  container: 'auto' | 'true' | 'false';
  retentionDays: number;
  waitFor?: WaitFor;
  flags: EngineFlags;
}

/** Never throws, so that a mistake in any input can still be told in the comment. */
export const readCommenting = (): Commenting => ({
  comment: onOrOff().safeParse(getInput('comment')).data ?? true,
  inlineImages: onOrOff().safeParse(getInput('inline-images')).data ?? false,
  name: [...getInput('name')].slice(0, 100).join(''),
  token: getInput('github-token'),
});

/** Never throws either. */
export const isMerging = () => onOrOff().safeParse(getInput('merge')).data === true;

/** A shard leaves the comment to the merge, even when its other inputs are wrong. */
export function isShard(): boolean {
  return !isMerging() && !!asWritten('shard');
}

/** For a run with no report, and so no pages to take the language from. Never throws. */
export function langWithoutReport(): Lang {
  const written = asWritten('lang').toLowerCase();
  return LANGS.find((lang) => lang === written) ?? (/^ja(?![a-z])/i.test(asWritten('locale')) ? 'ja' : 'en');
}

/** The input, or else the key of the config file if that can be read. */
function asWritten(name: OptionName): string {
  try {
    return getInput(name) || String(readConfigFile(getInput('config') || undefined, process.cwd())?.values[name] ?? '');
  } catch {
    return '';
  }
}

/** Each `name` has a folder of its own, unless the step chose one. */
export const outputFolder = ({ flags, slug }: Inputs, { out }: Settings) => resolve(out, flags.out ? '' : slug);

export const artifactName = ({ slug }: Inputs) => ['pageparity', slug].filter(Boolean).join('-');

/** An input that an expression left empty gets its default too, so the defaults are here as well as in action.yml. */
export function readInputs(): Inputs {
  const commenting = readCommenting();
  read('comment', onOrOff());
  read('inline-images', onOrOff());
  const merge = read('merge', onOrOff()) ?? false;
  if (merge && getInput('shard'))
    throw new InputError('`merge` joins the shards in a job of its own. Leave `shard` out there.');
  return {
    ...commenting,
    slug: commenting.name.replace(/[^\p{L}\p{N}_-]+/gu, '-').replace(/(?<=^.{60}).*/u, ''),
    merge,
    inlineBehindLogin: read('inline-images-behind-login', onOrOff()) ?? false,
    failOn: read('fail-on', parsedBy(parseFailOn)) ?? ['changed', 'error'],
    container: read('container', oneOf(['auto', 'true', 'false'])) ?? 'auto',
    retentionDays: read('retention-days', count(400)) ?? 7,
    waitFor: readWaitFor(),
    flags: Object.fromEntries(OPTION_ENTRIES.map(([name]) => [name, getInput(name)]).filter(([, value]) => value)),
  };
}

function read<T>(name: string, schema: z.ZodType<T>): T | undefined {
  const written = getInput(name);
  if (!written) return undefined;
  const { data, error } = schema.safeParse(written);
  if (error) throw new InputError(`${name}: ${quote(written)} ${error.issues[0]?.message}`);
  return data;
}

function parseFailOn(written: string): Status[] {
  const items: string[] = written.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (items.join() === 'never') return [];
  if (items.length > 0 && items.every((item) => item === 'changed' || item === 'error')) return items;
  throw new ValueError('must be "changed, error", "changed", "error" or "never".');
}

function readWaitFor(): WaitFor | undefined {
  const url = read('wait-for', parsedBy(parseAddress));
  const expected = read('wait-for-text', text());
  const timeout = read('wait-for-timeout', seconds(21_600)) ?? 300;
  if (expected && !url) throw new InputError('`wait-for-text` needs `wait-for`, the URL to look for it at.');
  return url && { url, text: expected, seconds: timeout };
}

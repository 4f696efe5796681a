// Lays flags over the config file over the defaults.
import { homedir } from 'node:os';
import { dirname, isAbsolute, resolve } from 'node:path';
import type { z } from 'zod';
import { InputError } from '../model/input-error.ts';
import { SIDES } from '../model/sides.ts';
import { isInlineState } from './access/auth.ts';
import { type Environment, fillIn } from './environment.ts';
import { type KeyPath, readConfigFile } from './files/config-file.ts';
import { OPTION_ENTRIES, type OptionName, optionNamed } from './options.ts';
import type { Folders } from './pages/folders.ts';
import { type Settings, settingsSchema } from './schema.ts';
import { hasWebScheme, quote } from './values/address.ts';
import { ValueError } from './values/values.ts';

/** Flags or Action inputs as they were given. An empty one counts as not given. */
export type Flags = Partial<Record<OptionName, string | string[] | boolean>>;

export interface Invocation {
  flags: Flags;
  cwd: string;
  env: Environment;
}

export interface LoadedSettings {
  settings: Settings;
  /** Set once the input is known to be two folders. */
  folders?: Folders;
  isFlag(name: string): boolean;
  /** Such as `--timeout` or `pageparity.yml:7`. */
  placeOf(keys: KeyPath): string;
  /** The value before the environment was filled in: the form that messages may show. */
  writtenAt(keys: KeyPath): unknown;
}

/** With `names`, the config file's other keys are left unread. */
export function loadSettings({ flags, cwd, env }: Invocation, names?: readonly string[]): LoadedSettings {
  const { config, ...fromFlags } = tidy(flags);
  const file = readConfigFile(config as string | undefined, cwd);
  const fromFile = tidy(
    Object.fromEntries(Object.entries(file?.values ?? {}).filter(([name]) => names?.includes(name) ?? true)),
  );
  const written = { ...fromFile, ...fromFlags };

  const isFlag = (name: string) => Object.hasOwn(fromFlags, name);
  const placeOf = (keys: KeyPath) => (file && !isFlag(String(keys[0])) ? file.placeOf(keys) : `--${String(keys[0])}`);
  const writtenAt = (keys: KeyPath) => keys.reduce<unknown>(stepInto, written);
  const complain = (keys: KeyPath, message: string) => {
    const value = writtenAt(keys);
    const key = isFlag(String(keys[0])) ? undefined : keys.findLast((part) => typeof part === 'string');
    const subject = [key, typeof value === 'string' && !mayBeSecret(keys, value) && quote(value)]
      .filter(Boolean)
      .join(' ');
    return `${placeOf(keys)}: ${subject} ${value === undefined ? 'is missing.' : message}`;
  };

  const filled = mapText(written, [], (value, keys) => {
    try {
      return isFlag(String(keys[0])) ? value : fillIn(value, env);
    } catch (error) {
      throw error instanceof ValueError ? new InputError(complain(keys, error.message)) : error;
    }
  });
  const parsed = settingsSchema.safeParse(filled);
  if (!parsed.success) {
    const describe = (issue: z.core.$ZodIssue) =>
      issue.code === 'unrecognized_keys'
        ? `${placeOf([...issue.path, ...issue.keys.slice(0, 1)])}: ${quote(issue.keys[0] ?? '')} ${issue.message}`
        : complain(issue.path, issue.message);
    throw new InputError(parsed.error.issues.map(describe).join('\n'));
  }

  const { browser, share, pages } = parsed.data;
  if (browser !== 'chromium' && (share.length || pages.some((rule) => rule.share?.length)))
    throw new InputError(
      `${placeOf(['browser'])}: \`share\` works only in Chromium. Leave out \`share\` or \`browser\`.`,
    );

  const folderOf = (name: string) => (file && name in fromFile && !isFlag(name) ? dirname(file.path) : cwd);
  return { settings: withAbsolutePaths(parsed.data, folderOf), isFlag, placeOf, writtenAt };
}

/** A credential that is written out, and not given as a reference to the environment. */
const mayBeSecret = (keys: KeyPath, written: string) =>
  (keys[0] === 'auth' || keys[0] === 'cookies') && !keys.includes('origins') && !/^\$\{\w+\}$/.test(written);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A single value stands for a list of one, so an index leads to the value itself. */
function stepInto(value: unknown, key: PropertyKey): unknown {
  if (typeof key === 'number') return Array.isArray(value) ? value[key] : value;
  return isRecord(value) ? value[String(key)] : undefined;
}

/** Drops the options that were left blank, and splits the values that hold several items. */
function tidy(values: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(values).flatMap(([name, value]): [string, unknown][] => {
    const option = optionNamed(name);
    const isBlank = value == null || (typeof value === 'string' && !value.trim());
    if (isBlank) return option || Object.hasOwn(settingsSchema.shape, name) ? [] : [[name, value]];
    if (name === 'pages') return [[name, [value].flat().map((rule) => (isRecord(rule) ? tidy(rule) : rule))]];
    const separator = option?.separator;
    if (!separator) return [[name, value]];
    const split = (item: unknown) => (typeof item === 'string' ? item.split(separator).map((s) => s.trim()) : [item]);
    const items = [value].flat().flatMap(split);
    const kept = items.filter((item) => item !== '');
    return kept.length > 0 ? [[name, kept]] : [];
  });
  return Object.fromEntries(entries);
}

function mapText(value: unknown, keys: KeyPath, change: (value: string, keys: KeyPath) => string): unknown {
  if (typeof value === 'string') return change(value, keys);
  if (Array.isArray(value)) return value.map((item, index) => mapText(item, [...keys, index], change));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapText(item, [...keys, key], change)]));
}

const MAY_BE_URL: OptionName[] = ['urls', 'sitemap', 'test-sitemap'];

function withAbsolutePaths(settings: Settings, folderOf: (name: string) => string): Settings {
  const absolute = (path: string, name: string) => {
    if (isAbsolute(path)) return path;
    return /^~[/\\]/.test(path) ? resolve(homedir(), path.slice(2)) : resolve(folderOf(name), path);
  };
  const values: Record<string, unknown> = { ...settings };
  for (const [name, option] of OPTION_ENTRIES) {
    if (!option.path || values[name] === undefined) continue;
    values[name] = mapText(values[name], [], (path) =>
      MAY_BE_URL.includes(name) && hasWebScheme(path) ? path : absolute(path, name),
    );
  }
  for (const auth of SIDES.map((side) => settings.auth[side])) {
    const state = auth?.['storage-state'];
    if (state && !isInlineState(state)) auth['storage-state'] = absolute(state, 'auth');
  }
  return values as Settings;
}

// Finds and reads pageparity.yml. What its values mean is the schema's business.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type ToJSOptions,
  visit,
} from 'yaml';
import { InputError } from '../../model/input-error.ts';
import { namesIn } from '../environment.ts';
import { optionNamed } from '../options.ts';
import { readTextFile } from './text-file.ts';
import { type AliasFault, firstBadAlias, TOO_MANY_ALIASES } from './yaml-aliases.ts';

export type KeyPath = readonly PropertyKey[];

export interface ConfigFile {
  path: string;
  /** Every scalar is text, as in a flag. */
  values: Record<string, unknown>;
  /** Such as `pageparity.yml:7`. */
  placeOf(keys: KeyPath): string;
  environmentNames: string[];
}

export const DEFAULT_NAMES = ['pageparity.yml', 'pageparity.yaml'] as const;
const QUOTE_IT =
  "Put quotes around a value that starts with * # [ { or @, or that holds a colon and a space: '#today'.";
const ALIAS_ADVICE: Record<AliasFault, string> = {
  unknown: `YAML reads a value that starts with * as a reference. ${QUOTE_IT}`,
  circular: 'this reference is inside the value that it refers to. Write the value out.',
  tooMany: TOO_MANY_ALIASES,
};

/** The environment variables that the config file uses, refused ones left out. `given` is the `config` option. */
export const environmentNames = (given: string | undefined, cwd: string): string[] =>
  readConfigFile(given, cwd)?.environmentNames ?? [];

export function readConfigFile(given: string | undefined, cwd: string): ConfigFile | undefined {
  const name = given || DEFAULT_NAMES.find((candidate) => existsSync(resolve(cwd, candidate)));
  if (!name) return undefined;
  const path = resolve(cwd, name);
  const { document, placeAt, placeOf, toValues } = parseYaml(
    readTextFile(path, name, 'Check the path given as `config`.'),
    name,
  );

  const names = new Set<string>();
  visit(document, {
    Scalar(role, node) {
      if (role === 'value' && node.type === 'PLAIN' && /^(?:~|null)?$/.test(String(node.value))) node.value = null;
      else if (role !== 'key') for (const variable of namesIn(String(node.value))) names.add(variable);
    },
  });
  const values = toValues() || {};
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw new InputError(
      `${placeAt(document.contents?.range[0])}: expected "key: value" lines, such as "urls: urls.txt".`,
    );
  }
  return { path, values, environmentNames: [...names], placeOf };
}

/** Every scalar stays text. Throws an InputError that names the line. */
export function parseYaml(text: string, name: string) {
  const source = withPlainSpaces(text);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    schema: 'failsafe',
    merge: true,
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const placeAt = (offset = 0) => `${name}:${lineCounter.linePos(offset).line}`;
  const problem = firstProblem(document, source);
  if (problem) throw new InputError(`${placeAt(problem.offset)}: ${problem.message}`);
  const toValues = (options?: ToJSOptions) => {
    try {
      // The aliases are counted above, where the line is known.
      return document.toJS({ ...options, maxAliasCount: -1 });
    } catch (error) {
      throw new InputError(
        `${name}: this is not valid YAML (${(error as Error).message}). Check what follows each "<<:".`,
      );
    }
  };
  return { document, placeAt, toValues, placeOf: (keys: KeyPath) => placeAt(offsetOf(document, keys)) };
}

/** YAML reads the spaces that an input method or a web page leaves around keys and values as part of them. */
const withPlainSpaces = (source: string) =>
  source.replace(/^(?:[ \u00a0\u3000]|-(?=\s))*(?:[\w-]+[:：][ \u00a0\u3000]+)?|[\u00a0\u3000](?=#)/gm, (start) =>
    start.replace(/\u3000/g, '  ').normalize('NFKC'),
  );

function firstProblem(document: Document.Parsed, source: string): { offset?: number; message: string } | undefined {
  const [error] = document.errors;
  if (error) {
    const advice: Partial<Record<typeof error.code, string>> = {
      DUPLICATE_KEY: 'this key is already set above. Keep one of the two.',
      TAB_AS_INDENT: 'YAML does not allow tabs as indentation. Use spaces.',
      MULTIPLE_DOCS: 'a second YAML document starts here. Remove the "---" line.',
    };
    const general = `this is not valid YAML (${error.message}). Check the indentation. ${QUOTE_IT}`;
    return { offset: error.pos[0], message: advice[error.code] ?? general };
  }
  const bad = firstBadAlias(document);
  if (bad) return { offset: bad.alias.range?.[0], message: ALIAS_ADVICE[bad.fault] };
  let problem: ReturnType<typeof firstProblem>;
  visit(document, (role, node, ancestors) => {
    if (!isNode(node)) return undefined;
    const offset = node.range?.[0];
    if (role !== 'key' && isScalar(node) && node.value === '' && /^ *#[^\s#]/.test(source.slice(offset))) {
      problem = { offset, message: `YAML reads a value that starts with # as a comment. ${QUOTE_IT}` };
    } else if (role !== 'key' && isCutSelector(node, ancestors, source)) {
      const message = `YAML reads the rest from " #" as a comment. Quote the selector, or put a space after a comment's #.`;
      problem = { offset, message };
    } else if (isScalar(node) && node.type === 'PLAIN' && /^[‘’“”]/.test(String(node.value))) {
      problem = { offset, message: 'this value is in curly quotes, which YAML does not know. Use straight ones.' };
    }
    return problem && visit.BREAK;
  });
  return problem;
}

/** Unquoted, `main #clock` would be read as `main`, and far more than meant would be ignored. */
function isCutSelector(node: unknown, ancestors: readonly unknown[], source: string): boolean {
  if (!isScalar(node) || node.type !== 'PLAIN' || !/^ +#[a-z_-]/i.test(source.slice(node.range?.[1]))) return false;
  return optionNamed(String(ancestors.findLast(isPair)?.key))?.argument === 'SELECTOR';
}

/** Where the last of `keys` that the file spells out stands. */
function offsetOf(document: Document, keys: KeyPath): number | undefined {
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const key of keys) {
    let marker: unknown;
    if (isMap(node) && typeof key === 'string') {
      const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
      [marker, node] = [pair?.key, pair?.value];
    } else if (isSeq(node) && typeof key === 'number') {
      node = node.items[key];
      marker = node;
    }
    if (isNode(marker)) offset = marker.range?.[0];
  }
  return offset;
}

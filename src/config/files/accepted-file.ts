// Reads a file of accepted changes. Each version must open in every later release.
import type { Document } from 'yaml';
import { z } from 'zod';
import type { Acceptance } from '../../model/acceptance.ts';
import { InputError } from '../../model/input-error.ts';
import { decodeLetters } from '../../model/page-key.ts';
import { quote } from '../values/address.ts';
import { listOf, mapping, oneOf, text } from '../values/values.ts';
import { parseYaml } from './config-file.ts';
import { readTextFile, shownPath } from './text-file.ts';

/** Version 2 adds `outcome`, which a release that reads only version 1 would refuse as a slip. */
export const ACCEPTED_VERSION = 2;

export const plainId = (written: string) => written.normalize('NFKC').trim().toLowerCase();
export const plainKey = (written: string) => decodeLetters(written.trim());

const PAGE = 'must be a path such as /pricing, with no scheme.';
const pages = listOf(
  z
    .string(PAGE)
    .transform(plainKey)
    .refine((key) => /^(?!\w+:\/\/)[^/\s]*\//.test(key), PAGE),
);
const note = z.string('must be text.').trim().optional();

const fileSchema = mapping({
  version: z.unknown(),
  accepted: listOf(
    mapping({
      id: text()
        .transform(plainId)
        .refine((id) => /^[\da-f]{10}$/.test(id), 'must be the ten characters that the report shows.'),
      summary: note,
      reason: note,
      only: oneOf(['content', 'numbers', 'visual']).optional(),
      outcome: z
        .record(z.string(), z.string('must be text.'), 'must give the value of each aspect, as in "font-size: 18px".')
        .optional(),
      pages,
      breakage: z
        .record(z.string(), pages, 'must give the pages of each kind, as in "clipped: [/pricing]".')
        .optional(),
    }),
  ).prefault([]),
});

export interface AcceptedFile {
  /** In the file's order. */
  entries: Acceptance[];
  document: Document;
}

/** Throws an InputError. */
export function readAccepted(path: string): AcceptedFile {
  const name = shownPath(path);
  return parseAccepted(readTextFile(path, name, 'Check `accepted` and `also-accepted`.'), name);
}

export function parseAccepted(source: string, name: string): AcceptedFile {
  const conflict = source.split('\n').findIndex((line) => line.startsWith('<<<<<<< '));
  if (conflict >= 0) {
    throw new InputError(`${name}:${conflict + 1}: a merge conflict starts here. Keep the entries of both sides.`);
  }
  const { document, placeOf, toValues } = parseYaml(source, name);
  // A key that is left blank counts as absent.
  const values = toValues({ reviver: (_, value) => (value === '' ? undefined : value) });
  if (values == null) return { entries: [], document };

  const version = Number(plainId(String(values.version)));
  if (version > ACCEPTED_VERSION) {
    throw new InputError(
      `${placeOf(['version'])}: this file is of version ${version}, and this pageparity reads version ${ACCEPTED_VERSION}. Upgrade pageparity.`,
    );
  }
  if (version !== 1 && version !== ACCEPTED_VERSION) {
    throw new InputError(
      `${name}: a file of accepted changes starts with "version: ${ACCEPTED_VERSION}". Add that, or check the path.`,
    );
  }
  const { data, error } = fileSchema.safeParse(values);
  if (data) return { entries: data.accepted, document };
  const describe = (issue: z.core.$ZodIssue) => {
    const keys = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return `${placeOf(keys)}: ${quote(String(keys.findLast((key) => typeof key === 'string')))} ${issue.message}`;
  };
  throw new InputError(error.issues.slice(0, 10).map(describe).join('\n'));
}

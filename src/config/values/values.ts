// The kinds of value that options take. Each reads text, so a flag, an input and a key are parsed alike.
// A message continues a sentence that starts with the value as it was written, and never repeats the value.
import { z } from 'zod';
import { MessageError } from '../../messages/error.ts';
import { didYouMean } from './nearest.ts';

export class ValueError extends MessageError {}

export const text = () => z.string({ error: 'must be one line of text.' }).trim().min(1, 'is empty.');

/** Text that `parse` turns into a value, or refuses with a ValueError. */
export const parsedBy = <T>(parse: (written: string) => T) =>
  text().transform((written, context) => {
    try {
      return parse(written);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  });

/** Text that `parse` accepts, kept as it was written. */
export const checkedBy = (parse: (written: string) => unknown) =>
  parsedBy((written) => {
    parse(written);
    return written;
  });

const fromText = <T extends z.ZodType>(read: (written: string) => unknown, schema: T) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? read(value.normalize('NFKC').trim().toLowerCase()) : value),
    schema,
  );

const toNumber = (written: string) => (/^(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(written) ? Number(written) : written);

export function seconds(most: number) {
  const error = `must be a number of seconds above 0, at most ${most}.`;
  return fromText((written) => toNumber(written.replace(/\s*s$/, '')), z.number(error).gt(0, error).max(most, error));
}

export function count(most: number) {
  const error = `must be a whole number from 1 to ${most}.`;
  return fromText(toNumber, z.int(error).min(1, error).max(most, error));
}

export function ratio() {
  const error = 'must be a number from 0 to 1, such as 0.01 for 1%.';
  const read = (written: string) => toNumber(written.replace(/\s*%$/, 'e-2'));
  return fromText(read, z.number(error).min(0, error).max(1, error));
}

export function readSwitch(written: string): boolean | undefined {
  if (/^(true|yes|on|1)$/i.test(written)) return true;
  return /^(false|no|off|0)$/i.test(written) ? false : undefined;
}

export const onOrOff = () => fromText((written) => readSwitch(written) ?? written, z.boolean('must be true or false.'));

export const oneOf = <const T extends readonly string[]>(choices: T) =>
  fromText(
    (written) => written,
    z.enum(choices, { error: ({ input }) => `must be one of ${choices.join(', ')}.${didYouMean(input, choices)}` }),
  );

export const switchOrOneOf = <const T extends readonly string[]>(choices: T) =>
  fromText(
    (written) => readSwitch(written) ?? written,
    z.literal([true, false, ...(choices as readonly T[number][])], {
      error: ({ input }) => `must be true, false, or any of ${choices.join(', ')}.${didYouMean(input, choices)}`,
    }),
  );

/** A single value reads as a list of one. */
export const listOf = <T extends z.ZodType>(item: T) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

/** A mapping that answers an unknown key with the nearest known one. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== 'unrecognized_keys') return `must be "key: value" pairs; the keys are ${known.join(', ')}.`;
      return `is not a known key.${didYouMean(issue.keys[0], known) || ` The keys here are ${known.join(', ')}.`}`;
    },
  });
}

// The kinds of field that report.json is made from. A report may come from any job, so all that gets rendered is checked.
import { z } from 'zod';
import type { Message } from '../messages/message.ts';
import { SIDES } from './sides.ts';

export const IMAGE_PATH = /^images\/[\w.-]{1,200}\.png$/;
export const TRACE_PATH = /^traces\/[\w.-]{1,200}\.zip$/;

export const text = z.string();
export const number = z.number();
export const flag = z.boolean();
export const index = z.int().nonnegative();
export const time = z.iso.datetime();
export const side = z.enum(SIDES);
export const sideOrBoth = z.enum([...SIDES, 'both']);
export const image = text.regex(IMAGE_PATH).describe('A PNG, relative to the output folder.');
export const size = z.object({ width: number, height: number });

export const onBothSides = <T extends z.ZodType>(value: T) => z.strictObject({ production: value, test: value });

/** It ends up as a key, so it is none that every object has. */
export const word = text.regex(/^[a-z-]+$/).refine((value) => !(value in {}));

/** A later release may add to the values, and its reports still open. */
export const oneOf = <const Values extends readonly string[]>(values: Values) =>
  word.meta({ examples: [...values] }) as unknown as z.ZodType<Values[number]>;

export const message: z.ZodType<Message> = z
  .object({
    id: text,
    get values() {
      const item = z.union([text, message]);
      return z.record(text, z.union([item, number, z.array(item)])).optional();
    },
  })
  .meta({ id: 'message', description: 'A sentence as data: which one it is, and what fills its slots.' });

export const messagesFor = <T extends z.ZodRawShape>(fields: T) =>
  z.object(fields).optional().describe('The data of the English fields of the same names. Older reports have none.');

export const told = z.object({ message: text, messages: messagesFor({ message }) });

import { z } from 'zod';
import { authSchema, cookiesSchema, localStorageSchema } from './access/auth.ts';
import { claritySchema } from './clarity/schema.ts';
import { journeysSchema } from './journeys/schema.ts';
import { OPTION_ENTRIES, type OPTIONS, type Option, type OptionName } from './options.ts';
import { stateSteps } from './steps.ts';
import { parsePathPattern } from './values/path-pattern.ts';
import { listOf, mapping, parsedBy } from './values/values.ts';

type Schemas = { -readonly [Name in OptionName]: (typeof OPTIONS)[Name]['schema'] };
type PerPageName = {
  [Name in OptionName]: (typeof OPTIONS)[Name] extends { perPage: string } ? Name : never;
}[OptionName];
type PerPageSchemas = { [Name in PerPageName]: z.ZodOptional<Schemas[Name]> };

const withoutDefault = (schema: z.ZodType) => z.optional(schema instanceof z.ZodPrefault ? schema.unwrap() : schema);

const shapeOf = (include: (option: Option) => unknown, adapt = (schema: z.ZodType) => schema) =>
  Object.fromEntries(
    OPTION_ENTRIES.filter(([, option]) => include(option)).map(([name, option]) => [
      name,
      adapt(option.schema).describe(option.description),
    ]),
  );

const statesSchema = z
  .record(
    z.string(),
    stateSteps.refine((steps) => steps.length > 0, 'needs at least one step.'),
    'must give each state a name and its steps, as in "menu: [{ click: .menu }]".',
  )
  .refine(
    (states) => !Object.hasOwn(states, 'default'),
    'has one named "default", which is the page as it loads. Rename it.',
  );

const pageRuleSchema = mapping({
  match: listOf(parsedBy(parsePathPattern)).describe(
    'The paths that this entry applies to. `*` stands for anything but a slash, `**` for anything.',
  ),
  ...(shapeOf((option) => option.perPage, withoutDefault) as PerPageSchemas),
  states: statesSchema.optional().describe('Named lists of steps. The page is also compared after each list.'),
});

/** The config file's keys; flags are laid over the file's values and parsed with them. */
export const settingsSchema = mapping({
  ...(shapeOf((option) => !option.flagOnly) as Omit<Schemas, 'config'>),
  auth: authSchema.prefault({}).describe('How to get into each side.'),
  cookies: cookiesSchema.prefault({}).describe('Cookies that both sides start with, such as a consent.'),
  'local-storage': localStorageSchema.prefault({}).describe('The localStorage items that both sides start with.'),
  pages: listOf(pageRuleSchema).prefault([]).describe('Options for the pages whose path matches a pattern.'),
  journeys: journeysSchema.prefault([]).describe('Steps and assertions that prove a feature works on the test side.'),
  clarity: claritySchema.prefault([]).describe('Checks that ask Jev whether the wording of a page shows the way.'),
});

export type Settings = z.output<typeof settingsSchema>;
export type PageRule = Settings['pages'][number];

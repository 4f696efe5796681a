// What editors and the docs are told about the options. `npm run reference` writes both.
import { z } from 'zod';
import { defaultOf, OPTION_ENTRIES } from './options.ts';
import { settingsSchema } from './schema.ts';

const FROM_ENVIRONMENT = { type: 'string', pattern: '\\$\\{\\w+\\}' } as const;

export function jsonSchema(): object {
  const schema = z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' });
  return { title: 'pageparity.yml', ...widen(schema) };
}

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Adds the spellings that are read before the schema applies: one item for a list, and environment variables. */
function widen({ description, default: fallback, ...schema }: JsonSchema): JsonSchema {
  const notes = { description, default: fallback };
  if (schema.type === 'array') {
    const items = widen(schema.items as JsonSchema);
    return { ...notes, anyOf: [{ type: 'array', items }, items] };
  }
  if (Array.isArray(schema.type)) {
    return { ...notes, anyOf: [widen({ ...schema, type: 'object' }), { type: 'string' }] };
  }
  if (schema.properties) {
    const properties = Object.entries(schema.properties).map(([key, value]) => [key, widen(value as JsonSchema)]);
    return { ...notes, ...schema, properties: Object.fromEntries(properties) };
  }
  if (typeof schema.additionalProperties === 'object') {
    return { ...notes, ...schema, additionalProperties: widen(schema.additionalProperties) };
  }
  return schema.type === 'string' && !schema.pattern && !schema.enum
    ? { ...notes, ...schema }
    : { ...notes, anyOf: [schema, FROM_ENVIRONMENT] };
}

export function referenceTable(): string {
  const rows = OPTION_ENTRIES.map(([name, option]) => {
    const fallback = defaultOf(option);
    const value = `${option.argument ? `\`${option.argument}\`` : 'switch'}${option.separator ? ', list' : ''}`;
    const meaning = [
      option.description,
      option.perPage && `Under \`pages\`, it ${option.perPage === 'adds' ? 'adds to' : 'replaces'} the general value.`,
      option.flagOnly && 'Not a key of the config file.',
    ];
    return `| \`${name}\` | ${value} | ${fallback ? `\`${fallback}\`` : ''} | ${meaning.filter(Boolean).join(' ')} |`;
  });
  return ['| Option | Value | Default | Meaning |', '|---|---|---|---|', ...rows].join('\n');
}

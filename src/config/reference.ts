// What editors and the docs are told about the options. `npm run reference` writes both.
import { z } from 'zod';
import { defaultOf, OPTION_ENTRIES } from './options.ts';
import { settingsSchema } from './schema.ts';

const FROM_ENVIRONMENT = { type: 'string', pattern: '\\$\\{\\w+\\}' } as const;

export function jsonSchema(): object {
  const schema = z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' });
  return { title: 'pageparity.yml', ...withDefinitions(widen(schema)) };
}

const SHORTEST_DEFINITION = 300;

/** Spells out each large part that recurs, such as a step, only once. */
function withDefinitions(schema: JsonSchema): JsonSchema {
  const uses = new Map<string, number>();
  JSON.stringify(schema, (_, value) => {
    const text = value?.type || value?.anyOf ? JSON.stringify(value) : '';
    if (text.length < SHORTEST_DEFINITION) return value;
    uses.set(text, (uses.get(text) ?? 0) + 1);
    return uses.get(text) === 1 ? value : undefined;
  });
  const names = new Map([...uses].filter(([, count]) => count > 1).map(([text], index) => [text, `part${index + 1}`]));
  const refer = (text: string) =>
    JSON.parse(
      JSON.stringify(JSON.parse(text), (key, value) => {
        const name = key && names.get(JSON.stringify(value));
        return name ? { $ref: `#/definitions/${name}` } : value;
      }),
    );
  const definitions = Object.fromEntries([...names].map(([text, name]) => [name, refer(text)]));
  return { ...refer(JSON.stringify(schema)), definitions };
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

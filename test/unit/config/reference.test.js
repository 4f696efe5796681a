import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchema, referenceTable } from '../../../src/config/reference.ts';
import { loadSettings } from '../../../src/config/settings.ts';
import { ROOT, scratch } from '../../support/cli.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const page = read('docs/configuration.md');
const published = JSON.parse(read('pageparity.schema.json'));
const isValid = new Ajv().compile(published);

test('the JSON Schema and the reference table are up to date (npm run reference)', () => {
  expect(published).toEqual(jsonSchema());
  expect(page).toContain(`-->\n${referenceTable()}\n<!--`);
});

test('every example in the reference is accepted by pageparity and by an editor', () => {
  const examples = [...page.matchAll(/```yaml\n([^`]*)```/g)].map(([, yaml]) => yaml);
  expect(examples.length).toBeGreaterThan(2);
  for (const yaml of examples) {
    const cwd = scratch({ 'pageparity.yml': yaml });
    expect(() => loadSettings({ flags: {}, cwd, env: { PR_NUMBER: '7' } })).not.toThrow();
    expect(isValid(parse(yaml)), yaml).toBe(true);
  }
});

test.each(['viewport: mobile', 'only: text', 'timeout: -1', 'pages: [{ click: .a }]'])(
  'an editor flags `%s`',
  (yaml) => {
    expect(isValid(parse(yaml))).toBe(false);
  },
);

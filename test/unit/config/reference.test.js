import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { namesIn } from '../../../src/config/environment.ts';
import { jsonSchema, referenceTable } from '../../../src/config/reference.ts';
import { loadSettings } from '../../../src/config/settings.ts';
import { ROOT, scratch } from '../../support/cli.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const page = read('docs/reference/configuration.md');
const published = JSON.parse(read('pageparity.schema.json'));
const isValid = new Ajv().compile(published);

test('the JSON Schema and the reference table are up to date (npm run reference)', () => {
  expect(published).toEqual(jsonSchema());
  expect(page).toContain(`-->\n${referenceTable()}\n<!--`);
});

test('every example in the reference and the guides is accepted by pageparity and by an editor', () => {
  const text = page + read('docs/guides/pages.md') + read('docs/guides/journeys.md');
  const examples = [...text.matchAll(/```yaml\n([^`]*)```/g)].map(([, yaml]) => yaml);
  expect(examples.length).toBeGreaterThan(2);
  for (const yaml of examples) {
    const cwd = scratch({ 'pageparity.yml': yaml });
    const env = Object.fromEntries(namesIn(yaml).map((name) => [name, name.endsWith('BASIC') ? 'ci:tea' : '7']));
    expect(() => loadSettings({ flags: {}, cwd, env })).not.toThrow();
    expect(isValid(parse(yaml)), yaml).toBe(true);
  }
});

test.each(['viewport: mobile', 'only: text', 'timeout: -1', 'pages: [{ click: .a }]'])(
  'an editor flags `%s`',
  (yaml) => {
    expect(isValid(parse(yaml))).toBe(false);
  },
);

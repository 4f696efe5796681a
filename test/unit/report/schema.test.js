import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReport } from '../../../src/config/files/report-file.ts';
import { reportJsonSchema } from '../../../src/model/report.ts';
import { ROOT, scratch } from '../../support/cli.js';
import { schemaErrorsOf } from '../../support/sound-report.js';

const json = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const read = (report) => readReport(scratch({ 'report.json': JSON.stringify(report) }), '');
const EARLIER = 'test/fixtures/016c9ff/report.json';

test('report.schema.json is up to date (npm run reference)', () => {
  expect(json('report.schema.json')).toEqual(reportJsonSchema());
});

test.each(['test/fixtures/report-v1.json', EARLIER])('%s fits it, and opens whole', (path) => {
  expect(schemaErrorsOf(json(path))).toEqual([]);
  expect(read(json(path))).toEqual(json(path));
});

test("a later release's fields and kinds fit it, and are kept", () => {
  const later = { ...json(EARLIER), explored: [] };
  Object.assign(later.findings[0], { kind: 'markup', weight: 3 });
  expect([schemaErrorsOf(later), read(later)]).toEqual([[], later]);
});

test('a damaged report fits neither it nor the reader', () => {
  const damaged = json(EARLIER);
  damaged.findings[0].messages = { summary: { id: 'list', values: { items: [null] } } };
  expect(schemaErrorsOf(damaged)).not.toEqual([]);
  expect(() => read(damaged)).toThrow('its report is damaged at findings.0.messages.summary');
});

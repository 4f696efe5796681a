// What must hold of every report that a test's run writes.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { renderAll } from '../../src/messages/render.ts';

const schema = JSON.parse(readFileSync(new URL('../../report.schema.json', import.meta.url), 'utf8'));
const isValid = new Ajv({ validateFormats: false }).compile(schema);

export const schemaErrorsOf = (report) => (isValid(report) ? [] : isValid.errors);

const partsOf = ({ run, pages, findings, markup = [], journeys = [], clarity }) =>
  [
    run.warnings && run,
    ...pages.flatMap(({ error, acceptedError, notes = [], setAside = [] }) => [
      error,
      acceptedError,
      ...notes,
      ...setAside,
    ]),
    ...findings.flatMap((finding) => [finding, ...(finding.breakage ?? [])]),
    ...markup,
    ...journeys.flatMap((journey) => [journey, journey.error, journey.failure]),
    ...(clarity?.checks ?? []).flatMap(({ readings }) => Object.values(readings).map(({ error }) => error)),
  ].filter(Boolean);

const WORDED = ['message', 'summary', 'element', 'where', 'steps', 'expected', 'actual', 'warnings'];

/** It fits the published schema, and each of its texts has the data that gives it in either language. */
export function expectSound(report) {
  expect(schemaErrorsOf(JSON.parse(JSON.stringify(report)))).toEqual([]);
  for (const part of partsOf(report)) {
    const english = Object.fromEntries(WORDED.map((name) => [name, part[name]]));
    expect(renderAll(part.messages ?? {}, 'en')).toEqual(english);
    expect(() => renderAll(part.messages, 'ja')).not.toThrow();
    // Only a script's error is wholly in someone else's words.
    const whole = part.messages.message ?? part.messages.summary;
    if (part.kind !== 'script-error' && !part.element) expect(whole?.id, JSON.stringify(part)).not.toBe('verbatim');
  }
}

import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_ANSWERS, MOST_CHECKS, trendOf, withRun } from '../../../src/clarity/history.ts';
import { readHistory, recordClarity } from '../../../src/run/clarity/history.ts';
import { scratch } from '../../support/cli.js';
import { planOf } from '../../support/plan.js';

// As the first release wrote it, with made-up figures. Never edit it: every later release must open it.
const V1 = readFileSync(new URL('./history-v1.txt', import.meta.url), 'utf8').replaceAll('\r', '');
const [ID] = Object.keys(JSON.parse(V1).checks);

const fileWith = (content) => join(scratch(content === undefined ? {} : { 'h.json': content }), 'h.json');
const answered = (id, test = { model: 'made-up-3', confidence: 0.7, right: true }) => ({
  id,
  page: '/notes/1',
  goal: 'Go on',
  readings: { test, production: { model: 'made-up-3', confidence: 0.1, right: true } },
});
const reportOf = (...checks) => ({ run: { startedAt: '2026-03-01T09:00:00.000Z' }, clarity: { checks } });

test.each([
  ['as it was written', V1],
  ['with a byte order mark and CRLF', `\ufeff${V1.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${V1}`, 'utf16le')],
  ['after a formatter', JSON.stringify(JSON.parse(V1), null, '\t')],
])('a version 1 file opens %s, and its check still has its id', (_, content) => {
  const config = `production: https://example.com
clarity:
  - { page: /notes/1, goal: Go on, answer: none, steps: [{ open: / }, { click: { role: link, name: 読む } }] }`;
  const [{ id }] = planOf({ files: { 'pageparity.yml': config } }).clarity;
  expect(trendOf(readHistory(fileWith(content)), id)).toEqual([
    { at: '2026-01-01T09:00:00.000Z', model: 'made-up-1', confidence: 0.9, right: true },
    { at: '2026-02-01T09:00:00.000Z', model: 'made-up-2', confidence: 0.4, right: false },
  ]);
});

test("a run adds one line for the test side's answer, however often it is recorded", () => {
  const file = fileWith(V1);
  recordClarity(reportOf(answered(ID)), file);
  recordClarity(reportOf(answered(ID)), file);
  const line = '        {"at":"2026-03-01T09:00:00.000Z","model":"made-up-3","confidence":0.7,"right":true},\n';
  expect(readFileSync(file, 'utf8')).toBe(V1.replace('[\n', `[\n${line}`));
  expect(readdirSync(join(file, '..'))).toEqual(['h.json']);
});

test('a run without an answer writes nothing', () => {
  const file = fileWith();
  recordClarity(reportOf(answered(ID, { answer: 'none' })), file);
  recordClarity({ run: {} }, file);
  expect(existsSync(file)).toBe(false);
});

test('a link to the file stays a link', () => {
  const file = fileWith('');
  symlinkSync(file, `${file}.link`);
  recordClarity(reportOf(answered(ID)), `${file}.link`);
  expect(lstatSync(`${file}.link`).isSymbolicLink()).toBe(true);
  expect(trendOf(readHistory(file), ID)).toHaveLength(1);
});

test.each([
  ['is cut short', V1.slice(0, 99), 'not a JSON object'],
  ['is of a later version', V1.replace('"version": 1', '"version": 2'), 'Upgrade pageparity'],
  ['holds a merge conflict', V1.replace('[\n', '[\n<<<<<<< HEAD\n'), 'h.json:8: a merge conflict'],
  ['holds a wrong figure', V1.replace('0.4', '4'), 'answers.0.confidence'],
  ['is another file', '{"name":"site"}', 'not a clarity history'],
])('a file that %s is refused and left as it is', (_, content, words) => {
  const file = fileWith(content);
  expect(() => recordClarity(reportOf(answered(ID)), file)).toThrow(words);
  expect(readFileSync(file, 'utf8')).toBe(content);
});

test('the file is bounded, and the oldest make way', () => {
  const day = (n) => new Date(n * 86_400_000).toISOString();
  let history = withRun(new Map(), [answered('old')], day(0));
  for (let n = 1; n <= MOST_ANSWERS + 5; n++) history = withRun(history, [answered('kept')], day(n));
  expect(history.get('kept').answers.map(({ at }) => at)).toEqual(
    Array.from({ length: MOST_ANSWERS }, (_, n) => day(n + 6)),
  );
  const others = Array.from({ length: MOST_CHECKS - 1 }, (_, n) => answered(`c${n}`));
  history = withRun(history, others, day(200));
  expect([history.size, history.has('kept'), history.has('old')]).toEqual([MOST_CHECKS, true, false]);
});

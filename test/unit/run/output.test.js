import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OutputFolder } from '../../../src/run/results/output.ts';
import { scratch } from '../../support/cli.js';
import { page, report } from '../../support/sample-report.js';

function openFolder(files, views) {
  const output = new OutputFolder(scratch(files));
  output.prepare(views);
  output.writeJson(report([page('/')]));
  output.writeViews(report([page('/')]), views);
  return output;
}

function usedFolder(files, views) {
  const output = openFolder(files, views);
  output.close();
  return output;
}

test('an earlier verdict is gone as soon as the next run starts', () => {
  const { path } = usedFolder();
  new OutputFolder(path).prepare();
  expect(['report.json', 'report.html'].filter((name) => existsSync(join(path, name)))).toEqual([]);
});

test('a report that the user put in place of ours is kept', () => {
  const { path } = usedFolder();
  writeFileSync(join(path, 'report.html'), 'mine');
  expect(() => new OutputFolder(path).prepare()).toThrow(/report.html is not pageparity's/);
  expect(readFileSync(join(path, 'report.html'), 'utf8')).toBe('mine');
});

test('the user’s image is neither overwritten nor deleted when ours would have its name', () => {
  const output = openFolder({ 'images/1-diff.png': 'mine' });
  output.writeImage('1-diff', Buffer.from('ours'));
  output.close();
  new OutputFolder(output.path).prepare();
  expect(readFileSync(join(output.path, 'images/1-diff.png'), 'utf8')).toBe('mine');
});

test('nothing is written once the run has ended', () => {
  const output = usedFolder();
  expect(() => output.writeImage('late', Buffer.from(''))).toThrow('ended');
  expect(existsSync(join(output.path, 'images'))).toBe(false);
});

test('our junit.xml does not outlive a later run that writes none', () => {
  const { path } = usedFolder({}, { junit: true });
  expect(existsSync(join(path, 'junit.xml'))).toBe(true);
  new OutputFolder(path).prepare();
  expect(existsSync(join(path, 'junit.xml'))).toBe(false);
});

test('another tool’s junit.xml is no obstacle until ours is asked for, and is never lost', () => {
  const theirs = '<?xml version="1.0"?>\n<testsuites name="vitest"/>';
  const { path } = usedFolder({ 'junit.xml': theirs });
  const refusal = /junit.xml is not pageparity's/;
  const output = new OutputFolder(path);
  expect(() => output.prepare({ junit: true })).toThrow(refusal);
  expect(() => output.writeViews(report([page('/')]), { junit: true })).toThrow(refusal);
  expect(readFileSync(join(path, 'junit.xml'), 'utf8')).toBe(theirs);
});

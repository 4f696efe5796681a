import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/messages/catalogue/index.ts';
import { SLOT } from '../../../src/messages/template.ts';
import { ROOT, scratch } from '../../support/cli.js';

const entries = Object.entries(CATALOGUE);

test('no entry leaves an English phrase in its Japanese', () => {
  const ownWords = (template) => template.replace(SLOT, '').replace(/`[^`]*`/g, '');
  const untranslated = entries.filter(
    ([, { en, ja }]) => /[a-z]{2,} [a-z]{2,}/.test(ownWords(ja)) || (en === ja && /[a-z]/.test(ownWords(en))),
  );
  expect(untranslated).toEqual([]);
});

test('no two files give the same id', async () => {
  const folder = join(ROOT, 'src/messages/catalogue');
  const files = readdirSync(folder).filter((file) => file !== 'index.ts');
  const modules = await Promise.all(files.map((file) => import(join(folder, file))));
  expect(modules.flatMap(Object.values).flatMap(Object.keys).sort()).toEqual(Object.keys(CATALOGUE).sort());
});

test('the type check refuses a missing or mistyped entry, and a wrong use of one', () => {
  const source = (file) => JSON.stringify(join(ROOT, 'src/messages', file));
  const lines = [
    `import { say } from ${source('message.ts')}; import { entries } from ${source('template.ts')};`,
    "entries({ fine: { en: '{a} {b|, }', ja: '{b|、}{a}' } }); say('failure.download', { side: 'test' });",
    "entries({ a: { en: 'no Japanese' } });",
    "entries({ a: { en: '{count} pages', ja: '{cuont}ページ' } });",
    "entries({ a: { en: '{side:side} failed', ja: '{side}で失敗' } });",
    "say('no.such-id');",
    "say('failure.download');",
    "say('failure.download', { side: 'staging' });",
  ];
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8'));
  const config = { compilerOptions: { ...compilerOptions, typeRoots: [join(ROOT, 'node_modules/@types')] } };
  const cwd = scratch({ 'use.ts': lines.join('\n'), 'tsconfig.json': JSON.stringify(config) });
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['--pretty', 'false'], { cwd, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/^use\.ts\((\d+),/gm)].map(([, line]) => Number(line));
  expect([...new Set(refused)]).toEqual([3, 4, 5, 6, 7, 8]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { IMAGE } from '../../../src/container/image.ts';

const read = (name) => readFileSync(new URL(`../../../${name}`, import.meta.url), 'utf8');
const instruction = (name) =>
  [...read('Dockerfile').matchAll(new RegExp(`^${name} (.*)`, 'gm'))].map(([, rest]) => rest);

test('the Dockerfile and the Action use the image of the bundled Playwright version', () => {
  const version = JSON.parse(read('package.json')).devDependencies['playwright-core'];
  expect(IMAGE).toContain(`:v${version}-`);
  expect(instruction('FROM')).toEqual([IMAGE]);
});

test('the image runs the CLI, and not as root', () => {
  expect(instruction('USER').at(-1)).toBe('pwuser');
  expect(instruction('ENTRYPOINT')).toEqual(['["pageparity"]']);
});

test('.dockerignore lets through exactly what the Dockerfile copies', () => {
  const copied = instruction('COPY').map((line) => `!${line.split(' ')[0]}`);
  expect(read('.dockerignore').trim().split('\n')).toEqual(['*', ...copied]);
});

test('the image has a Gothic and a Mincho face, installed before it gives up root', () => {
  expect(read('Dockerfile').split(/^USER/m)[0]).toMatch(/apt-get install .*fonts-noto-cjk/);
});

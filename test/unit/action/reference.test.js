// After a change to the options or to action.yml: npx vitest run action/reference --update
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { OPTION_ENTRIES, optionNamed } from '../../../src/config/options.ts';

const pathOf = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));
const read = (name) => readFileSync(pathOf(name), 'utf8');

/** As the linter wants it. */
const formatted = (name, input) =>
  execFileSync(
    process.execPath,
    [pathOf('node_modules/@biomejs/biome/bin/biome'), 'format', `--stdin-file-path=${name}`],
    {
      input,
      encoding: 'utf8',
    },
  );

function replaceBetween(text, opening, closing, lines) {
  const [start, end] = [text.indexOf('\n', text.indexOf(opening)) + 1, text.indexOf(closing)];
  expect(text).toContain(opening);
  return `${text.slice(0, start)}${lines.join('\n')}\n${text.slice(end)}`;
}

const engineInputs = Object.fromEntries(OPTION_ENTRIES.map(([name, { description }]) => [name, { description }]));
const manifest = replaceBetween(read('action.yml'), '# From src/config/options.ts', '  # End of the generated inputs', [
  stringify(engineInputs, { lineWidth: 116 }).trimEnd().replace(/^/gm, '  '),
]);

test('action.yml offers every option of the engine, with no default', async () => {
  await expect(formatted('action.yml', manifest)).toMatchFileSnapshot(pathOf('action.yml'));
});

test('the reference lists the inputs that only the Action has, and its outputs', async () => {
  const { inputs, outputs } = parse(manifest);
  const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const inputRows = Object.entries(inputs)
    .filter(([name]) => !optionNamed(name))
    .map(([name, input]) => row(`\`${name}\``, input.default ? `\`${input.default}\`` : '', input.description));
  const outputRows = Object.entries(outputs).map(([name, { description }]) => row(`\`${name}\``, description));

  let page = read('docs/reference/action.md');
  page = replaceBetween(page, '<!-- inputs', '<!-- /inputs', [
    row('Input', 'Default', 'Meaning'),
    '|---|---|---|',
    ...inputRows,
  ]);
  page = replaceBetween(page, '<!-- outputs', '<!-- /outputs', [row('Output', 'Meaning'), '|---|---|', ...outputRows]);
  await expect(formatted('docs/reference/action.md', page)).toMatchFileSnapshot(pathOf('docs/reference/action.md'));
});

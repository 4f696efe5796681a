import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch, start } from '../../support/cli.js';

const check = (files) => start(process.execPath, [join(ROOT, 'scripts/check-layers.mjs'), scratch(files)]).ended;

test('imports that point down, or sideways without a cycle, pass', async () => {
  const { code, output } = await check({
    'cli/main.ts': "import { run } from '../run/run.ts';\nimport manifest from '../../package.json';",
    'capture/page.ts': "import { chromium } from 'playwright-core';\nimport type { Api } from '../in-page/main.ts';",
    'github/comment.ts': "import { markdown } from '../report/markdown.ts';",
    'report/html/page.ts': "import { words } from '../words.ts';",
  });
  expect(output).toContain('6 imports of 4 files');
  expect(code).toBe(0);
});

test.each([
  [
    'an import upward',
    { 'model/a.ts': "\nimport { b } from '../run/b.ts';" },
    'model/a.ts:2: model/ may not import run/',
  ],
  [
    'a type from above',
    { 'compare/a.ts': "import type {\n  B,\n} from '../capture/b.ts';" },
    'may not import capture/',
  ],
  ['a re-export from above', { 'report/html/a.ts': "export * from '../../cli/b.ts';" }, 'may not import cli/'],
  ['a dynamic import upward', { 'config/a.ts': "const b = await import('../run/b.ts');" }, 'may not import run/'],
  ['Playwright outside capture/', { 'run/a.ts': "import type { Page } from 'playwright-core';" }, 'only capture/'],
  ['in-page code used in Node', { 'capture/a.ts': "import '../in-page/b.ts';" }, 'may only `import type`'],
  ['a folder with no layer', { 'utils/a.ts': '' }, 'utils/a.ts: is in no layer'],
  ['an import from outside src/', { 'run/a.ts': "import '../../test/b.js';" }, '"../../test/b.js" is in no layer'],
  [
    'a cycle within a layer',
    {
      'report/a.ts': "import '../findings/a.ts';",
      'findings/a.ts': "import '../github/a.ts';",
      'github/a.ts': "import '../report/a.ts';",
    },
    'in a cycle',
  ],
  [
    'a circle of files in one folder, if only by a type',
    { 'model/a.ts': "import './b/b.ts';", 'model/b/b.ts': "import type { A } from '../a.ts';" },
    'model/a.ts → model/b/b.ts → model/a.ts',
  ],
])('the layer check fails on %s', async (_, files, message) => {
  const { code, stderr } = await check(files);
  expect(stderr).toContain(message);
  expect(code).toBe(1);
});

import { appendFileSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commitAll, freshCopy } from '../support/checkout.js';
import { ROOT, start } from '../support/cli.js';

/** A repository elsewhere whose committed dist/ was built here. */
function otherCheckout() {
  const copy = freshCopy();
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  commitAll(copy);
  return copy;
}

const checkDist = (cwd) => start('sh', ['scripts/check-dist.sh'], { cwd }).ended;

test('dist/ is the same, byte for byte, when built at another path', async () => {
  const { code, output } = await checkDist(otherCheckout());
  expect(code, output).toBe(0);
});

test('the dist/ check names a bundle that is stale and one that was never committed', async () => {
  const copy = otherCheckout();
  appendFileSync(join(copy, 'src/cli/main.ts'), "console.log('edited');");
  await start('git', ['rm', '--cached', 'dist/in-page.js'], { cwd: copy }).ended;
  const { code, stderr } = await checkDist(copy);
  expect(stderr).toContain(' M dist/cli.js');
  expect(stderr).toContain('?? dist/in-page.js');
  expect(code).toBe(1);
});

test('dist/ carries the licences of the packages in it, and of no build tool', () => {
  const notices = readFileSync(join(ROOT, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['playwright-core', 'pixelmatch', 'pngjs', 'diff-match-patch', 'zod', '@actions/core']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
  expect(notices).toContain(readFileSync(join(ROOT, 'node_modules/zod/LICENSE'), 'utf8').trim());
  expect(notices).not.toMatch(/^(esbuild|vitest|typescript) \d/m);
});

import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { forVite } from './scripts/browser-code.mjs';

/** These run the built dist/ but start no browser, so they need not wait their turn. */
const WITHOUT_BROWSER = [
  'test/e2e/{action-publishing,action-review,action-shards,bundle,setup}.test.js',
  'test/e2e/*.scripted.test.js',
];
/** These mock a module, or set a variable that one reads as it loads, so they cannot share modules with other files. */
const ISOLATED = readdirSync(new URL('test/unit', import.meta.url), { recursive: true })
  .map((name) => join('test/unit', name).replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.test.js'))
  .filter((file) =>
    /vi\.(mock|doMock)\(|process\.env\.\w+ = /.test(readFileSync(new URL(file, import.meta.url), 'utf8')),
  );
const CODE_CACHE = fileURLToPath(new URL('test/support/code-cache.cjs', import.meta.url));
const plugins = [forVite];
/** Only the live test may see a real key. One that forgets the stand-in's address reaches nobody. */
const env = { TYPESAFE_API_KEY: '', TYPESAFE_BASE_URL: 'unreachable:', TYPESAFE_DEFAULT_MODEL: '' };
/** `npm test` runs these beside the browser's tests, which need two cores. */
const maxWorkers = Math.max(1, Math.min(3, availableParallelism() - 2));
/** Loading the source anew for each file would take longer than most files' tests. */
const common = { env, isolate: false, setupFiles: ['test/support/each-file.js'] };
const unit = { ...common, testTimeout: 60_000, maxWorkers };
const patient = { ...common, testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      { plugins, test: { name: 'unit', include: ['test/unit/**/*.test.js'], exclude: ISOLATED, ...unit } },
      { plugins, test: { name: 'unit-isolated', include: ISOLATED, ...unit, isolate: true } },
      {
        plugins,
        // With RECORD these start a browser, so one file at a time.
        test: {
          name: 'replay',
          include: ['test/replay/*.test.js'],
          ...patient,
          maxWorkers,
          fileParallelism: !process.env.RECORD,
        },
      },
      { plugins, test: { name: 'live', include: ['test/live/*.test.js'], testTimeout: 60_000, maxWorkers } },
      { plugins, test: { name: 'scripted', include: WITHOUT_BROWSER, ...patient, maxWorkers } },
      {
        plugins,
        // These run the built dist/ with a real browser, so one file at a time.
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.js'],
          exclude: WITHOUT_BROWSER,
          fileParallelism: false,
          ...patient,
          env: { ...env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(CODE_CACHE)}` },
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

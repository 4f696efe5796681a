import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { forVite } from './scripts/browser-code.mjs';

/** These run the built dist/ but start no browser, so they need not wait their turn. */
const WITHOUT_BROWSER = [
  'test/e2e/{action-publishing,action-review,action-shards,bundle}.test.js',
  'test/e2e/*.scripted.test.js',
];
const plugins = [forVite];
/** Only the live test may see a real key. One that forgets the stand-in's address reaches nobody. */
const env = { TYPESAFE_API_KEY: '', TYPESAFE_BASE_URL: 'unreachable:', TYPESAFE_DEFAULT_MODEL: '' };
/** `npm test` runs these beside the browser's tests, which need two cores. */
const maxWorkers = Math.max(1, Math.min(3, availableParallelism() - 2));
const patient = { env, testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      { plugins, test: { name: 'unit', include: ['test/unit/**/*.test.js'], env, testTimeout: 60_000, maxWorkers } },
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
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

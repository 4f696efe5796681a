import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.js'], testTimeout: 30_000 } },
      {
        // These run the built dist/ with a real browser, so one file at a time.
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.js'],
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 300_000,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

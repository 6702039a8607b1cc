import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/prepare.js',
    // Tests wait for conditions, so these limits only matter when something is already wrong.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // The program runs in processes of its own, so test files can share a worker and every core.
    isolate: false,
    maxWorkers: '100%',
  },
});

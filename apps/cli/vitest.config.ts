import { defineConfig } from 'vitest/config';

// Tests wait for conditions, so these limits only matter when something is already wrong.
export default defineConfig({
  test: { globalSetup: 'test/prepare.js', testTimeout: 120_000, hookTimeout: 60_000 },
});

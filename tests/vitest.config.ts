import { defineConfig } from 'vitest/config';

// Installing depends on the network, so the limits are generous.
export default defineConfig({
  test: { testTimeout: 900_000, hookTimeout: 900_000, expect: { poll: { timeout: 60_000 } } },
});

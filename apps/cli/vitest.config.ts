import { defineConfig } from 'vitest/config';

// Tests wait for conditions, so these limits only matter when something is already wrong.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 60_000 } });

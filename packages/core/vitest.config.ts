import { defineConfig } from 'vitest/config';

// Tests here keep no shared state, and loading the engine once for them all is much quicker.
export default defineConfig({ test: { isolate: false, maxWorkers: '100%', testTimeout: 60_000 } });

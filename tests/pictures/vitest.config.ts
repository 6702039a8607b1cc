import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['pictures/stage.ts'], testTimeout: 120_000 } });

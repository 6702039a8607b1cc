import { defineConfig } from '@playwright/test';
import common from '../../playwright.config.ts';

const ENGINES = 'engines.spec.ts';

export default defineConfig(common, {
  testDir: '.',
  testIgnore: [],
  globalSetup: './prepare.js',
  outputDir: '../../test-results/release',
  projects: [
    { name: 'chromium', testIgnore: ENGINES },
    { name: 'firefox', testMatch: ENGINES, workers: 1 },
    { name: 'webkit', testMatch: ENGINES, workers: 1 },
  ],
});

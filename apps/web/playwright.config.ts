import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS } from '../../scripts/browser.js';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  testIgnore: '**/test/release/**',
  globalSetup: './test/prepare.js',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Tests wait for conditions, so these only matter on a machine that is very busy.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    actionTimeout: 30_000,
    // Installing the offline copy costs every test a second. Those that need it ask for it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env.CHROME_PATH, args: BROWSER_ARGS },
  },
});

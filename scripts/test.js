// npm test: installs, finds a browser, then runs every check. Turbo skips what has not changed.
import { ensureBrowser } from './browser.js';
import { install, pnpm } from './workspace.js';

install();
try {
  process.env.CHROME_PATH = await ensureBrowser();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

function turbo(...args) {
  pnpm(['exec', 'turbo', 'run', ...args, '--continue=dependencies-successful'], ['ignore', 1, 2]);
}

const checks = ['check:format', 'check:scripts', 'check:unused', 'check:boundaries'];
turbo(...checks, 'build', 'types', 'lint', '--concurrency=100%', '--output-logs=errors-only');
// One package at a time: a real-time game cannot be played on a machine that has no time for it.
turbo('test', '--concurrency=1');

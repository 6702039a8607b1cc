// npm test, and with --release npm run test:release: installs, finds a browser, then runs the
// task of that name in every package. Turbo skips what has not changed.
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

// Tests run one package at a time: a real-time game cannot be played on a machine that has no time.
if (process.argv.includes('--release')) {
  turbo('test:release', '--concurrency=1');
} else {
  const checks = ['check:format', 'check:scripts', 'check:unused', 'check:boundaries'];
  turbo(...checks, 'build', 'types', 'lint', '--concurrency=100%', '--output-logs=errors-only');
  turbo('test', '--concurrency=1');
}

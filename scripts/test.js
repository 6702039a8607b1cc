// npm test, and with --release npm run test:release: installs, finds a browser, then runs the
// task of that name in every package. Turbo skips what has not changed. Given a word, such as a
// game's id, it runs only the tests that have the word in their path or their name.
import { parseArgs } from 'node:util';
import { ensureBrowser } from './browser.js';
import { install, pnpm } from './workspace.js';

const { values, positionals } = parseArgs({
  options: { release: { type: 'boolean' } },
  allowPositionals: true,
});

install();
try {
  process.env.CHROME_PATH = await ensureBrowser();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// ESLint is slow to warm up, so it runs only twice. A single run would need 2 GB of memory.
const CHECKS = ['lint-apps', 'lint-rest', 'format', 'unused', 'boundaries'].map(
  (name) => `check:${name}`,
);
/** These play nothing in real time, so they can share the machine with the checks. */
const UNTIMED = ['core', 'content', 'server'].map((name) => `@parlour/${name}#test`);

function turbo(...args) {
  pnpm(['exec', 'turbo', 'run', '--continue=dependencies-successful', ...args], ['ignore', 1, 2]);
}

function testOnly(word) {
  turbo('build', '--output-logs=errors-only');
  const run = (filter, ...args) =>
    turbo('test', '--only', '--force', '--concurrency=1', `--filter=${filter}`, '--', ...args);
  // Vitest matches either paths or names, and minds capitals in names. Playwright matches both.
  const name = `[${word[0]}${word[0].toUpperCase()}]${word.slice(1)}`;
  const elsewhere = [`--exclude=**/*${word}*`, `--exclude=**/*${word}*/**`];
  run('!@parlour/web', word, '--passWithNoTests');
  run('!@parlour/web', `--testNamePattern=${name}`, ...elsewhere, '--passWithNoTests');
  run('@parlour/web', `--grep=${word}`, '--pass-with-no-tests');
}

// Other tests run a package at a time: a real-time game cannot be played on a machine with no time.
if (values.release) {
  turbo('test:release', '--concurrency=1');
} else if (positionals.length > 0) {
  positionals.forEach(testOnly);
} else {
  // Only what fails is printed, so that it is the last thing in a log.
  turbo(...CHECKS, 'types', 'build', ...UNTIMED, '--concurrency=150%', '--output-logs=errors-only');
  turbo('test', '--concurrency=1', '--output-logs=errors-only');
}

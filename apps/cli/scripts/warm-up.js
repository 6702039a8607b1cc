// Plays a little of everything, so that the code caches hold what a real start will run.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const RUNNER = fileURLToPath(new URL('warm-up-run.cjs', import.meta.url));
const [ENTER, RIGHT, CTRL_C] = ['\r', '\x1b[C', '\x03'];

/**
 * Each is the arguments, the input, and whether to act as if on a terminal. Real moves take a tenth
 * off the first keys, compared with the same keys for every game. A game need not be listed.
 */
const RUNS = [
  ['hangman', 'e\nz\n'],
  ['garden', '1 1\n'],
  ['simon', 'red\n'],
  ['legend', 'fight\nlight\n'],
  ['spell --category animals', 'otter\n'],
  ['words check README.md', ''],
  ['', `A${ENTER}9${ENTER}j${CTRL_C}`, true],
  ['hangman --category animals', `ez${CTRL_C}`, true],
  ['garden --seed 1', `${RIGHT}${ENTER}${CTRL_C}`, true],
  ['simon --seed 1', `${ENTER}${CTRL_C}`, true],
  ['legend --hero knight', `12${CTRL_C}`, true],
  ['spell --category animals', `${ENTER}ot${ENTER}${CTRL_C}`, true],
];

function runOnce(args, input, onTerminal, home) {
  const child = spawn(process.execPath, [RUNNER, ...args.split(' ').filter(Boolean)], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    env: { PARLOUR_HOME: home, PATH: '', KEYS: onTerminal ? input : '' },
    stdio: ['pipe', 'ignore', 'ignore'],
    timeout: 30_000,
  });
  child.stdin.on('error', () => undefined);
  if (!onTerminal) child.stdin.end(input);
  // A warm-up run that goes wrong costs only a little speed. The tests are what find faults.
  return new Promise((resolve) => child.on('close', resolve).on('error', resolve));
}

export async function warmUp() {
  const home = mkdtempSync(join(tmpdir(), 'parlour-warm-up-'));
  for (const [args, input, onTerminal] of RUNS) await runOnce(args, input, onTerminal, home);
  rmSync(home, { recursive: true, force: true });
}

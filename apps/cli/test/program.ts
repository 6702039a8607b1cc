import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const PROGRAM = fileURLToPath(new URL('../dist/parlour.cjs', import.meta.url));

export interface Setting {
  /** The data folder. Each run has a new one unless it is given. */
  home?: string;
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** A folder that is removed when the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Nothing of the tester's own gets in. With no PATH, there is no sound player to find either. */
export function environment({ home = tempFolder(), env }: Setting): Record<string, string> {
  const all = { PATH: '', TERM: 'xterm-256color', LANG: 'en_US.UTF-8', PARLOUR_HOME: home, ...env };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

/** Arguments as a list, or as one string that is split at spaces. */
export const argumentsOf = (args: string | string[]): string[] =>
  typeof args === 'string' ? args.split(' ').filter(Boolean) : args;

function start(args: string | string[], setting: Setting) {
  const child = spawn(process.execPath, [PROGRAM, ...argumentsOf(args)], {
    cwd: setting.cwd,
    env: environment(setting),
  });
  // The program may well end before it has read everything.
  child.stdin.on('error', () => undefined);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, ended };
}

/** Runs the program to its end, with its input from a pipe. */
export function run(args: string | string[], input: string | Buffer = '', setting: Setting = {}) {
  const { child, ended } = start(args, setting);
  child.stdin.end(input);
  return ended;
}

/** Plays all the lines with `--json`, and gives every answer, the opening one first. */
export async function runJson(
  args: string | string[],
  lines: string[] = [],
  setting: Setting = {},
) {
  const input = lines.map((line) => `${line}\n`).join('');
  const { stdout, stderr, status } = await run([...argumentsOf(args), '--json'], input, setting);
  if (status !== 0) throw new Error(`parlour ended with ${status}: ${stderr}`);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A `--json` game that is played a line at a time. */
export async function openJson(args: string | string[], setting: Setting = {}) {
  const { child, ended } = start([...argumentsOf(args), '--json'], setting);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function next() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`parlour ended: ${(await ended).stderr}`);
    return JSON.parse(value);
  }
  return {
    child,
    first: await next(),
    send(line: string) {
      child.stdin.write(`${line}\n`);
      return next();
    },
    end() {
      child.stdin.end();
      return ended;
    },
  };
}

import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { spawn as spawnInTerminal } from 'node-pty';

// This runs from dist/, which lies as deep as src/.
export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM: string = join(ROOT, 'apps/cli/dist/parlour.cjs');

const folders: string[] = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that lasts until the benchmark ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  folders.push(folder);
  return folder;
}

/** A bare environment: NODE_EXTRA_CA_CERTS alone would double the baseline, and flatter every ratio. */
export function environment(home: string): Record<string, string> {
  return { PATH: '', TERM: 'xterm-256color', LANG: 'en_US.UTF-8', PARLOUR_HOME: home };
}

interface Run {
  readonly home?: string;
  readonly input?: string;
  /** Stops the clock when this has been printed, not when the program ends. */
  readonly until?: string;
}

/** Runs Node.js with these arguments, and gives the milliseconds taken and what was printed. */
export function runNode(
  args: readonly string[],
  { home = tempFolder(), input, until }: Run = {},
): Promise<{ ms: number; stdout: string }> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { env: environment(home) });
    let stdout = '';
    let stderr = '';
    let seen: number | undefined;
    child.stdin.on('error', () => undefined);
    if (until === undefined) child.stdin.end(input);
    child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text));
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      stdout += text;
      if (until === undefined || seen !== undefined || !stdout.includes(until)) return;
      seen = performance.now();
      child.stdin.end(input);
    });
    child.on('close', (status) => {
      const end = until === undefined ? performance.now() : seen;
      if (status === 0 && end !== undefined) resolve({ ms: end - start, stdout });
      else reject(new Error(`${args.join(' ')} ended with ${status}: ${stderr}`));
    });
  });
}

/** The baseline of every start-up ratio. */
export const bareNode = async (): Promise<number> => (await runNode(['-e', '0'])).ms;

export interface Terminal {
  readonly pid: number;
  readonly started: number;
  /** Resolves to the time at which this text is next printed. */
  next(text: string): Promise<number>;
  onData(listener: (data: string) => void): void;
  type(keys: string): void;
  close(): Promise<void>;
}

/** What the program prints as a frame is complete. */
export const FRAME_END = '\x1b[?2026l';

/** Runs Parlour in a real pseudo-terminal. Times are those of `performance.now()`. */
export function openTerminal(
  args: readonly string[],
  home = tempFolder(),
  size = { cols: 80, rows: 24 },
): Terminal {
  const started = performance.now();
  const child = spawnInTerminal(process.execPath, [PROGRAM, ...args], {
    ...size,
    env: environment(home),
  });
  const exited = new Promise<unknown>((resolve) => child.onExit(resolve));
  return {
    pid: child.pid,
    started,
    next: (text) =>
      new Promise((resolve, reject) => {
        let heard = '';
        const timer = setTimeout(
          () => reject(new Error(`Never saw ${JSON.stringify(text)}.`)),
          60_000,
        );
        const listener = child.onData((data) => {
          heard += data;
          if (!heard.includes(text)) return;
          resolve(performance.now());
          listener.dispose();
          clearTimeout(timer);
        });
      }),
    onData: (listener) => void child.onData(listener),
    type: (keys) => child.write(keys),
    async close() {
      child.write('\x03');
      await exited;
    },
  };
}

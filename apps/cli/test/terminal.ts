import unicode from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { spawn } from 'node-pty';
import { onTestFinished } from 'vitest';
import { argumentsOf, environment, PROGRAM, type Setting } from './program.ts';

// prettier-ignore
export const KEYS = {
  up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', home: '\x1b[H', end: '\x1b[F',
  pageUp: '\x1b[5~', pageDown: '\x1b[6~', enter: '\r', escape: '\x1b', tab: '\t', backspace: '\x7f',
  ctrlC: '\x03', ctrlZ: '\x1a',
};

export interface Window extends Setting {
  columns?: number;
  rows?: number;
  /** Runs this instead of Parlour, with the arguments. */
  program?: string;
}

type Wanted = string | RegExp | ((screen: string) => boolean);

const PATIENCE_MS = 60_000;
/** The program takes the same key again any sooner than this for a double press. */
const SECOND_PRESS_MS = 550;

function matches(screen: string, wanted: Wanted): boolean {
  if (typeof wanted === 'function') return wanted(screen);
  if (wanted instanceof RegExp) return wanted.test(screen);
  // Text may have been wrapped.
  return screen.includes(wanted) || screen.replace(/\s+/g, ' ').includes(wanted);
}

/** Runs the built program in a real pseudo-terminal, and reads its screen through an emulator. */
export function openTerminal(args: string | string[], window: Window = {}) {
  const { columns: cols = 80, rows = 24, cwd, program } = window;
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  emulator.loadAddon(new unicode.Unicode11Addon());
  emulator.unicode.activeVersion = '11';
  const env = environment(window);
  const argv = [...(program ? [] : [PROGRAM]), ...argumentsOf(args)];
  const child = spawn(program ?? process.execPath, argv, { name: env.TERM, cols, rows, cwd, env });

  let output = '';
  let status: number | undefined;
  const watchers = new Set<() => void>();
  const changed = () => [...watchers].forEach((watcher) => watcher());
  // A frame may arrive in pieces. Like a real terminal, this shows none until it is whole.
  const isPainting = () => emulator.modes.synchronizedOutputMode;
  child.onData((data) => {
    output += data;
    emulator.write(data, changed);
  });
  const exited = new Promise<number>((resolve) =>
    child.onExit(({ exitCode, signal }) =>
      emulator.write('', () => {
        resolve((status = signal ? 128 + signal : exitCode));
        changed();
      }),
    ),
  );
  onTestFinished(async () => {
    if (status === undefined) child.kill('SIGKILL');
    await exited;
  });

  const lineAt = (row: number) =>
    emulator.buffer.active.getLine(emulator.buffer.active.baseY + row);
  const lines = () =>
    Array.from(
      { length: emulator.rows },
      (_, row) => lineAt(row)?.translateToString(true, 0, emulator.cols).trimEnd() ?? '',
    );
  const screen = () => lines().join('\n');

  function waitFor(wanted: Wanted): Promise<string> {
    const failure = new Error();
    return new Promise((resolve, reject) => {
      function finish(isFound: boolean) {
        watchers.delete(look);
        clearTimeout(timer);
        failure.message = `Never saw ${String(wanted)} (exit status ${status}) in:\n${screen()}`;
        if (isFound) resolve(screen());
        else reject(failure);
      }
      function look() {
        if (!isPainting() && matches(screen(), wanted)) finish(true);
        else if (status !== undefined) finish(false);
      }
      const timer = setTimeout(finish, PATIENCE_MS, false);
      watchers.add(look);
      look();
    });
  }

  let sent = Promise.resolve();
  let lastKeys = '';
  /** Like a person who looks at the screen, this waits a moment before repeating Enter, Tab, Esc or a digit. */
  function send(keys: string) {
    const acts = keys === KEYS.escape || /^[\r\t\d ]/.test(keys);
    const isRepeat = acts && lastKeys.endsWith(keys[0]);
    lastKeys = keys;
    sent = sent.then(async () => {
      if (isRepeat) await new Promise((resolve) => setTimeout(resolve, SECOND_PRESS_MS));
      if (status === undefined) child.write(keys);
    });
  }

  /** Where some text first starts, counted from 0. */
  function placeOf(text: string) {
    for (let row = 0; row < emulator.rows; row++) {
      const line = lineAt(row)!;
      for (let column = 0; column < emulator.cols; column++) {
        const cell = line.getCell(column)!;
        if (cell.getWidth() && line.translateToString(false, column).startsWith(text))
          return { row, column, cell };
      }
    }
    throw new Error(`No ${text} in:\n${screen()}`);
  }

  /** Like a real terminal, this reports the mouse only while it is asked to. */
  function report(text: string) {
    if (emulator.modes.mouseTrackingMode !== 'none') send(text);
  }

  return {
    placeOf,
    /** Clicks where some text starts, or on a cell. */
    click(target: string | { row: number; column: number }, button: 'left' | 'right' = 'left') {
      const { row, column } = typeof target === 'string' ? placeOf(target) : target;
      const start = `\x1b[<${button === 'left' ? 0 : 2};${column + 1};${row + 1}`;
      report(`${start}M${start}m`);
    },
    wheel: (way: 'up' | 'down', notches = 1) =>
      report(`\x1b[<${way === 'up' ? 64 : 65};1;1M`.repeat(notches)),
    emulator,
    exited,
    lines,
    screen,
    waitFor,
    /** Every byte so far. */
    output: () => output,
    /** Sends text in one write, as fast typing arrives. */
    type: send,
    /** Sends at once, even if it repeats the last key. */
    hammer: (text: string) => child.write(text),
    /** Wait for what Esc does before the next key: together they would be an Alt chord. */
    press: (...keys: (keyof typeof KEYS)[]) => keys.forEach((key) => send(KEYS[key])),
    paste: (text: string) =>
      send(emulator.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text),
    resize(columns: number, height: number) {
      emulator.resize(columns, height);
      child.resize(columns, height);
    },
    kill: (signal: string) => child.kill(signal),
    /** Closes the window under the program. */
    close: () => child.destroy(),
    /** The cell in which some text first starts, for its colours. */
    cellOf: (text: string) => placeOf(text).cell,
  };
}

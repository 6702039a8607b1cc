import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { FRAME_END, openTerminal } from '../program.ts';
import type { Wait } from './wait.ts';

const WINDOW = { cols: 120, rows: 45 };
/** Any sooner, a press could be taken for a double one. */
const PAUSE_MS = 400;

export interface Screen {
  /** Times some keys, until the screen matches `goal`. */
  press(keys: string, goal: RegExp): Promise<Wait>;
  /** The same for a click on some text. */
  click(text: string, goal: RegExp): Promise<Wait>;
  close(): Promise<void>;
}

/** Runs Parlour in a terminal that can be read, and waits for a screen that matches `first`. */
export async function openScreen(args: string[], home: string, first: RegExp): Promise<Screen> {
  const terminal = openTerminal(args, home, WINDOW);
  const emulator = new xterm.Terminal({ ...WINDOW, allowProposedApi: true });
  const lines = (): string[] =>
    Array.from(
      { length: WINDOW.rows },
      (_, row) => emulator.buffer.active.getLine(row)?.translateToString() ?? '',
    );
  let onFrame: (at: number) => void = () => undefined;
  terminal.onData((data) => {
    const at = performance.now();
    emulator.write(data, () => data.includes(FRAME_END) && onFrame(at));
  });

  /** No key is drawn between two frames, so the longest gap is the longest that one can wait. */
  const until = (goal: RegExp): Promise<Wait> =>
    new Promise((resolve, reject) => {
      const times = [performance.now()];
      const timer = setTimeout(() => reject(new Error(`Never saw ${goal.source}.`)), 30_000);
      onFrame = (at) => {
        times.push(at);
        if (!goal.test(lines().join('\n'))) return;
        clearTimeout(timer);
        const gaps = times.slice(1).map((time, before) => time - (times[before] ?? 0));
        resolve({ shown: gaps[0] ?? 0, ready: at - (times[0] ?? 0), blocked: Math.max(...gaps) });
      };
    });

  async function press(keys: string, goal: RegExp): Promise<Wait> {
    await sleep(PAUSE_MS);
    const waiting = until(goal);
    terminal.type(keys);
    return waiting;
  }

  await until(first);
  return {
    press,
    click(text, goal) {
      const row = lines().findLastIndex((line) => line.includes(text));
      if (row < 0) throw new Error(`${text} is not on the screen.`);
      const spot = `\x1b[<0;${(lines()[row]?.indexOf(text) ?? 0) + 2};${row + 1}`;
      return press(`${spot}M${spot}m`, goal);
    },
    close: () => terminal.close(),
  };
}

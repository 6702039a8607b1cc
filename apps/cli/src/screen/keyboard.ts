import type { Key } from '../kit/key.ts';
import { decode, isPasting } from './decode.ts';

/** How long a lone Esc may still turn out to begin a sequence, and a paste may stall. */
const ESCAPE_MS = 40;
const PASTE_MS = 2000;

export function listen(onKey: (key: Key) => void): void {
  let waiting = '';
  let timer: NodeJS.Timeout | undefined;

  function hear(input: string, isFinal = false): void {
    clearTimeout(timer);
    const { keys, rest } = decode(waiting + input, isFinal);
    waiting = rest;
    if (rest) timer = setTimeout(hear, isPasting(rest) ? PASTE_MS : ESCAPE_MS, '', true);
    keys.forEach(onKey);
  }

  process.stdin.setEncoding('utf8').on('data', (input: string) => hear(input));
}

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Work that takes longer than this, such as a review, no longer holds up the next key. */
const PATIENCE_MS = 1000;

/**
 * Hands over keys one at a time. Each waits until the last has had its effect and React has drawn
 * it, so that keys typed ahead reach the screen that they were meant for.
 */
export function inOrder(handle: (key: Key) => Promise<unknown>): (key: Key) => void {
  let last = Promise.resolve();
  return (key) => {
    last = last.then(async () => {
      let timer: NodeJS.Timeout | undefined;
      const patience = new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS)));
      await Promise.race([handle(key), patience]);
      clearTimeout(timer);
      await nextTurn();
      await nextTurn();
    });
  };
}

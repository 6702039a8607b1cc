import { legible } from '../../kit/text/ascii.ts';
import windowSize from '../../platform/window-size.ts';
import { mouse } from './mouse.ts';

// The alternate screen, no cursor, no wrapping at the margin, and pastes in brackets.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
// The kitty keyboard protocol, with all five of its flags: a letter's repeats are marked only when
// every key is a sequence, which then has to carry its text and its place on the keyboard.
// Terminals without the protocol pass over both.
const MARK_REPEATS = '\x1b[>31u';
const UNMARK_REPEATS = '\x1b[<u';

/** A spinner turns this often, and so is never seen for quicker work. */
const TURN_MS = 50;
const SPINNER = '|/-\\';

export interface Terminal {
  /** Takes over the window, or repaints all of it. */
  enter(): void;
  /** Puts everything back as it was found. */
  leave(): void;
  paint(frame: string): void;
  markRepeats(wanted: boolean): void;
  /** Turns a spinner in the bottom corner until some work is done. */
  showBusy(work: Promise<void>): Promise<void>;
}

/**
 * Ink draws each frame and this puts it on the screen: only the rows that changed, each by its
 * position, in one write. Nothing scrolls and nothing is blank in between, so nothing flickers.
 */
export function openTerminal(): Terminal {
  const { stdin, stdout } = process;
  let isEntered = false;
  let marksRepeats = false;
  let latest = '';
  let shown: string[] = [];
  let spinner = '';

  function paint(frame: string): void {
    latest = frame;
    if (!isEntered) return;
    const lines = legible(frame).split('\n');
    const { rows: length, columns } = windowSize();
    const corner = spinner && `\x1b[${columns - 1}G${spinner}`;
    const rows = Array.from(
      { length },
      (_, row) => (lines[row] ?? '') + (row === length - 1 ? corner : ''),
    );
    const changes = rows.map((line, row) =>
      line === shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`,
    );
    shown = rows;
    if (changes.some(Boolean)) stdout.write(`\x1b[?2026h${changes.join('')}\x1b[?2026l`);
  }

  return {
    paint,
    enter() {
      stdin.setRawMode(true);
      if (!isEntered) stdout.write(ENTER + (marksRepeats ? MARK_REPEATS : ''));
      isEntered = true;
      mouse.enter();
      shown = [];
      paint(latest);
    },
    leave() {
      if (!isEntered) return;
      isEntered = false;
      mouse.leave();
      stdout.write((marksRepeats ? UNMARK_REPEATS : '') + LEAVE);
      stdin.setRawMode(false);
    },
    showBusy(work) {
      function turn(next: string): void {
        spinner = next;
        paint(latest);
      }
      let turns = 0;
      const timer = setInterval(() => turn(SPINNER.charAt(turns++ % SPINNER.length)), TURN_MS);
      return work.finally(() => {
        clearInterval(timer);
        if (spinner) turn('');
      });
    },
    markRepeats(wanted) {
      if (isEntered && wanted !== marksRepeats)
        stdout.write(wanted ? MARK_REPEATS : UNMARK_REPEATS);
      marksRepeats = wanted;
    },
  };
}

/** Asks the terminal to put text on the clipboard. It cannot say whether it did. */
export function copy(text: string): void {
  process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
}

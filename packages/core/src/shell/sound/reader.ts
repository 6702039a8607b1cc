import type { Message } from '../../base/message.ts';
import type { Speech } from '../../base/speech.ts';
import type { Frame } from '../../match/types.ts';
import type { Flow, FlowSnapshot } from '../flow-types.ts';
import type { PlayScreen } from '../screen.ts';
import { createReciter, type ReaderHost } from './reciter.ts';
import {
  choiceLine,
  frameLines,
  linesOf,
  moveLines,
  pageLines,
  speechOf,
  stickerLines,
  type Line,
} from './script.ts';

export { speechOf };

/** News of a game in play that has to wait longer than this for its tones would be stale. */
const STALE_MS = 1000;

export interface Reader {
  /** Says the whole screen once more. */
  readonly again: () => void;
  /** Says one thing, such as a sticker that was pressed. */
  readonly say: (speech: Speech) => void;
  /** Messages as they would be said, for a game that does its own speaking. */
  readonly speechOf: (messages: readonly Message[]) => Speech;
  readonly stop: () => void;
}

const textOf = ({ speech }: Line): string => speech.parts.join(' ');

const stickersOn = (snapshot?: FlowSnapshot): number =>
  (snapshot?.screen.kind === 'play' && snapshot.screen.stickers?.length) || 0;

const placeOf = ({ screen, trail, lang }: FlowSnapshot): string =>
  [lang, trail.length, screen.kind === 'page' ? screen.id : screen.kind].join();

/**
 * Reads a flow aloud until it is stopped: each page as it opens, what changes on it, and each move's
 * news. Speech waits for a move's tones to end, and the next move cuts it short, so the two never meet.
 */
export function readAloud(flow: Pick<Flow, 'subscribe' | 'getSnapshot'>, host: ReaderHost): Reader {
  const { recite, hush } = createReciter(host);
  const { clock } = host;
  let last: FlowSnapshot | undefined;
  /** What was last said of this page, or of the moves on offer. */
  let known = new Set<string>();
  let table: { screen: PlayScreen; frame?: Frame; leave: () => void } | undefined;
  let quietAt = 0;

  function unheard(lines: readonly Line[]): Line[] {
    const fresh = lines.filter((line) => !known.has(textOf(line)));
    // A setting that is changed back has to be said again, and so does a move that is on offer again.
    known = new Set(lines.map(textOf));
    return fresh;
  }

  function screenLines(snapshot: FlowSnapshot): Line[] {
    const { screen } = snapshot;
    // Where nothing can light up, a choice is known by its number.
    if (screen.kind === 'page') return pageLines(screen, snapshot, !host.point);
    if (screen.kind !== 'replay') return [];
    return linesOf([...screen.frame.said, ...screen.frame.conclusion, ...screen.notes], snapshot);
  }

  function playLines(screen: PlayScreen, frame: Frame): Line[] {
    if (screen.isSecret && frame.serial > 0) return [];
    const snapshot = flow.getSnapshot();
    const { choices, stickers } = snapshot.screen.kind === 'play' ? snapshot.screen : screen;
    return [
      ...frameLines(frame, screen, snapshot),
      ...unheard(moveLines(frame, screen, snapshot)),
      ...stickerLines(stickers ?? [], snapshot),
      ...choices
        .filter(({ id, isOnward }) => id === 'again' || isOnward)
        .map((choice) => choiceLine(choice, snapshot)),
    ];
  }

  function tell(lines: readonly Line[], isOver: boolean): void {
    const wait = quietAt - clock.now();
    if (wait > STALE_MS && !isOver) hush();
    else recite(lines, flow.getSnapshot().lang, wait);
  }

  function followMatch(first: readonly Line[] = []): void {
    if (!table) return;
    const { frame: before, screen } = table;
    const frame = screen.match.getSnapshot();
    if (frame.paused) {
      hush();
      return;
    }
    if (frame.said === before?.said) return;
    table.frame = frame;
    const tones = frame.tones.map(({ at, ms }) => clock.now() + at + ms);
    quietAt = Math.max(quietAt, ...tones);
    const isOver = frame.status !== 'playing';
    // A game that dictates says its own news, in turn with its words.
    if (isOver || !screen.narration.dictate) tell([...first, ...playLines(screen, frame)], isOver);
  }

  function followFlow(): void {
    const [before, now] = [last, flow.getSnapshot()];
    const { screen } = now;
    last = now;
    const match = screen.kind === 'play' ? screen.match : undefined;
    if (!before || placeOf(before) !== placeOf(now) || match !== table?.screen.match) {
      table?.leave();
      [table, known, quietAt] = [undefined, new Set(), 0];
      if (screen.kind === 'play') table = { screen, leave: screen.match.subscribe(followMatch) };
      hush();
    }
    const news = [
      ...(now.notices === before?.notices ? [] : now.notices),
      ...(screen.kind === 'page' && screen.error ? [screen.error] : []),
    ];
    const lines = [...linesOf(news, now), ...(table ? [] : unheard(screenLines(now)))];
    if (table && !table.frame) followMatch(lines);
    else if (table?.frame && stickersOn(now) !== stickersOn(before)) {
      // They come while the win's tones still sound, so the result has not been said yet.
      tell([...lines, ...playLines(table.screen, table.frame)], true);
    } else if (lines.length > 0) tell(lines, false);
  }

  const leaveFlow = flow.subscribe(followFlow);
  followFlow();
  return {
    again() {
      known = new Set();
      const { screen, frame } = table ?? {};
      tell(
        screen && frame ? playLines(screen, frame) : unheard(screenLines(flow.getSnapshot())),
        false,
      );
    },
    say: (speech) => recite([{ speech }], speech.lang === last?.lang ? speech.lang : ''),
    speechOf: (messages) => speechOf(messages, flow.getSnapshot()),
    stop() {
      leaveFlow();
      table?.leave();
      table = undefined;
      hush();
    },
  };
}

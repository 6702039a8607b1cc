import { isRefusal, type Refusal } from '../../base/refusal.ts';
import { signal } from '../../base/signal.ts';
import type { AnyMove } from '../../engine/game.ts';
import type { Frame, Match } from '../../match/types.ts';
import type { OwnTask } from './own-task.ts';

export interface SettersMatch {
  readonly match: Match;
  /** Hands in the board as it is, if it will do. */
  readonly finish: () => Promise<void>;
}

/** Lets a game's usual screen be a setter's. What is made on it is sent as soon as it is complete. */
export function settersMatch(
  { asked: { task }, game }: OwnTask,
  board: NonNullable<OwnTask['board']>,
  send: (text: string) => Promise<Refusal | undefined>,
  keep: (lines: string[]) => void,
): SettersMatch {
  function frameOf(view: unknown, serial: number): Frame {
    const { news } = board.read(view, task);
    return {
      ...{ serial, view, at: 0, status: 'playing', outcome: 'playing' },
      ...{ said: [news], prompt: news, description: [news], conclusion: [] },
      ...{ events: [], moves: [], tones: [], hasHint: false, paused: false },
    };
  }
  const { subscribe, getSnapshot, publish } = signal(frameOf(board.start(task), 0));
  let lines: string[] = [];
  let sending: Promise<void> | undefined;

  function decline({ refused, message }: Refusal): void {
    const frame = getSnapshot();
    publish({ ...frame, serial: frame.serial + 1, said: [message], mood: 'refused', refused });
  }

  async function finish(): Promise<void> {
    const { text } = board.read(getSnapshot().view, task);
    if (text === undefined) return;
    await (sending ??= send(text).then((refusal) => {
      if (!refusal) return;
      sending = undefined;
      decline(refusal);
    }));
  }

  async function play(move: AnyMove): Promise<void> {
    if (sending) return;
    const { view: before, serial } = getSnapshot();
    const view = board.press(before, move, task);
    publish(frameOf(view, serial + 1));
    keep((lines = [...lines, game.format(move, before)]));
    if (board.read(view, task).isComplete) await finish();
  }

  async function type(line: string): Promise<void> {
    const parsed = game.parse(line, getSnapshot().view);
    if (isRefusal(parsed)) decline(parsed);
    else for (const move of 'moves' in parsed ? parsed.moves : []) await play(move);
  }

  const settled = (): Promise<void> => sending ?? Promise.resolve();
  const idle = { hint: settled, resign: settled, pause: () => undefined, now: () => 0 };
  return { finish, match: { subscribe, getSnapshot, play, type, settled, ...idle } };
}

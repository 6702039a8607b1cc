import type { Hint } from '../engine/coach/coach.ts';
import type { AnyMove, Milliseconds } from '../engine/game.ts';
import type { Message } from '../base/message.ts';
import type { Tone } from '../base/sound.ts';

type Status = 'playing' | 'won' | 'lost';

/** All that a screen needs to draw one moment of a game, live or replayed. */
export interface Frame<View = unknown, Move = AnyMove, Event = unknown> {
  /** Grows with every new frame, so that a repeated message or sound can be told from the last. */
  readonly serial: number;
  /** The game time of the last move. */
  readonly at: Milliseconds;
  readonly view: View;
  /** What the last move did. Empty at the start and after a refusal. */
  readonly events: readonly Event[];
  /** For seat 0. */
  readonly status: Status;
  /** For the table: `won` if any of the people playing has won. This is what a screen celebrates. */
  readonly outcome: Status;
  /** What to say now: the situation at first, then each move's news, a refusal or a hint. */
  readonly said: readonly Message[];
  readonly mood?: 'good' | 'bad' | 'refused' | 'hint';
  /** The outcome and the solution, once the game is over. */
  readonly conclusion: readonly Message[];
  readonly prompt: Message;
  /** The whole situation in words. */
  readonly description: readonly Message[];
  readonly moves: readonly {
    readonly move: Move;
    readonly typed: string;
    readonly label: Message;
  }[];
  readonly tones: readonly Tone[];
  /** The code of the refusal that made this frame. */
  readonly refused?: string;
  /** The coach's suggestion, until the next move or, if it `lasts`, until it is used. */
  readonly hint?: Hint<Move> & { readonly typed: string };
  readonly hasHint: boolean;
  readonly paused: boolean;
}

/** One game in progress. Its members are plain functions that can be passed around. */
export interface Match<View = unknown, Move = AnyMove, Event = unknown> {
  readonly subscribe: (listener: () => void) => () => void;
  /** A move shows here only once it is safe. */
  readonly getSnapshot: () => Frame<View, Move, Event>;
  /** Takes effect at once, so quick moves keep their order. Resolves when all is saved and shown. */
  readonly play: (move: Move) => Promise<void>;
  /** Plays a typed line. */
  readonly type: (line: string) => Promise<void>;
  readonly hint: () => Promise<void>;
  readonly resign: () => Promise<void>;
  /** Resolves once every move so far, the computer's too, is saved and shown. */
  readonly settled: () => Promise<void>;
  /** Stops or restarts game time. It runs only while no reason to pause is left. */
  readonly pause: (reason: string, paused: boolean) => void;
  readonly now: () => Milliseconds;
  /**
   * What a move and giving up would bring, for a screen to get ready with. They give the game away,
   * so they are never shown, and a room has none.
   */
  readonly foresee?: () => Frame<View, Move, Event>[];
}

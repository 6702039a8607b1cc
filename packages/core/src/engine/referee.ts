import { isRefusal, refuse, type Refusal } from '../base/refusal.ts';
import type { AnyMove, Game, Milliseconds, Seat } from './game.ts';

/** The most moves that a record holds. */
export const MAX_MOVES = 50_000;

/** One moment of a game. It holds the secrets, so it never reaches a front end. */
export interface Position {
  readonly game: Game;
  readonly rules: Game['rules'][number];
  readonly state: unknown;
  /** How many moves have been made, and when the last one was. */
  readonly turn: number;
  readonly at: Milliseconds;
}

export interface Ruling {
  readonly position: Position;
  readonly events: readonly unknown[];
}

export function startingPosition(game: Game, version: number, setup: unknown): Position {
  const rules = game.rules[version - 1];
  if (!rules) throw new RangeError(`${game.id} has no rules of version ${version}.`);
  return { game, rules, state: rules.start(setup), turn: 0, at: 0 };
}

/** Who may make a move. */
export const seatOf = (game: Game, move: AnyMove): Seat =>
  move.type === 'tick' ? 'clock' : (game.seatOf?.(move) ?? 0);

/**
 * Decides one move. Live play, replay and the bots all come here, so whatever has been played can
 * be replayed. A move from a file or a code must pass the game's schema first.
 */
export function referee(
  position: Position,
  seat: Seat,
  move: AnyMove,
  at: Milliseconds,
): Ruling | Refusal {
  const { game, rules, state, turn } = position;
  if (rules.outcome(state)) return refuse('match', 'over');
  if (seat !== seatOf(game, move) || at < position.at) return refuse('match', 'out-of-turn');
  if (turn >= MAX_MOVES) return refuse('match', 'too-many-moves', { limit: MAX_MOVES });
  if (!Number.isSafeInteger(at)) return refuse('match', 'too-much-time');
  const result = rules.step(state, move, at);
  if (isRefusal(result)) return result;
  return {
    position: { game, rules, state: result.state, turn: turn + 1, at },
    events: result.events,
  };
}

import type { Content } from '../content.ts';
import type { Message } from '../../base/message.ts';

export interface Hint<Move> {
  readonly move: Move;
  /** The move and its reason, in words that a child can follow. */
  readonly why: readonly Message[];
  /** It stays true whatever else is played, so it is shown for as long as its move is legal. */
  readonly lasts?: true;
}

/** One move of a finished game, with what the player could see before and after it. */
export interface Turn<Move, View, Event> {
  readonly before: View;
  readonly move: Move;
  /** Game time, in milliseconds. */
  readonly at: number;
  readonly events: readonly Event[];
  readonly after: View;
}

/** Odds run from 0 to 1, and higher is better for the player. The game says what they are odds of. */
export interface Judgement<Move> {
  readonly best: Move;
  readonly bestOdds: number;
  readonly playedOdds: number;
  /** How the played move came out, on the same scale. */
  readonly result: number;
  /** Where single moves barely shift the odds: 0 for the worst move on offer, 1 for the best. */
  readonly share?: number;
  /** First the played move with its odds, then how it compares with the best one. */
  readonly lines: readonly Message[];
  /** For a board of tiles, each tile's odds before the move; `null` where there is nothing to say. */
  readonly map?: readonly (readonly (number | null)[])[];
}

/** A coach sees only views, so it knows no more than the player does. */
export interface Coach<Move, View, Event> {
  hint?(view: View, content: Content): Promise<Hint<Move> | undefined> | Hint<Move> | undefined;
  /** The computer's own move, in a game that it plays. */
  reply?(view: View, content: Content): Promise<Move>;
  /** Nothing, for a move that was no decision (a flag, a tick). */
  judge?(
    turn: Turn<Move, View, Event>,
    content: Content,
  ): Promise<Judgement<Move> | undefined> | Judgement<Move> | undefined;
  /** Odds as `lines` show them. Without this they are estimates, shown from 1 to 99 per cent. */
  percent?(odds: number): number;
  /** Remarks on the whole game, such as what the odds rest on. */
  remarks(
    turns: readonly Turn<Move, View, Event>[],
    content: Content,
  ): Promise<Message[]> | Message[];
}

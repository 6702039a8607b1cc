import type { Options } from './options.ts';
import type { Show } from './show.ts';

/** How far one player has got. It says nothing of where or how, so everyone may see it. */
export interface Standing {
  /** From 0 to 1. */
  readonly progress: number;
  /** From 0 to 1: how well the game was played, whatever time it took. */
  readonly accuracy: number;
}

/** For a game in which nobody begins a level until everyone has had their go at the last. */
interface Lockstep<Setup, Move, View> {
  /** Counts from 1. */
  levelOf(view: View): number;
  /** Keeps a player at the start of their level. */
  readonly hold: Move;
  /** The move that begins the level, if the player is at its start. */
  begin(view: View, isTyped: boolean): Move | undefined;
  /** The same deal with this as its last level, which is what the last player left has won. */
  endAt(setup: Setup, level: number): Setup;
}

/** How a game is played in a room, where everyone has the same deal on a board of their own. */
export interface Race<Setup = unknown, Move = unknown, View = unknown> {
  /** How many rounds a host is offered at first. */
  readonly rounds: number;
  /** Options that a room fixes. */
  readonly options?: Options;
  /** The most words of a list that one round asks, if that is more than one. */
  readonly wordsARound?: number;
  /** Set for a test, in which whoever gets less than all of it right has finished, and not lost. */
  readonly hasNoLosers?: true;
  /** Only what the player has done since `start` counts. */
  standing(view: View, start: View): Standing;
  /** A finished game without its solution, which others are still looking for. */
  conceal?(view: View): View;
  /** A finished game's solution, if it can be put in a few words for the whole room to see. */
  answer?(view: View): string | undefined;
  /** What the room's stage shows of it. Without one, the stage has only the standings to go by. */
  readonly show?: Show<View>;
  readonly lockstep?: Lockstep<Setup, Move, View>;
}

/** Any win counts for more than any loss. A win is measured by what it had to spare, and a loss by how far it got. */
export const accuracyOf = (isWon: boolean, progress: number, spare: number): number =>
  isWon ? 0.5 + spare / 2 : progress * 0.45;

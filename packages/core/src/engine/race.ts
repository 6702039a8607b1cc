import type { Message } from '../base/message.ts';
import type { Options } from './options.ts';
import type { Show } from './show.ts';
import type { Setting } from './setting.ts';

/** How far one player has got. It says nothing of where or how, so everyone may see it. */
export interface Standing {
  /** From 0 to 1. */
  readonly progress: number;
  /** From 0 to 1: how well the game was played, whatever time it took. */
  readonly accuracy: number;
}

/** One of a party's short rounds. */
export interface PartyRound {
  readonly options: Options;
  readonly seconds: number;
  /** A player may set it. */
  readonly canBeSet?: true;
  /** It ends the party. */
  readonly isFinale?: true;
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
  /** Set for a form of the game that exists only in rooms, and so is not one of a player's own games. */
  readonly keepsNoRecord?: true;
  /** What a player is told before their first move, if the game's own opening does not fit. */
  readonly opening?: Message;
  /** What the game adds to a party. */
  readonly party?: readonly PartyRound[];
  readonly setting?: Setting<Setup>;
  /** How long the clock gives a round among friends. */
  seconds(start: View): number;
  /** From 0 to 1: how much of this deal an ordinary player gets done. The Dragon's strength follows from it. */
  par(options: Options): number;
  /** From 0 to 1: how much has gone wrong. It feeds the Dragon's fire, and is never shown of one player. */
  slips(view: View): number;
  /** Help that is part of the game, and costs points. */
  readonly clue?: { isOffered(view: View): boolean; isAsked(move: Move): boolean };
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

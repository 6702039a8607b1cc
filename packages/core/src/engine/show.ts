import type { Message } from '../base/message.ts';
import type { Tone } from '../base/sound.ts';
import type { Options } from './options.ts';

/** How one player is doing. It only counts: which letter, tile or pad was played would help the others. */
export interface Figure {
  /** Letters found, levels cleared or the like, of how many. */
  readonly done: number;
  readonly goal: number;
  readonly lives?: { readonly left: number; readonly of: number };
}

/** What each game has its own words for: a step on, a life lost, and one step left. */
type Happening = 'gain' | 'slip' | 'nearly';

/** What a game puts on a room's stage. Its front ends name the same four types. */
export interface Parts {
  /** What every player has before them from the start. */
  readonly scene: unknown;
  readonly figure: Figure;
  /** The solution. Like each player's `trace`, it is shown only once the round is over. */
  readonly reveal: unknown;
  readonly trace: unknown;
}

/** A round as those who watch it see it. Everybody may look up at it, players too. */
export interface Show<View = unknown, Own extends Parts = Parts> {
  /** Options that hold on a class's stage, which is in front of every child whatever each has chosen. */
  readonly inClass?: Options;
  /** `level` is the one that is open, in a game that is played in lockstep. */
  scene(start: View, level: number): Own['scene'];
  /** `progress` is the race's, from 0 to 1. */
  figure(view: View, start: View, progress: number): Own['figure'];
  /** From everybody's finished games. Gives nothing if they have no one solution. */
  reveal?(views: readonly View[]): Own['reveal'] | undefined;
  /** The solution in words, for a setter who has no stage to see theirs on. */
  inWords?(reveal: Own['reveal']): readonly Message[];
  trace?(view: View): Own['trace'];
  /** How many beats the reveal takes, such as one for each letter. */
  beats?(reveal: Own['reveal']): number;
  /** The sound of one of them, counting from 1. */
  tones?(reveal: Own['reveal'], beat: number): readonly Tone[];
  /** What is called out as the round begins, and about a player. */
  opening(scene: Own['scene']): Message;
  call(happening: Happening, name: Message, figure: Own['figure']): Message;
}

// The four kinds of screen that a front end draws.
import type { Message } from '../base/message.ts';
import type { Tone } from '../base/sound.ts';
import type { VoiceOver } from '../base/speech.ts';
import type { AnyMove, Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Frame, Match } from '../match/types.ts';
import type { Block } from './blocks.ts';
import type { Choice, Field } from './choice.ts';
import type { LiveRoom } from './live-room.ts';
import type { Sticker } from './progress/stickers.ts';

interface Common {
  readonly title: Message;
  readonly choices: readonly Choice[];
  readonly room?: LiveRoom;
  /** Others within earshot must not learn what is chosen here, so a voice gives only the instructions. */
  readonly isSecret?: true;
}

/** Every screen outside play. A front end can draw any page, and may dress up those it knows. */
export interface Page extends Common {
  readonly kind: 'page';
  readonly id: string;
  readonly game?: string;
  readonly blocks: readonly Block[];
  readonly field?: Field;
  /** Its title asks what the choices or the field answer. */
  readonly isQuestion?: boolean;
  readonly isPrintable?: boolean;
  /** Played once, when it is not the one that the page had before. */
  readonly jingle?: readonly Tone[];
  /** Why the last answer or choice was not taken. */
  readonly error?: Message;
}

/**
 * Choices: `rules`, `share`, `mute`, `language`, `options` and `back`; while playing, `hint` and `resign`; once
 * it is over, `again`, `replay`, `album` after winning a word and, for a daily, `retry-daily`; in a real-time game, `restart`.
 * A lesson has `hand-in` and `next-pupil` in place of `options`.
 */
export interface PlayScreen extends Common {
  readonly kind: 'play';
  readonly game: string;
  readonly match: Match;
  /** Changes with each new game, for use as a key. */
  readonly matchId: string;
  readonly options: Options;
  /** What read-aloud needs to know of the game. */
  readonly narration: Pick<Game['narration'], 'aloud' | 'namesMoves' | 'dictate'>;
  /** Set where a teacher has recorded the words. */
  readonly voiceOver?: VoiceOver;
  /** Those that this game was the first to win. They come a moment after its end. */
  readonly stickers?: readonly Sticker[];
  /** The same, for a front end that cannot add them to the screen later. */
  readonly findingStickers?: Promise<readonly Sticker[]>;
  /** Which daily this is, or how far through a class's list. */
  readonly subtitle?: Message;
}

/** What a board marks of a move that the coach has judged. The frame shows what came of the move. */
export interface Marks<View = unknown, Move = AnyMove> {
  /** The view in which the move was chosen, for a board whose choices are gone once it is made. */
  readonly before: View;
  readonly played: Move;
  /** Missing when the played move was as good as any. */
  readonly better?: Move;
}

/** Choices: `first`, `previous`, `next`, `last`, `review`, `turning-point`, `back`. */
export interface ReplayScreen extends Common {
  readonly kind: 'replay';
  readonly game: string;
  readonly options: Options;
  readonly frame: Frame;
  /** How many moves have been made, of how many. */
  readonly step: number;
  readonly steps: number;
  /** From 0 to 1, while the coach is working. */
  readonly progress?: number;
  /** The review's last stop, where the notes are on the whole game. */
  readonly isVerdict: boolean;
  /** The coach on move number `step`, which the frame has just shown. At 0, on the whole game. */
  readonly notes: readonly Message[];
  readonly marks?: Marks;
  /** Each tile's odds when that move was chosen. */
  readonly map?: readonly (readonly (number | null)[])[];
  /** Each from 0 to 100. */
  readonly scores?: { readonly skill: number; readonly luck: number };
}

/** The terminal says this and ends. `failed` and `misused` (wrong usage) are errors. */
export interface ClosedScreen {
  readonly kind: 'closed';
  readonly reason: 'goodbye' | 'too-young' | 'failed' | 'misused';
  readonly message: Message;
}

export type Screen = Page | PlayScreen | ReplayScreen | ClosedScreen;

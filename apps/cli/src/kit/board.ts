import type { ComponentType } from 'react';
import type { AnyMove, Frame, Marks, Match, Options, Translate, VoiceOver } from '@parlour/core';
import type { Line } from './text/line.ts';

/** The cells that a board may use. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
  /** Set when the window is smaller than 80×24. */
  readonly compact: boolean;
  /** Set when the window is at least 110×36. */
  readonly large: boolean;
}

export interface BoardProps<View = unknown, Move = AnyMove, Event = unknown> {
  readonly frame: Frame<View, Move, Event>;
  /** Missing in a replay. */
  readonly match?: Match<View, Move, Event>;
  readonly t: Translate;
  readonly lang: string;
  readonly options: Options;
  readonly size: Size;
  readonly muted: boolean;
  /** In a review, the move that was played and any better one. */
  readonly marks?: Marks<View, Move>;
  /** Set while read-aloud is on. A game that speaks then says its own news. */
  readonly readsAloud?: boolean;
  /** Set where a teacher has recorded the words. */
  readonly voiceOver?: VoiceOver;
  /** In a review, each tile's odds. */
  readonly map?: readonly (readonly (number | null)[])[];
  /** Set in a live room, where a game cannot be started or reset by hand. */
  readonly isInRoom?: boolean;
  /** Takes one of the screen's choices, such as `restart`. */
  readonly choose: (id: string) => void;
}

/** What a game's screen module exports. */
export interface BoardModule {
  readonly Board: ComponentType<BoardProps>;
  /** The board tells each move's news itself, so the message line keeps to the rest. */
  readonly tellsNews?: boolean;
  /** Asks the terminal to mark a held key's repeats, where it can. */
  readonly marksRepeats?: boolean;
}

/** A game's line in `features.ts`. */
export interface GameLook {
  /** Its title bar's, from the 256. */
  readonly colour: number;
  readonly board: () => Promise<unknown>;
  /** Its `Show` (`show.ts`), for a room's stage. */
  readonly show?: () => Promise<{ show: unknown }>;
  /** The picture of what a room plays together against, whatever its game. One game has it. */
  readonly foe?: () => Promise<{ foe: readonly Line[] }>;
  /** For its own menu: rows of a picture, each with a letter for every character's colour. */
  readonly poster?: readonly (readonly [picture: string, inks: string])[];
}

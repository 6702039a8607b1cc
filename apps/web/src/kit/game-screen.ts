import type {
  AnyMove,
  Frame,
  Marks,
  Match,
  Options,
  ReplayScreen,
  Translate,
  VoiceOver,
} from '@parlour/core';
import type { ReactNode } from 'react';
import type { Foe } from './stage/show.ts';

/** What the shell hands to a game's screen, live or in a replay. */
export interface GameScreenProps<View = unknown, Move = AnyMove, Event = unknown> {
  readonly frame: Frame<View, Move, Event>;
  /** Missing in a replay, where nothing can be played. */
  readonly match?: Match<View, Move, Event>;
  /** Takes one of the shell's commands, such as `restart`. Missing in a replay too. */
  readonly choose?: (id: string) => void;
  /** A room starts each game and each level by itself, and none can be reset. */
  readonly isInRoom?: boolean;
  readonly options: Options;
  readonly t: Translate;
  readonly lang: string;
  readonly muted: boolean;
  /** Set where a teacher has recorded the words. */
  readonly voiceOver?: VoiceOver;
  /** In a review, the move that was played and any better one. */
  readonly marks?: Marks<View, Move>;
  /** In a review, the coach's odds for each tile. */
  readonly map?: ReplayScreen['map'];
}

interface Pictures {
  /** The lid of the game's box. */
  readonly Picture: () => ReactNode;
  /** Square pictures of the values that the game asks a player to choose from. */
  readonly emblems?: Readonly<Record<string, ReactNode>>;
}

/** A game's line in `features.ts`. */
export interface GameLook {
  readonly screen: () => Promise<{ Screen: (props: never) => ReactNode }>;
  readonly pictures: () => Promise<Pictures>;
  /** Its `Show` (`stage/show.ts`), for a room's stage. */
  readonly show?: () => Promise<{ show: unknown }>;
  /** The `Foe` that a room plays together against, whatever its game. One game has it. */
  readonly foe?: () => Promise<{ foe: Foe }>;
  /** One of the drawings that the cards of its pages name. */
  readonly drawing?: (id: string) => Promise<ReactNode>;
  /** Its own pages whose choices have `emblems`, as its first question's do. */
  readonly asks?: readonly string[];
}

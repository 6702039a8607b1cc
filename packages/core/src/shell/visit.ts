// Who has come, and where they are going.
import type { ListSource } from '../base/words/list.ts';
import type { Options } from '../engine/options.ts';
import type { UncheckedAddress } from './address.ts';
import type { RoomMode, Switches } from './live-room.ts';

/** A game to go straight to, from flags or URL parameters. */
export interface GameRequest {
  readonly game: string;
  /** Only those that were given. */
  readonly options: Options;
  readonly seed?: string;
  /** A date, or `today`. */
  readonly daily?: string;
  readonly words?: ListSource;
}

/** A room to open, from flags. */
export interface RoomRequest extends Omit<GameRequest, 'daily'> {
  readonly rounds?: number;
  readonly hostPlays: boolean;
  /** A party has no game. */
  readonly mode?: RoomMode;
  readonly switches: Switches;
}

export type Destination =
  /** The way into rooms or, with a code or a link, one room. */
  | { readonly to: 'room'; readonly invitation?: string }
  | ({ readonly to: 'new-room' } & RoomRequest)
  | { readonly to: 'menu' | 'resume' }
  /** A game's own menu: rules and story, play, back. */
  | { readonly to: 'lobby'; readonly game: string }
  | ({ readonly to: 'game' } & GameRequest)
  /** A share code, or a link that holds one. */
  | { readonly to: 'code'; readonly code: string }
  /** A place from an earlier snapshot. If its page is gone, the one before it opens. */
  | { readonly to: 'trail'; readonly trail: readonly UncheckedAddress[] };

export interface Visit {
  readonly destination: Destination;
  /** The player whom this window held before a reload. A new window starts with the device's last. */
  readonly player?: string;
  /** From a flag: it outranks the player's own language. */
  readonly lang?: string;
  /** From somebody's link: it serves a player who has chosen none. */
  readonly suggestedLang?: string;
  /** The name to play a class link or a room under, which is then not asked for. */
  readonly pupil?: string;
  /** Nothing is read or stored, and there are no welcome questions. */
  readonly guest?: boolean;
  /** For programs and pipes: no question is asked and no remembered option applies. */
  readonly unattended?: boolean;
}

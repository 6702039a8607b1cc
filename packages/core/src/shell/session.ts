import type { Message, Translate } from '../base/message.ts';
import type { VoiceOver } from '../base/speech.ts';
import type { LocalMatch } from '../match/match.ts';
import type { Player } from '../storage/player.ts';
import type { Address } from './address.ts';
import type { Handler, Outcome } from './controller.ts';
import type { Abilities, Host } from './host.ts';
import type { Destination, Visit } from './visit.ts';

export interface OpenGame extends LocalMatch {
  readonly matchId: string;
  readonly voiceOver?: VoiceOver;
}

/** What a class adds to a game of the work that it has set. */
export interface FollowedLesson {
  readonly onSave: (isOver: boolean) => void;
  readonly voiceOver?: VoiceOver;
}

/** The pages of live rooms, and the seat that they hold. An app loads these when they are wanted. */
export interface RoomPages {
  open(address: Address): Promise<Outcome>;
  readonly enter: Handler<[destination: Extract<Destination, { to: 'room' | 'new-room' }>]>;
  /** Opens a page of results, and keeps it up to date with the rooms that this device hosts. */
  readonly keepFresh: (open: Handler) => Promise<Outcome>;
  /** Lets go of the connection. The seat is kept. */
  readonly close: () => Promise<void>;
}
export type LoadRooms = (session: Session) => Promise<RoomPages>;

/** One visit: what every page can reach. */
export interface Session {
  readonly host: Host;
  readonly can: Abilities;
  readonly visit: Visit;
  /** Changed only through `players/window-player.ts`. */
  player: Player;
  /** True while nobody has said who is at this window: on the way to its first screen, and at the welcome. */
  isUnasked: boolean;
  /** A language chosen on this visit, which outranks the profile's. */
  chosenLang?: string;
  /** The forms whose rare rows have been unfolded, by name. */
  readonly openFolds: Set<string>;
  /** The game that is on screen, or behind the page that is. */
  game?: OpenGame;

  /** Where the visitor was going when the welcome stopped them. */
  afterWelcome?: Handler;
  readonly entropy: () => string;
  lang(): string;
  readonly translator: () => Translate | undefined;
  today(): string;
  notify(...notices: readonly Message[]): void;
  /** Makes these areas' messages available from the next screen on. */
  need(...areas: readonly string[]): void;
  /** Shows an outcome while an action is still at work. */
  preview(outcome: Outcome): Promise<void>;
  /** Draws the screen again, after something that it shows has changed. */
  redraw(): void;
  /** Takes a step that the player did not ask for, after any that they did. */
  go(step: Handler): Promise<void>;
  /** Work to finish when the visit ends, after the last move has been saved. */
  onClose(work: () => Promise<void> | void): void;
  /** Missing from a front end that has no rooms. */
  readonly rooms?: () => Promise<RoomPages>;
}

/** Opens a page. If what its address names is gone, it gives `goBack`. */
export type Route<At> = Handler<[session: Session, address: At]>;

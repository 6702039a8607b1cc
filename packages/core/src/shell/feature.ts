// What a game or a feature may add to Parlour. Its manifest, `feature.ts` in its folder, is on every
// page, so it holds data and short hooks, and imports whatever is larger when that is needed.
import type { Refusal } from '../base/refusal.ts';
import type { ListSource, WordList } from '../base/words/list.ts';
import type { Game } from '../engine/game.ts';
import type { HandIn } from '../engine/hand-in.ts';
import type { Listing } from '../engine/listing.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Shared } from '../engine/share.ts';
import type { BackupParts } from '../storage/backup-part.ts';
import type { Journal } from '../storage/journal.ts';
import type { Player } from '../storage/player.ts';
import type { AddressIn, ForList, PageTable, Sortable } from './address.ts';
import type { Action, Controller, Handler, Outcome } from './controller.ts';
import type { Overrides } from './play/preferences.ts';
import type { Block } from './blocks.ts';
import type { FollowedLesson, Session } from './session.ts';

/** Where a feature adds to a page that is not its own. Every feature with the hook has its turn. */
export interface Additions {
  menu(session: Session): Action[];
  /** The smaller places, which a terminal keeps under More. */
  sidePlaces(session: Session): Action[];
  /** A game's box, its first question and its statistics. */
  gameMenu(game: Game): Action[];
  /** Other answers to a game's first question. */
  answers(session: Session, game: Game, next: Overrides): Promise<Action[]>;
  afterGame(record: GameRecord, session: Session): Action[];
  rules(record: GameRecord): Block[];
  /** The page of all word lists, and that of one. */
  lists(session: Session): Promise<Action[]>;
  list(session: Session, address: ForList): Action[];
  /** Other ways to play a list, in the game that lists are usually played in. */
  listPlay(session: Session, address: ForList): Action[];
}

/** Work that others need, and that one feature does. */
export interface Services {
  continueLesson(session: Session, id: string): Promise<Outcome>;
  afterLessonGame(session: Session, id: string): Promise<Outcome>;
  /** Opens a class link or a hand-in. `given` is all that was pasted. */
  openClassCode(
    session: Session,
    shared: Extract<Shared, { kind: 'lesson' | 'hand-in' }> & { code: string },
    given: string,
  ): Promise<Outcome>;
  /** Gives the way to open a pupil's card, or nothing for a text that is none. */
  checkCard(session: Session, given: string): Promise<Handler | Refusal | undefined>;
  /** Begins to send the work of the device's pupils, whichever page the visit began at. */
  sendWork(session: Session): Promise<void>;
  /** The menu, with whatever a class has set for its player. */
  withSetWork(session: Session, menu: Controller): Promise<Outcome>;
  /** Gives nothing unless the lesson was set by one of the player's classes. */
  followLesson(session: Session, id: string): Promise<FollowedLesson | undefined>;
  /** Reads the file that a command names, and gives the way to play it. */
  checkFile(
    session: Session,
    source: ListSource,
    game: Game,
    next: Overrides,
  ): Promise<Handler | Refusal>;
  listNamed(session: Session, name: string): Promise<WordList | undefined>;
  /** A class's grid, at the address of a page that is not school's. */
  showGrid(session: Session, id: string, address: Sortable): Promise<Outcome>;
  /** A room has changed a grid, which may belong in a class's book. */
  gridChanged(session: Session, id: string, withdrawn: readonly HandIn[]): Promise<void>;
  /** For each of a player's cards, a proof that its holder has a seat in a room. */
  proveSeat(player: Player, seat: string): Promise<string[]>;
  /** Gives the way to tell from a seat's proofs which pupil of this device's classes has it. */
  readProofs(journal: Journal): Promise<(seat: string, proofs: string[]) => string | undefined>;
  /** Opens a page of results, and keeps it up to date. */
  keepFresh(session: Session, open: Handler): Promise<Outcome>;
}

export interface Feature<Pages extends PageTable = never> {
  /** Its place among the others, on menus. */
  readonly order: number;
  readonly game?: Listing;
  readonly pages?: Pages;
  readonly routes?: () => Promise<{ routes: Routes<Pages> }>;
  /** The message files that its pages need. */
  readonly areas?: readonly string[];
  /** Its pages that are worth coming back to from a game. */
  readonly beforeGames?: readonly (keyof Pages & string)[];
  /** Its pages that a link opens with no welcome. */
  readonly forAnybody?: readonly (keyof Pages & string)[];
  /** Its keys in a player's folder: work that others will mark, and anything else. */
  readonly keys?: { readonly marked?: readonly string[]; readonly other?: readonly string[] };
  readonly backup?: () => Promise<{ backup: BackupParts }>;
  readonly adds?: Partial<Additions>;
  readonly provides?: Partial<Services>;
}

/** How each page opens. If what its address names is gone, it gives `goBack`. */
export type Routes<Pages extends PageTable> = {
  readonly [Page in keyof Pages]: Handler<[session: Session, address: AddressIn<Pages, Page>]>;
};

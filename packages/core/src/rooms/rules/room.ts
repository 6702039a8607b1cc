import type { AnyMove, SeenWords } from '../../engine/game.ts';
import type { Answer } from '../../engine/hand-in.ts';
import type { Options } from '../../engine/options.ts';
import type { Race, Standing } from '../../engine/race.ts';
import type { GameRecord, RecordedMove } from '../../engine/record.ts';
import type { Position } from '../../engine/referee.ts';
import type { Shortfall } from './list-rounds.ts';
import type { Casting, Terms } from './log-entry.ts';
import { HOST_SEAT, type Plan, type Switches } from './protocol.ts';

/** Who holds a seat. */
export interface Occupant {
  readonly key: string;
  readonly alias: number;
  readonly name?: string;
  readonly proofs?: string[];
  readonly gone?: 'left' | 'removed';
}

/** One player's game in one round. It holds the secrets, so only its view leaves the server. */
export interface Board {
  readonly position: Position;
  readonly view: unknown;
  /** The deal, which is the round's unless the player has outlasted everyone. */
  readonly setup: unknown;
  readonly moves: readonly RecordedMove[];
  /** The ids of the requests that made those moves. */
  readonly ids: readonly string[];
  readonly events: readonly unknown[];
  /** The turns at which a hint was asked for. */
  readonly hints: readonly number[];
  readonly standing: Standing;
  /** From 0 to 1: how much has gone wrong. */
  readonly slips: number;
  /** Set once the game is over. */
  readonly winners: readonly number[] | undefined;
  /** When the player was dealt in and when they last moved, by the server's clock. */
  readonly began: number;
  readonly movedAt: number;
  /** How long the network has held them up, and how much of the round's time they had used at their last move. */
  readonly lag: number;
  readonly spent: number;
  /** Set if the room ended the game, and not the player: the board as it stood until then. */
  readonly beforeCut?: Board;
  /** Whether that was only because the player was gone, so that they may come back to it. */
  readonly canResume?: boolean;
  /** The round stopped waiting for them, as they were not connected. */
  readonly wasAway?: true;
}

/** A player's part in making the deal. */
interface Turn extends Casting {
  /** Who is setting, or was the last to. */
  readonly seat: number;
  /** When they began. It is missing once they have set. */
  readonly since?: number;
  /** Who has set so far, which in a tune is one for each level. The dealer has no seat. */
  readonly setBy: readonly (number | undefined)[];
  readonly isTyped?: boolean;
}

export interface Round {
  readonly plan: Plan;
  readonly deal: GameRecord;
  readonly race: Race<unknown, AnyMove>;
  /** The board that everyone starts from. */
  readonly blank: Board;
  /** By seat. */
  readonly boards: ReadonlyMap<number, Board>;
  /** In lockstep: the level that is open, and since when somebody has been waiting for the next. */
  readonly level: number;
  readonly waitingSince?: number;
  readonly isOver: boolean;
  readonly terms?: Terms;
  readonly turn?: Turn;
  /** Whether the host struck out its word, and whether it is dealt in place of such a round. */
  readonly isStruck?: true;
  readonly isRedealt?: true;
  /** When play began and ended. Both move on by any time for which the clock has stood still. */
  readonly clockFrom: number;
  readonly endedAt?: number;
}

/** How one player did in one round. */
export interface Result {
  /** 1 for a perfect round. */
  readonly earned: number;
  readonly isWon: boolean;
  /** They set the round, and had no board in it. */
  readonly isSetter?: true;
  /** Set if the game was played to its goal. */
  readonly took: number | undefined;
  readonly began: number;
  /** Of their last request, which may be sent again. Whoever never moved has none. */
  readonly lastId: string | undefined;
  /** In a round of a word list, by word. */
  readonly answers?: readonly (readonly [string, Answer])[];
}

/** A player's results, added up. */
export interface Tally {
  /** In rounds: a perfect one adds 1. */
  readonly earned: number;
  /** Each round's are rounded before they are added, so that what is shown adds up. */
  readonly points: number;
  readonly wins: number;
  /** How many rounds were played to their goal, and how long those took. */
  readonly finishes: number;
  readonly took: number;
  readonly hasPlayed: boolean;
}

/** What a round has done to the Dragon. A player adds up to 1 to each figure. */
export interface Blows {
  readonly players: number;
  readonly wounds: number;
  readonly slips: number;
}

/** A round without its deal, boards and moves. */
export interface Summary extends Pick<Round, 'plan' | 'race' | 'isOver'> {
  readonly game: string;
  readonly options: GameRecord['options'];
  readonly began: number;
  /** Whose turn it was to set the whole of it. */
  readonly setter?: number;
  readonly blows: Blows;
  /** By seat. */
  readonly results: ReadonlyMap<number, Result>;
}

export interface Room {
  readonly id: string;
  /** When it was last used, in milliseconds since 1970. */
  readonly used: number;
  readonly plan: Plan;
  /** The plan's options without any secret, for everyone to see. */
  readonly options: Options;
  /** How many rounds the plan's game has, unless the host or the number of players says otherwise. */
  readonly usualRounds: number;
  readonly shortfall?: Shortfall;
  readonly switches: Switches;
  /** By number. The host's is the first. */
  readonly seats: readonly Occupant[];
  /** The latest round, and those before it. */
  readonly latest?: Round;
  readonly past: readonly Summary[];
  /** How many rounds came before the series that points are added up over. */
  readonly earlier: number;
  /** How many of the series' rounds the host has struck out. They count for nothing. */
  readonly struck: number;
  /** By seat: the series so far, without its latest round. */
  readonly tallies: ReadonlyMap<number, Tally>;
  /** By seat: the points of the evening's earlier series. */
  readonly banked: ReadonlyMap<number, number>;
  /** What an ordinary player gets done of the plan's game, and the room's wins less its losses against the Dragon. */
  readonly par: number;
  readonly streak: number;
  readonly isDragonSlain?: boolean;
  readonly seen: SeenWords;
}

export const isClass = ({ list, isClass }: Plan): boolean => !!list || isClass === true;

export const isUnranked = ({ switches, plan }: Room): boolean =>
  switches.unranked === true || plan.mode === 'together';

export const isSetting = ({ turn }: Round): boolean => turn?.since !== undefined;

/** Whose turn it is to set the whole of a round, and not a step of it. */
export const setterOf = ({ turn, race }: Round): number | undefined =>
  race.lockstep ? undefined : turn?.seat;

export const hasPlayed = (board?: Board): board is Board => !!board && board.ids.length > 0;

/** Whether the round ended for a player before they had made any move in it. */
export const hasMissed = (board?: Board): boolean => !!board?.beforeCut && board.ids.length === 0;

/** Whoever comes back to such a board is a latecomer to its round. */
export const wasAbsent = (board?: Board): boolean => hasMissed(board) || !!board?.wasAway;

/** How many rounds have been dealt, which is the latest one's number. */
export const roundCount = ({ past, latest }: Room): number => past.length + (latest ? 1 : 0);

export const seriesLength = (room: Room): number => roundCount(room) - room.earlier - room.struck;

/** A series ends with the Dragon, unless there is a list to finish. */
export const roundsInSeries = (room: Room): number =>
  room.isDragonSlain && !room.plan.list ? seriesLength(room) : room.plan.rounds;

export const isLastRound = (room: Room): boolean => seriesLength(room) >= roundsInSeries(room);

/** The latest round, unless the host has chosen something else to play since. */
export const roundOnShow = (room: Room): Round | undefined =>
  seriesLength(room) > 0 ? room.latest : undefined;

export const roundInPlay = ({ latest }: Room): Round | undefined =>
  latest?.isOver ? undefined : latest;

/** The plan of each round so far. */
export const plansOf = ({ past, latest }: Pick<Room, 'past' | 'latest'>): Plan[] =>
  [...past, ...(latest ? [latest] : [])].map(({ plan }) => plan);

/** The seats that are dealt in: all that are taken, less a host who only shows the room. */
export const playersOf = ({ seats, plan }: Room): number[] =>
  seats.flatMap(({ gone }, seat) => (gone || (seat === HOST_SEAT && !plan.hostPlays) ? [] : seat));

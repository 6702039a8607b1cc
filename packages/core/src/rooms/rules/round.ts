// The rules of a round: many solo games on one deal, and when they wait for each other.
import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import type { AnyMove, Game, Milliseconds } from '../../engine/game.ts';
import type { GameRecord } from '../../engine/record.ts';
import { referee, seatOf, startingPosition } from '../../engine/referee.ts';
import { hasPlayed, isSetting, type Board, type Round } from './room.ts';

/** How long those who have cleared a level wait for the rest, who can catch up afterwards. */
const PATIENCE_MS = 20_000;

export function newBoard(game: Game, { rules, setup }: GameRecord, time: number): Board {
  const position = startingPosition(game, rules, setup);
  const standing = { progress: 0, accuracy: 0 };
  return {
    position,
    view: position.rules.view(position.state),
    setup,
    moves: [],
    ids: [],
    events: [],
    hints: [],
    standing,
    slips: 0,
    winners: undefined,
    began: time,
    movedAt: time,
    lag: 0,
    spent: 0,
  };
}

function step(board: Board, move: AnyMove, stamp: Milliseconds): Board | Refusal {
  const at = Math.max(stamp, board.position.at);
  const ruling = referee(board.position, seatOf(board.position.game, move), move, at);
  if (isRefusal(ruling)) return ruling;
  const { position, events } = ruling;
  return {
    ...board,
    position,
    view: position.rules.view(position.state),
    moves: [...board.moves, { at, move }],
    events: [...board.events, ...events],
    winners: position.rules.outcome(position.state)?.winners,
  };
}

export const levelOf = ({ race }: Round, board: Board): number =>
  race.lockstep?.levelOf(board.view) ?? 1;

export const isHeld = (round: Round, board: Board): boolean =>
  !board.winners && levelOf(round, board) > round.level;

/** Makes all of these moves, or none. Whoever clears a level is held before the next is shown. */
export function play(
  round: Round,
  before: Board,
  moves: readonly AnyMove[],
  at: Milliseconds,
): Board | Refusal {
  let board = before;
  for (const move of moves) {
    if (isHeld(round, board) && move.type !== 'resign') return refuse('room', 'wait');
    const next = step(board, move, at);
    if (isRefusal(next)) return next;
    // Giving up uncovers the board, which is no progress.
    const standing =
      move.type === 'resign' ? next.standing : round.race.standing(next.view, round.blank.view);
    board = { ...next, standing, slips: round.race.slips(next.view) };
  }
  const { hold } = round.race.lockstep ?? {};
  return hold && isHeld(round, board) ? step(board, hold, at) : board;
}

export const withBoard = (round: Round, seat: number, board: Board): Round => ({
  ...round,
  boards: new Map(round.boards).set(seat, board),
});

/** The rules end a game early only by resigning, but this is not the player's doing. */
export function cutOff(board: Board, canResume: boolean): Board {
  const next = step(board, { type: 'resign' }, 0);
  return isRefusal(next) ? board : { ...next, events: [], beforeCut: board, canResume };
}

export function ended(round: Round): Round {
  const boards = [...round.boards].map(([seat, board]) => [seat, cutOff(board, false)] as const);
  const turn = round.turn && { ...round.turn, since: undefined };
  return { ...round, turn, boards: new Map(boards), isOver: true };
}

export function abandoned(round: Round): Round {
  const boards = new Map(round.boards);
  for (const [seat, board] of boards)
    if (!board.winners) boards.set(seat, { ...cutOff(board, false), wasAway: true });
  return { ...round, boards };
}

/** A latecomer starts from the beginning, and a player who was gone from where they were. */
export function dealtIn(round: Round, seat: number, time: number): Round {
  const before = round.boards.get(seat)?.beforeCut;
  const board = hasPlayed(before) ? before : { ...round.blank, began: time, movedAt: time };
  const clockFrom = round.isOver ? time : round.clockFrom;
  return { ...withBoard(round, seat, board), clockFrom, isOver: false, endedAt: undefined };
}

/** The last one left has won, so their moves are played again on a deal that ends where they are. */
function crowned(round: Round, board: Board): Board {
  const setup = round.race.lockstep?.endAt(board.setup, round.level);
  const fresh = newBoard(board.position.game, { ...round.deal, setup }, 0);
  const won = board.moves.reduce((soFar, { move, at }) => {
    const next = step({ ...soFar, events: [] }, move, at);
    return isRefusal(next) ? soFar : next;
  }, fresh);
  const { position, view, moves, events, winners } = won;
  return { ...board, setup, position, view, moves, events, winners };
}

export const opened = (round: Round): Round => ({
  ...round,
  level: round.level + 1,
  waitingSince: undefined,
});

/** Where players make the tune, a level opens only once the next of them has added its step. */
export function nextLevel(round: Round, time: number): Round {
  const { turn, level } = round;
  const seat = turn?.order[level % turn.order.length];
  return turn && seat !== undefined
    ? { ...round, turn: { ...turn, seat, since: time }, waitingSince: undefined }
    : opened(round);
}

function isAnyonePlaying({ boards }: Round): boolean {
  for (const { winners } of boards.values()) if (!winners) return true;
  return false;
}

/** After any change: the round ends, the next level opens, or somebody still has to move. */
export function settle(round: Round, time: number): Round {
  if (isSetting(round) && (!round.race.lockstep || isAnyonePlaying(round))) return round;
  if (!isAnyonePlaying(round)) return ended(round);
  if (!round.race.lockstep) return round;
  const left = [...round.boards].filter(([, board]) => !board.winners);
  const levels = left.map(([, board]) => levelOf(round, board));
  if (Math.max(...levels) <= round.level) return { ...round, waitingSince: undefined };
  // Those who fell behind at an earlier level are not waited for again.
  if (levels.includes(round.level)) return { ...round, waitingSince: round.waitingSince ?? time };
  const [last, rival] = left;
  if (!last || rival || round.boards.size === 1) return nextLevel(round, time);
  return { ...withBoard(round, last[0], crowned(round, last[1])), isOver: true };
}

/** When the next level opens even though somebody has not finished this one. */
export const hurryAt = ({ waitingSince, isOver }: Round): number | undefined =>
  isOver || waitingSince === undefined ? undefined : waitingSince + PATIENCE_MS;

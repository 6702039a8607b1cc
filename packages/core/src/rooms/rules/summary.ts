// All that points and hand-ins need of a round, which is all that a room keeps of an earlier one.
import type { Answer } from '../../engine/hand-in.ts';
import { blowsIn, earnedOn, settersShare } from './points.ts';
import { setterOf, type Board, type Result, type Round, type Summary } from './room.ts';

/** To be out sooner is no merit, so only a game that reached its goal is timed. */
function timeOf({ race }: Round, board: Board): number | undefined {
  // In lockstep, the server's clock would count a slow connection and the wait for the others.
  if (race.lockstep) return board.position.at;
  const isWon = !!board.winners?.length;
  return isWon || board.standing.progress === 1
    ? board.movedAt - board.began - board.lag
    : undefined;
}

/** Whoever had neither a board nor the setting of the round has no result. */
export function resultIn(round: Round, seat: number): Result | undefined {
  const board = round.boards.get(seat);
  const share = settersShare(round, seat);
  if (board) {
    return {
      earned: Math.min(1, earnedOn(round, seat, board) + (share ?? 0)),
      isWon: !!board.winners?.length,
      took: timeOf(round, board),
      began: board.began,
      lastId: board.ids.at(-1),
    };
  }
  if (share === undefined) return undefined;
  const { began } = round.blank;
  return { earned: share, isWon: false, isSetter: true, took: undefined, began, lastId: undefined };
}

/** The first try at each word. One that a pupil was cut off from has none. */
function answersOn(board: Board): [string, Answer][] {
  const { view } = board.beforeCut ?? board;
  return (board.position.game.wordResults?.(view) ?? []).map(({ word, right, typed, cue }) => [
    word,
    { right, typed: typed.slice(0, 1000), cue },
  ]);
}

export function summarise(round: Round): Summary {
  const { plan, race, deal, blank, boards, isOver } = round;
  const results = new Map<number, Result>();
  const setter = setterOf(round);
  for (const seat of setter === undefined ? boards.keys() : [...boards.keys(), setter]) {
    const [result, board] = [resultIn(round, seat), boards.get(seat)];
    if (result) results.set(seat, { ...result, answers: plan.list && board && answersOn(board) });
  }
  const { game, options } = deal;
  const blows = blowsIn(round);
  return { plan, race, game, options, began: blank.began, setter, blows, results, isOver };
}

// What a round is worth: to a player, to its setter, and against the Dragon. A perfect round is 1.
import { CLUE_COST } from './limits.ts';
import { hasMissed, hasPlayed, setterOf, type Blows, type Board, type Round } from './room.ts';
import { levelOf } from './round.ts';

/** The share of a round's points that each of these takes away. */
const HINT_COST = 0.1;
const SLOWNESS_COST = 0.25;
/** Without this, to wait for the dealer and then play would pay better than to set. */
const DAWDLING_COST = 0.5;
/** The most that one step of a tune earns its setter. */
const STEP_WORTH = 0.1;

const isWon = ({ winners }: Board): boolean => !!winners?.length;

/** From 0 to 1. Whoever has not reached the goal is as slow as can be, so that finishing never costs. */
function slownessOf({ terms, race }: Round, board: Board): number {
  // In lockstep, everyone waits for the slowest.
  if (!terms?.countsSpeed || race.lockstep) return 0;
  const isFinished = isWon(board) || (!!race.hasNoLosers && board.standing.progress === 1);
  return isFinished ? Math.min(1, board.spent / (terms.usualSeconds * 1000)) : 1;
}

export function earnedOn(round: Round, seat: number, board: Board): number {
  const { race, terms } = round;
  if (!terms) return board.standing.accuracy;
  const hasClue = !!race.clue && board.moves.some(({ move }) => race.clue?.isAsked(move));
  return (
    board.standing.accuracy *
    (1 - SLOWNESS_COST * slownessOf(round, board)) *
    (hasClue ? 1 - CLUE_COST : 1) *
    (1 - HINT_COST) ** board.hints.length *
    (setterOf(round) === seat ? 1 - DAWDLING_COST : 1)
  );
}

/** 1 if the room is split as evenly as its number allows, and 0 if all did alike. */
function splitOf(passed: number, failed: number): number {
  const all = passed + failed;
  return all < 2 ? 0 : (passed * failed) / (Math.floor(all / 2) * Math.ceil(all / 2));
}

const mean = (boards: readonly Board[], of: (board: Board) => number): number =>
  boards.reduce((sum, board) => sum + of(board), 0) / Math.max(1, boards.length);

/** A split room pays most. Where all did alike, as a lone guesser must, only a near thing pays a little. */
function puzzlesWorth({ boards }: Round): number {
  const done = [...boards.values()].filter((board) => hasPlayed(board) && board.winners);
  const passed = done.filter(isWon).length;
  const split = splitOf(passed, done.length - passed);
  if (split > 0) return 0.6 + 0.4 * split;
  return passed > 0
    ? 0.6 * mean(done, ({ slips }) => slips)
    : 0.4 * mean(done, ({ standing }) => standing.progress ** 3);
}

/** A step pays if it puts some out and lets others by, unless it puts its own setter out. */
function stepsWorth(round: Round, seat: number, level: number): number {
  let [passed, failed] = [0, 0];
  for (const [player, board] of round.boards) {
    const reached = levelOf(round, board);
    if (reached > level || (reached === level && isWon(board))) passed++;
    else if (reached === level && board.winners && !board.beforeCut) {
      if (player === seat) return 0;
      failed++;
    }
  }
  return STEP_WORTH * splitOf(passed, failed);
}

/** What a player has earned by setting, if they have set anything. */
export function settersShare(round: Round, seat: number): number | undefined {
  const { turn, race } = round;
  if (!turn?.setBy.includes(seat)) return undefined;
  if (!race.lockstep) return puzzlesWorth(round);
  const steps = turn.setBy.map((by, at) => (by === seat ? stepsWorth(round, seat, at + 1) : 0));
  return steps.reduce((sum, worth) => sum + worth);
}

/** A win is a whole wound, however narrow or slow. Whoever missed the round neither helps nor hinders. */
export function blowsIn({ boards, race }: Round): Blows {
  const blows = { players: 0, wounds: 0, slips: 0 };
  for (const board of boards.values()) {
    if (hasMissed(board)) continue;
    blows.players++;
    blows.wounds += isWon(board) && !race.hasNoLosers ? 1 : board.standing.accuracy;
    blows.slips += board.slips;
  }
  return blows;
}

// Who can still be dealt into a round that began without them.
import { playersOf, roundOnShow, setterOf, type Room, type Round } from './room.ts';

/** Nobody can catch up from scratch with a game in lockstep, or with a solution that is on show. */
function hasBoardFor(round: Round, seat: number): boolean {
  const { boards, race, level, isOver, turn } = round;
  // Until a puzzle is set there is nothing to play, and afterwards its setter knows it.
  if (setterOf(round) !== undefined && (turn?.setBy.length === 0 || turn?.setBy[0] === seat))
    return false;
  if (isOver && (race.conceal || race.lockstep)) return false;
  const board = boards.get(seat);
  return board ? board.canResume === true : level <= 1;
}

/** The players who came after the latest round began, or who left it and have come back. */
export function latecomersOf(room: Room): number[] {
  const round = roundOnShow(room);
  return round ? playersOf(room).filter((seat) => hasBoardFor(round, seat)) : [];
}

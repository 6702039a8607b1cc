// Results add up as each round is put behind the room, so a move costs no more late in a series than early.
import type { Result, Summary, Tally } from './room.ts';

const pointsOf = (earned: number): number => Math.round(100 * earned);

export const NO_TALLY: Tally = {
  earned: 0,
  points: 0,
  wins: 0,
  finishes: 0,
  took: 0,
  hasPlayed: false,
};

export const withResult = (tally: Tally, result: Result): Tally => ({
  earned: tally.earned + result.earned,
  points: tally.points + pointsOf(result.earned),
  wins: tally.wins + Number(result.isWon),
  finishes: tally.finishes + Number(result.took !== undefined),
  took: tally.took + (result.took ?? 0),
  hasPlayed: tally.hasPlayed || (result.isSetter ?? result.lastId !== undefined),
});

export function withRound(
  before: ReadonlyMap<number, Tally>,
  { results }: Summary,
): Map<number, Tally> {
  const tallies = new Map(before);
  for (const [seat, result] of results)
    tallies.set(seat, withResult(before.get(seat) ?? NO_TALLY, result));
  return tallies;
}

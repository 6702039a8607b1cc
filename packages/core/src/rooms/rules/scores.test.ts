import { expect, test } from 'vitest';
import { apartFromScores, scoresIn, withScores } from './scores.ts';

const placed = (seat, place, status, points) => ({
  ...{ seat, alias: seat, status, place },
  ...{ progress: points, points, total: points, wins: 0, evening: points },
});
const viewOf = (...players) => ({ stage: 'playing', round: 1, players });
const latecomer = { seat: 2, alias: 2, status: 'waiting' };

test('a finish and a new order travel as scores alone', () => {
  const before = viewOf(placed(0, 1, 'playing', 40), placed(1, 2, 'playing', 10), latecomer);
  const after = viewOf(placed(1, 1, 'won', 100), placed(0, 2, 'lost', 40), latecomer);
  expect(apartFromScores(after)).toBe(apartFromScores(before));
  expect(withScores(before, scoresIn(after))).toEqual(after);
});

test('whoever has no place has no scores, so their finish needs the whole room', () => {
  const [before, after] = [viewOf(latecomer), viewOf({ ...latecomer, status: 'done' })];
  expect(scoresIn(after)).toEqual([]);
  expect(apartFromScores(after)).not.toBe(apartFromScores(before));
});

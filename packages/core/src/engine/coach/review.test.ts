import { expect, test } from 'vitest';
import { score } from './review.ts';

const judged = (bestOdds, playedOdds, result) => ({
  best: { type: 'any' },
  lines: [],
  bestOdds,
  playedOdds,
  result,
});

test('the best moves score full skill, however they turn out', () => {
  expect(score([judged(0.8, 0.8, 0), judged(0.5, 0.5, 0)]).scores).toEqual({
    skill: 100,
    luck: 14,
  });
});

test('long shots that come off are luck, not skill', () => {
  expect(score([judged(0.8, 0.2, 1), judged(0.8, 0.2, 1)]).scores).toEqual({
    skill: 25,
    luck: 88,
  });
});

test('one blunder shows, even among many good moves', () => {
  const good = Array.from({ length: 24 }, () => judged(1, 1, 1));
  expect(score([...good, judged(1, 0, 0)]).scores.skill).toBe(80);
});

test('a likely thing happening is little luck', () => {
  expect(score([judged(0.95, 0.95, 1)]).scores.luck).toBe(55);
});

test('results that match the odds are even luck', () => {
  expect(score([judged(0.5, 0.5, 1), judged(0.5, 0.5, 0)]).scores.luck).toBe(50);
});

test('the turning point is the costliest mistake, or else the biggest surprise', () => {
  expect(score([undefined, judged(0.9, 0.9, 0), judged(0.9, 0.6, 1)]).turningPoint).toBe(2);
  expect(score([undefined, judged(0.9, 0.9, 0), judged(0.6, 0.6, 1)]).turningPoint).toBe(1);
});

test('a turning point is luck only where no move was a mistake', () => {
  expect(score([judged(0.9, 0.6, 1)]).turningLuck).toBeUndefined();
  expect(score([judged(0.9, 0.88, 0)]).turningLuck).toBe('bad');
  expect(score([judged(0.3, 0.3, 1)]).turningLuck).toBe('good');
});

test('a lost game did not turn on good luck', () => {
  const run = [judged(0.3, 0.3, 0.9), judged(0.9, 0.9, 0.5), judged(0.5, 0.5, 0.2)];
  expect(score(run, true)).toMatchObject({ turningPoint: 1, turningLuck: 'bad' });
});

test('a game without decisions has no scores', () => {
  expect(score([undefined])).toEqual({});
});

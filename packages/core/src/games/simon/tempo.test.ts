import { expect, test } from 'vitest';
import { MAX_LEVELS } from './pads.ts';
import { schedule } from './tempo.ts';

const levels = Array.from({ length: MAX_LEVELS }, (_, index) => index + 1);

test.each(['easy', 'normal', 'hard'])(
  '%s speeds up, but never past three flashes a second',
  (tempo) => {
    const periods = levels.map((level) => schedule(tempo, level, 0).period);
    expect(periods).toEqual(periods.toSorted((a, b) => b - a));
    expect(new Set(periods.slice(0, 10)).size).toBe(4);
    expect(Math.min(...periods) * 3).toBeGreaterThan(1000);
  },
);

test('the 1978 tempo is 420 ms up to 5 steps, 320 up to 13, then 220, with 50 ms gaps', () => {
  const paces = [1, 5, 6, 13, 14, 31].map((level) => schedule('1978', level, 0));
  expect(paces.map(({ flash }) => flash)).toEqual([420, 420, 320, 320, 220, 220]);
  expect(new Set(paces.map(({ period, flash }) => period - flash))).toEqual(new Set([50]));
});

import { expect, test } from 'vitest';
import { GATE, steer, type CursorKey } from './cursor.ts';
import { rules } from './rules.ts';
import { dealt, flag, play, step } from './test/play.ts';

const small = rules.view(play(await dealt('classic', 'normal', 1)));
const large = { ...small, tiles: Array(10).fill('.'.repeat(10)) };

function movesOf(view, ...keys: CursorKey[]) {
  let cursor = GATE;
  return keys.flatMap((key) => {
    const steered = steer(view, cursor, key);
    cursor = steered.cursor;
    return steered.move ?? [];
  });
}

test('the cursor stops at the fence', () => {
  expect(movesOf(small, 'up', 'left', 'step', 'end', 'right', 'down', 'step')).toEqual([
    step(1, 1),
    step(2, 8),
  ]);
});

test('two numbers are a row and a column, and leave the cursor there', () => {
  expect(movesOf(small, 3, 4, 'right', 'flag')).toEqual([step(3, 4), flag(3, 5)]);
});

test('any other key forgets a waiting row', () => {
  expect(movesOf(small, 3, 'cancel', 5, 6)).toEqual([step(5, 6)]);
});

test('0 is the tenth row or column', () => {
  expect(movesOf(large, 0, 0)).toEqual([step(10, 10)]);
});

test('a number over the fence goes to the rules, and the cursor stays inside', () => {
  expect(movesOf(small, 9, 2, 9, 'step')).toEqual([step(9, 1), step(2, 9), step(2, 1)]);
});

test('stepping on a flag only lifts it', () => {
  expect(movesOf({ ...small, flags: [GATE] }, 'step')).toEqual([flag(1, 1)]);
});

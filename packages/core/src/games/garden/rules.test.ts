import { safeParse } from 'valibot';
import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { rules } from './rules.ts';
import { flag, play, step } from './test/play.ts';
import type { GardenSetup } from './types.ts';

const classic: GardenSetup = { mode: 'classic', lives: 2, layout: ['.x.', '...', '..x'] };
const sniff: GardenSetup = { mode: 'sniff', lives: 1, layout: ['xo..', '....', 'x...', 'x..x'] };

describe('classic', () => {
  test('a clean tile becomes a boot, and a dirty one a poo that costs a life', () => {
    const view = rules.view(play(classic, step(1, 1), step(1, 2)));
    expect(view).toMatchObject({ tiles: ['ox.', '...', '...'], poosFound: 1, lives: 1 });
  });

  test('the whole clear row wins, in any order', () => {
    const nearly = play(classic, step(2, 3), step(1, 2), step(2, 1));
    expect(rules.outcome(nearly)).toBeUndefined();
    expect(rules.outcome(play(nearly, step(2, 2)))).toEqual({ winners: [0] });
  });

  test('a clear column is no way across', () => {
    expect(rules.outcome(play(classic, step(1, 1), step(2, 1), step(3, 1)))).toBeUndefined();
  });

  test('the poo that takes the last life loses', () => {
    expect(rules.outcome(play(classic, step(1, 2), step(3, 3)))).toEqual({ winners: [] });
  });

  test('the end shows every poo and the clear row, and counts only the poos stepped in', () => {
    const state = play(classic, step(1, 2), { type: 'resign' });
    expect(rules.outcome(state)).toEqual({ winners: [] });
    expect(rules.view(state)).toMatchObject({ tiles: classic.layout, clearRow: 2, poosFound: 1 });
  });

  test('two gardens look alike until a step tells them apart', () => {
    const other = { ...classic, layout: ['..x', 'x..', '...'] };
    expect(rules.view(play(other, step(1, 1)))).toEqual(rules.view(play(classic, step(1, 1))));
  });

  test.each([
    ['repeat', step(1, 1)],
    ['range', step(4, 1)],
    ['range', step(1, 4)],
    ['flag', flag(2, 2)],
  ])('a slip is refused as "%s"', (refused, move) => {
    expect(rules.step(play(classic, step(1, 1)), move, 0)).toMatchObject({ refused });
  });
});

describe('sniff', () => {
  test('a boot counts the poos on the eight tiles around it, and some start open', () => {
    expect(rules.view(play(sniff, step(4, 2))).tiles).toEqual(['.1..', '....', '....', '.2..']);
  });

  test('a 0 opens all around it, and takes the flags there with it', () => {
    const view = rules.view(play(sniff, flag(2, 2), flag(1, 1), step(1, 4)));
    expect(view.tiles).toEqual(['.100', '.200', '.211', '....']);
    expect(view.flags).toEqual([{ row: 1, column: 1 }]);
  });

  test('tiles that a 0 opens count towards the crossing', () => {
    expect(rules.outcome(play(sniff, step(1, 4), step(2, 1)))).toEqual({ winners: [0] });
  });

  test('flagging twice lifts the flag, and an open tile takes none', () => {
    expect(play(sniff, flag(1, 1), flag(1, 1))).toEqual(play(sniff));
    expect(rules.step(play(sniff), flag(1, 2), 0)).toMatchObject({ refused: 'repeat' });
  });

  test('bots and scores ignore flags', () => {
    const [plain, flagged] = [play(sniff), play(sniff, flag(1, 1))].map(rules.view);
    expect(rules.moves(flagged)).toEqual(rules.moves(plain));
    expect(game.tally(flagged)).toEqual(game.tally(plain));
  });
});

test('only a classic game that was played out has a score', () => {
  const scores = [
    play(classic, step(1, 2), step(2, 1), step(2, 2), step(2, 3)),
    play(classic, { type: 'resign' }),
    play(sniff, step(1, 1)),
  ].map((state) => game.tally(rules.view(state)).score);
  expect(scores).toEqual([1, undefined, undefined]);
});

test.each([
  ['no clear row', { layout: ['x.', '.x'] }],
  ['two clear rows', { layout: ['..', '..', 'x.'] }],
  ['ragged rows', { layout: ['...', 'x.'] }],
  ['a strange tile', { layout: ['..', 'x?'] }],
  ['a clear row that starts open', { layout: ['oo', 'x.'] }],
  ['open tiles in a classic game', { mode: 'classic' }],
  ['too many columns', { layout: ['.'.repeat(11), 'x'.repeat(11)] }],
  ['no lives', { lives: 0 }],
])('a setup with %s does not open', (_, change) => {
  expect(safeParse(game.schemas.setup, sniff).success).toBe(true);
  expect(safeParse(game.schemas.setup, { ...sniff, ...change }).success).toBe(false);
});

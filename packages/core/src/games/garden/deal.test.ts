import { expect, test } from 'vitest';
import { seeded } from '../../base/random.ts';
import { hint } from './coach/hint.ts';
import { rules } from './rules.ts';
import { scatter } from './scatter.ts';
import { everyLayout } from './test/checker.ts';
import { dealt, play, range, step } from './test/play.ts';

test('a classic garden is 8 by 8, with 13 poos and exactly one clear row', async () => {
  const clearRows = new Set();
  for (const seed of range(200)) {
    const { layout, lives } = await dealt('classic', 'normal', seed);
    expect(layout.join('/')).toMatch(/^([.x]{8}\/){7}[.x]{8}$/);
    expect(layout.join('').replaceAll('.', '')).toHaveLength(13);
    expect(layout.filter((row) => !row.includes('x'))).toHaveLength(1);
    expect(lives).toBe(5);
    clearRows.add(layout.indexOf('........'));
  }
  expect(clearRows.size).toBe(8);
});

test('every layout is as likely as any other', () => {
  const random = seeded('even');
  const layouts = everyLayout(['ooo', '...', '...'], 4).map((layout) => layout.join());
  const drawn = range(layouts.length * 1000).map(() => scatter(3, 4, 1, random).join());
  for (const layout of layouts) {
    expect(Math.abs(drawn.filter((one) => one === layout).length - 1000)).toBeLessThan(120);
  }
});

test.each([
  ['easy', 7],
  ['normal', 5],
  ['hard', 3],
])('on %s, walking a row until it shows a poo wins exactly %i games in 8', async (level, wins) => {
  for (const seed of range(5)) {
    const setup = await dealt('classic', level, seed);
    const dirty = setup.layout.filter((row) => row.includes('x'));
    const won = range(8).filter((row) => {
      let state = play({ ...setup, layout: dirty.toSpliced(row, 0, '........') });
      while (!rules.outcome(state)) state = play(state, hint(rules.view(state))!.move);
      return rules.view(state).ending === 'crossed';
    });
    expect(won).toHaveLength(wins);
  }
});

test('uniformly random tiles win exactly 11 games in 4522', async () => {
  // Clean tiles off the path decide nothing, so only the order of the other 21 matters.
  const setup = await dealt('classic', 'normal', 1);
  const all = range(64).map((at) => ({ row: at >> 3, column: at & 7 }));
  const steps = (wanted: (row: string, column: number) => boolean) =>
    all
      .filter(({ row, column }) => wanted(setup.layout[row], column))
      .map(({ row, column }) => step(row + 1, column + 1));
  const piles = [steps((row) => !row.includes('x')), steps((row, column) => row[column] === 'x')];
  const chance = (state, left: typeof piles): number => {
    const outcome = rules.outcome(state);
    if (outcome) return outcome.winners.length;
    return left.reduce((sum, [move, ...rest], pile) => {
      const share = (rest.length + 1) / left.flat().length;
      return sum + share * chance(play(state, move), left.with(pile, rest));
    }, 0);
  };
  expect(chance(play(setup), piles)).toBeCloseTo(11 / 4522, 12);
});

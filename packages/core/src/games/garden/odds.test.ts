import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../base/random.ts';
import { smellsOf, toGrid } from './lawn.ts';
import { oddsOf } from './odds.ts';
import { scatter } from './scatter.ts';
import { everyLayout } from './test/checker.ts';
import { range } from './test/play.ts';

test('the odds are those of listing every layout', { timeout: 60_000 }, () => {
  const small = fc.property(fc.nat(), fc.boolean(), (seed, numbered) => {
    const random = seeded(String(seed));
    const poos = 3 + random.below(4);
    const smells = smellsOf(scatter(4, poos, 1 + random.below(4), random));
    const face = (smell: string) => (numbered || smell === 'x' ? smell : 'o');
    const tiles = toGrid(
      smells.map((smell) => (random.below(4) === 0 ? face(smell) : '.')),
      4,
    );
    const layouts = everyLayout(tiles, poos);
    const share = (holds: (layout: string[]) => boolean) =>
      layouts.filter(holds).length / layouts.length;
    expect(oddsOf(tiles, poos)).toEqual({
      poo: range(16).map((at) => share((layout) => layout.join('')[at] === 'x')),
      clearRow: range(4).map((row) => share((layout) => !layout[row].includes('x'))),
    });
  });
  fc.assert(small, { seed: 1, numRuns: 80 });
});

test('on an untouched classic lawn, every tile is 13 in 64 and every row 1 in 8', () => {
  const odds = oddsOf(Array(8).fill('........'), 13)!;
  expect(odds).toEqual({ poo: Array(64).fill(13 / 64), clearRow: Array(8).fill(1 / 8) });
});

test('tiles that no layout fits have no odds', () => {
  expect(oddsOf(['x.', '.x'], 2)).toBeUndefined();
});

import type { Random } from '../../base/random.ts';
import { toGrid } from './lawn.ts';

/**
 * A square layout with poo in every row but `clearRow`. Throwing away the layouts that miss a row,
 * instead of giving each row a poo first, makes all layouts equally likely. The odds rest on that.
 */
export function scatter(side: number, poos: number, clearRow: number, random: Random): string[] {
  for (;;) {
    const tiles = Array<string>(side * (side - 1)).fill('.');
    for (let left = poos; left > 0;) {
      const at = random.below(tiles.length);
      if (tiles[at] === '.') left--;
      tiles[at] = 'x';
    }
    const rows = toGrid(tiles, side);
    if (rows.every((row) => row.includes('x'))) {
      return [...rows.slice(0, clearRow - 1), '.'.repeat(side), ...rows.slice(clearRow - 1)];
    }
  }
}

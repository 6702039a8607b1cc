import type { Hint } from '../../../engine/coach/coach.ts';
import { msg } from '../../../base/message.ts';
import { countOf, withTile, type Grid } from '../lawn.ts';
import { oddsOf } from '../odds.ts';
import type { GardenView, Square, Step } from '../types.ts';

/** Walks a row until it shows a poo. The more boots a row has, the likelier it is the clear one. */
export function classicHint({ tiles }: GardenView): Hint<Step> {
  const hopeful = tiles.filter((row) => !row.includes('x'));
  const boots = Math.max(...hopeful.map((row) => countOf([row], 'o')));
  const best = hopeful.find((row) => countOf([row], 'o') === boots) ?? '';
  const square = { row: tiles.indexOf(best) + 1, column: best.indexOf('.') + 1 };
  const reason = hopeful.length === 1 ? 'last-row' : boots > 0 ? 'keep-going' : 'fresh-row';
  return {
    move: { type: 'step', ...square },
    why: [msg('garden.hint.step', square), msg(`garden.hint.${reason}`, square)],
  };
}

/** Each wrong row costs one life, so a walker wins if the clear row is among the likeliest few. */
export function chanceOfCrossing(tiles: Grid, poos: number, lives: number): number {
  const rows = oddsOf(tiles, poos)?.clearRow.filter((chance) => chance > 0) ?? [];
  if (rows.length > 0 && rows.length <= lives) return 1;
  return rows
    .sort((a, b) => b - a)
    .slice(0, lives)
    .reduce((sum, chance) => sum + chance, 0);
}

/** The chance of crossing for someone who takes this step, and walks well from then on. */
export function chanceAfter(view: GardenView, square: Square, risk: number): number {
  const showing = (tile: string): Grid => withTile(view.tiles, square, tile);
  return (
    risk * chanceOfCrossing(showing('x'), view.poos, view.lives - 1) +
    (1 - risk) * chanceOfCrossing(showing('o'), view.poos, view.lives)
  );
}

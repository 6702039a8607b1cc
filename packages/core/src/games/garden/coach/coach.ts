import type { Coach, Judgement, Turn } from '../../../engine/coach/coach.ts';
import { percent } from '../../../engine/coach/percent.ts';
import { msg } from '../../../base/message.ts';
import { indexOf, tileAt, widthOf } from '../lawn.ts';
import { oddsOf } from '../odds.ts';
import type { GardenEvent, GardenMove, GardenView, Square } from '../types.ts';
import { chanceAfter, chanceOfCrossing } from './classic.ts';
import { hint } from './hint.ts';

type GardenTurn = Turn<GardenMove, GardenView, GardenEvent>;

/** Sums taken in another order differ in their last bits. That makes no step the worse one. */
const ROUNDING = 1e-9;

function resultOf(after: GardenView, step: Square): number {
  if (after.mode === 'sniff') return tileAt(after.tiles, step) === 'x' ? 0 : 1;
  if (after.ending) return after.ending === 'crossed' ? 1 : 0;
  return chanceOfCrossing(after.tiles, after.poos, after.lives);
}

/**
 * Classic is judged by the chance of crossing, since the best step is often the riskier one.
 * Sniff always has a safe step, so it is judged by the chance that the tile was clean.
 */
function judge({ before, move, after }: GardenTurn): Judgement<GardenMove> | undefined {
  if (move.type !== 'step') return undefined;
  const odds = oddsOf(before.tiles, before.poos);
  const advice = hint(before);
  if (!odds || !advice) return undefined;

  const riskOf = (square: Square): number => odds.poo[indexOf(square, widthOf(before.tiles))] ?? 0;
  const worthOf = (square: Square): number =>
    before.mode === 'sniff' ? 1 - riskOf(square) : chanceAfter(before, square, riskOf(square));
  const [playedOdds, advisedOdds] = [worthOf(move), worthOf(advice.move)];
  const asGood = playedOdds >= advisedOdds - ROUNDING;
  const line = (id: string, { row, column }: Square, worth: number) =>
    msg(`garden.review.${before.mode}.${id}`, {
      row,
      column,
      risk: percent(riskOf({ row, column })),
      odds: percent(worth),
    });

  return {
    best: asGood ? move : advice.move,
    bestOdds: asGood ? playedOdds : advisedOdds,
    playedOdds,
    result: resultOf(after, move),
    lines: [
      line('played', move, playedOdds),
      asGood ? msg('garden.review.agreed') : line('best', advice.move, advisedOdds),
    ],
    map: before.tiles.map((tiles, row) =>
      Array.from(tiles, (tile, column) =>
        tile === '.' ? riskOf({ row: row + 1, column: column + 1 }) : null,
      ),
    ),
  };
}

export const coach: Coach<GardenMove, GardenView, GardenEvent> = {
  hint,
  judge,
  percent,
  remarks: () => [msg('garden.review.basis')],
};

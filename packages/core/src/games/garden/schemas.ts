import * as v from 'valibot';
import { countOf, MAX_SIDE, widthOf } from './lawn.ts';
import type { GardenMove, GardenSetup } from './types.ts';

const upToSide = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE));

/** A rectangle with exactly one clear row, which is still to be crossed. */
function isPlayable({ mode, layout }: GardenSetup): boolean {
  const clear = layout.filter((row) => !row.includes('x'));
  return (
    layout.every((row) => row.length === widthOf(layout)) &&
    clear.length === 1 &&
    countOf(clear, '.') > 0 &&
    (mode === 'sniff' || countOf(layout, 'o') === 0)
  );
}

const row = v.pipe(v.string(), v.minLength(2), v.maxLength(MAX_SIDE), v.regex(/^[.xo]*$/));

export const setup: v.GenericSchema<unknown, GardenSetup> = v.pipe(
  v.object({
    mode: v.picklist(['classic', 'sniff']),
    lives: upToSide,
    layout: v.pipe(v.array(row), v.minLength(2), v.maxLength(MAX_SIDE)),
  }),
  v.check((garden) => isPlayable(garden)),
);

export const move: v.GenericSchema<unknown, GardenMove> = v.union([
  v.object({ type: v.literal('step'), row: upToSide, column: upToSide }),
  v.object({ type: v.literal('flag'), row: upToSide, column: upToSide }),
  v.object({ type: v.literal('resign') }),
]);

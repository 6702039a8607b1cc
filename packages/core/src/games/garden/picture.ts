import { msg, type Message } from '../../base/message.ts';
import { percent } from '../../engine/coach/percent.ts';
import type { Frame } from '../../match/types.ts';
import { isAmong, sameSquare, tileAt } from './lawn.ts';
import type { Evidence, GardenEvent, GardenMove, GardenView, Square } from './types.ts';

const MOST_DRAWN = 7;

export type GardenFrame = Frame<GardenView, GardenMove, GardenEvent>;

/** All that a screen shows of one tile. */
export interface Tile extends Square {
  /** `missed` and `clean` are the poos and the bare grass that the end of the game reveals. */
  readonly face: 'grass' | 'flag' | 'boot' | 'clue' | 'poo' | 'missed' | 'clean';
  readonly clue?: number;
  /** The part that it plays in the hint on show. */
  readonly hint?: 'step' | 'clue' | 'poo' | 'row';
  /** In a review, the chance of poo in per cent. */
  readonly risk?: number;
  /** In a review, the step that was taken, or the one that was better. */
  readonly mark?: 'played' | 'better';
  /** Whether it was the last to be stepped on. */
  readonly last: boolean;
}

function faceOf(view: GardenView, square: Square): Tile['face'] {
  const tile = tileAt(view.tiles, square);
  if (tile === 'x') return isAmong(view.steps, square) ? 'poo' : 'missed';
  if (tile !== '.') return tile === 'o' ? 'boot' : 'clue';
  if (view.ending) return 'clean';
  return isAmong(view.flags, square) ? 'flag' : 'grass';
}

function partIn(hint: GardenFrame['hint'] & Partial<Evidence>, square: Square): Tile['hint'] {
  if (hint.move.type === 'step' && sameSquare(square, hint.move)) return 'step';
  if (isAmong(hint.clues ?? [], square)) return 'clue';
  if (isAmong(hint.poos ?? [], square)) return 'poo';
  return hint.rows?.includes(square.row) ? 'row' : undefined;
}

/** What the review of a step lays over the lawn. */
interface Reviewed {
  readonly map?: readonly (readonly (number | null)[])[];
  readonly marks?: { readonly played: GardenMove; readonly better?: GardenMove };
}

function markOn(square: Square, { marks }: Reviewed): Tile['mark'] {
  return (['played', 'better'] as const).find((mark) => {
    const move = marks?.[mark];
    return move?.type === 'step' && sameSquare(square, move);
  });
}

/** The lawn, row by row, with the coach's hint or review laid over it. */
export function pictureOf(
  { view, hint }: Pick<GardenFrame, 'view' | 'hint'>,
  review: Reviewed = {},
): Tile[][] {
  return view.tiles.map((tiles, row) =>
    Array.from(tiles, (tile, column) => {
      const square = { row: row + 1, column: column + 1 };
      const face = faceOf(view, square);
      const chance = review.map?.[row]?.[column];
      return {
        ...square,
        face,
        clue: face === 'clue' ? Number(tile) : undefined,
        hint: hint && partIn(hint, square),
        risk: typeof chance === 'number' ? percent(chance) : undefined,
        mark: markOn(square, review),
        last: sameSquare(square, view.steps.at(-1)),
      };
    }),
  );
}

/** What pressing a tile means. A press on a flag lifts it, so that a slip cannot end the game. */
export function press(view: GardenView, { row, column }: Square, flagging: boolean): GardenMove {
  const type = flagging || isAmong(view.flags, { row, column }) ? 'flag' : 'step';
  return { type, row, column };
}

/** The heading of the sign beside the lawn, and how many poos are drawn under it. */
export const tallyOf = ({ poosFound: found, toHide }: GardenView): [Message, number] =>
  toHide === undefined
    ? [msg('garden.found', { found }), found]
    : [msg('night.garden.to-hide', { count: toHide }), Math.min(toHide, MOST_DRAWN)];

export type DogMood = 'watching' | 'innocent' | 'delighted' | 'smug';

/** Biscuit looks the other way when one of his is found. */
export function dogMoodOf({ status, events }: GardenFrame): DogMood {
  if (status !== 'playing') return status === 'won' ? 'delighted' : 'smug';
  return events[0]?.type === 'poo' ? 'innocent' : 'watching';
}

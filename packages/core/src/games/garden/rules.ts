import type { Rules } from '../../engine/game.ts';
import { refuse, type Refusal } from '../../base/refusal.ts';
import {
  countOf,
  grassOf,
  indexOf,
  isAmong,
  neighboursIn,
  sameSquare,
  smellsOf,
  spreadFrom,
  squareOf,
  squaresOf,
  tileAt,
  widthOf,
  withTile,
  type Grid,
} from './lawn.ts';
import type { GardenEvent, GardenMove, GardenSetup, GardenView, Square } from './types.ts';

export interface GardenState {
  readonly setup: GardenSetup;
  /** What has been uncovered, written as in the view. */
  readonly tiles: Grid;
  readonly flags: readonly Square[];
  readonly steps: readonly Square[];
  readonly resigned: boolean;
}

interface Stepped {
  state: GardenState;
  events: GardenEvent[];
}

export const outside = (tiles: Grid): Refusal =>
  refuse('garden', 'range', { rows: tiles.length, columns: widthOf(tiles) });

const clearRowOf = ({ layout }: GardenSetup): number =>
  layout.findIndex((row) => !row.includes('x')) + 1;

/** What each tile shows once it is uncovered. */
function facesOf({ mode, layout }: GardenSetup): string[] {
  return mode === 'sniff' ? smellsOf(layout) : layout.join('').replaceAll('.', 'o').split('');
}

function uncover(tiles: Grid, faces: readonly string[], squares: readonly Square[]): Grid {
  const faceOf = (square: Square): string => faces[indexOf(square, widthOf(tiles))] ?? '.';
  return squares.reduce((grid, square) => withTile(grid, square, faceOf(square)), tiles);
}

function endingOf({ setup, tiles, resigned }: GardenState): GardenView['ending'] {
  if (resigned) return 'resigned';
  if (countOf(tiles, 'x') >= setup.lives) return 'soiled';
  return tiles[clearRowOf(setup) - 1]?.includes('.') ? undefined : 'crossed';
}

function stepOn(state: GardenState, square: Square): Stepped {
  const width = widthOf(state.tiles);
  const before = state.tiles.join('');
  const faces = facesOf(state.setup);
  const opened = spreadFrom(
    indexOf(square, width),
    faces,
    neighboursIn(state.tiles),
    (at) => before[at] === '.',
  ).map((at) => squareOf(at, width));
  const tiles = uncover(state.tiles, faces, opened);
  const flags = state.flags.filter((flag) => tileAt(tiles, flag) === '.');
  const spread = opened.slice(1);
  return {
    state: { ...state, tiles, flags, steps: [...state.steps, square] },
    events: [
      tileAt(tiles, square) === 'x'
        ? { type: 'poo', ...square }
        : { type: 'boot', ...square, spread },
    ],
  };
}

/** A flag is only the player's note. It changes nothing about what may be stepped on. */
function toggleFlag(state: GardenState, square: Square): Stepped {
  const planted = isAmong(state.flags, square);
  const flags = planted
    ? state.flags.filter((flag) => !sameSquare(flag, square))
    : [...state.flags, square];
  return {
    state: { ...state, flags },
    events: [{ type: planted ? 'unflagged' : 'flagged', ...square }],
  };
}

export const rules: Rules<GardenSetup, GardenState, GardenMove, GardenView, GardenEvent> = {
  start(setup) {
    const grass = setup.layout.map((row) => '.'.repeat(row.length));
    const tiles = uncover(grass, facesOf(setup), squaresOf(setup.layout, 'o'));
    return { setup, tiles, flags: [], steps: [], resigned: false };
  },

  step(state, move) {
    if (move.type === 'resign') {
      return { state: { ...state, resigned: true }, events: [{ type: 'resigned' }] };
    }
    const square = { row: move.row, column: move.column };
    const tile = tileAt(state.tiles, square);
    if (move.type === 'flag' && state.setup.mode === 'classic') return refuse('garden', 'flag');
    if (tile === undefined) return outside(state.tiles);
    if (tile !== '.') return refuse('garden', 'repeat', square);
    return move.type === 'flag' ? toggleFlag(state, square) : stepOn(state, square);
  },

  view(state) {
    const { setup, tiles, flags, steps } = state;
    const poosFound = countOf(tiles, 'x');
    const poos = countOf(setup.layout, 'x');
    const lives = setup.lives - poosFound;
    const view = { mode: setup.mode, tiles, flags, steps, poos, poosFound, lives };
    const ending = endingOf(state);
    if (!ending) return view;
    const revealed = uncover(tiles, facesOf(setup), squaresOf(setup.layout, 'x'));
    return { ...view, tiles: revealed, ending, clearRow: clearRowOf(setup) };
  },

  moves: (view) =>
    view.ending ? [] : grassOf(view).map(({ row, column }) => ({ type: 'step', row, column })),

  outcome(state) {
    const ending = endingOf(state);
    return ending && { winners: ending === 'crossed' ? [0] : [] };
  },
};

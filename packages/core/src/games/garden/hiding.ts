// A lawn that a player is hiding poos on.
import { msg } from '../../base/message.ts';
import { refuse, type Refusal } from '../../base/refusal.ts';
import type { Setting } from '../../engine/setting.ts';
import { countOf, squaresOf, tileAt, withTile, type Grid } from './lawn.ts';
import type { GardenMove, GardenView, Square } from './types.ts';

export interface HidingTask {
  /** The dealer's suggestion, which also gives the lawn's size and the most poos that it takes. */
  readonly suggestion: Grid;
}

export const emptyLawn = ({ suggestion }: HidingTask): Grid =>
  suggestion.map((row) => '.'.repeat(row.length));

const poosLeft = (lawn: Grid, { suggestion }: HidingTask): number =>
  countOf(suggestion, 'x') - countOf(lawn, 'x');

const clearRows = (lawn: Grid): number[] =>
  lawn.flatMap((row, at) => (row.includes('x') ? [] : at + 1));

/** Hides a poo or picks one up. With none left to hide, the lawn stays as it is. */
function toggled(lawn: Grid, square: Square, task: HidingTask): Grid {
  if (tileAt(lawn, square) === 'x') return withTile(lawn, square, '.');
  return poosLeft(lawn, task) > 0 ? withTile(lawn, square, 'x') : lawn;
}

/** The rules want exactly one row with no poo in it. */
export function faultIn(lawn: Grid, task: HidingTask): Refusal | undefined {
  const rows = clearRows(lawn);
  if (poosLeft(lawn, task) < 0)
    return refuse('night', 'too-many-poos', { count: countOf(task.suggestion, 'x') });
  if (rows.length === 0) return refuse('night', 'no-way');
  return rows.length > 1 ? refuse('night', 'many-ways', { rows: rows.join(', ') }) : undefined;
}

/** As it follows `/set`. */
export const lawnInText = (lawn: Grid): string =>
  squaresOf(lawn, 'x')
    .map(({ row, column }) => `${row},${column}`)
    .join(' ');

function viewOf(tiles: Grid, task: HidingTask): GardenView {
  const poosFound = countOf(tiles, 'x');
  const [poos, toHide] = [countOf(task.suggestion, 'x'), poosLeft(tiles, task)];
  return { mode: 'classic', tiles, flags: [], steps: [], poos, poosFound, lives: 0, toHide };
}

export const hidingBoard: Setting<unknown, unknown, HidingTask, GardenMove, GardenView>['board'] = {
  start: (task) => viewOf(emptyLawn(task), task),
  press: (view, move, task) =>
    move.type === 'step' ? viewOf(toggled(view.tiles, move, task), task) : view,
  read({ tiles, poosFound, toHide: count = 0 }, task) {
    const fault = faultIn(tiles, task);
    if (fault) return { news: poosFound === 0 ? msg('night.garden.advice') : fault.message };
    const [row = 0] = clearRows(tiles);
    const news = count > 0 ? msg('night.garden.ready', { row, count }) : msg('night.garden.hidden');
    return { news, text: lawnInText(tiles), isComplete: count === 0 };
  },
};

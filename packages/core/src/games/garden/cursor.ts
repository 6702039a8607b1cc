import { msg, type Message } from '../../base/message.ts';
import { widthOf } from './lawn.ts';
import { press } from './picture.ts';
import type { GardenMove, GardenView, Square } from './types.ts';

export interface Cursor extends Square {
  /** A row's number has been pressed, so the next number is a column. */
  readonly awaitsColumn?: true;
}

/** A key, once a front end has named it. The number keys run along the keyboard: 0 is ten. */
export type CursorKey =
  'up' | 'down' | 'left' | 'right' | 'home' | 'end' | 'step' | 'flag' | 'cancel' | number;

export const GATE: Cursor = { row: 1, column: 1 };

const SHIFTS = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
  cancel: [0, 0],
} as const;

const within = (value: number, most: number): number => Math.min(Math.max(value, 1), most);

/** Where a key takes the cursor, and the move that it makes, if any. `flagging` is the Flag tool. */
export function steer(
  view: GardenView,
  { row, column, awaitsColumn }: Cursor,
  key: CursorKey,
  flagging = false,
): { cursor: Cursor; move?: GardenMove } {
  const [rows, columns] = [view.tiles.length, widthOf(view.tiles)];
  const cursor = { row, column };
  if (key === 'step' || key === 'flag')
    return { cursor, move: press(view, cursor, flagging || key === 'flag') };
  if (typeof key === 'string') {
    const [down, across] = SHIFTS[key];
    return { cursor: { row: within(row + down, rows), column: within(column + across, columns) } };
  }
  const number = key || 10;
  if (!awaitsColumn && number <= rows)
    return { cursor: { row: number, column, awaitsColumn: true } };
  // A square over the fence is played too, so that the rules can say what is wrong with it.
  const square = awaitsColumn ? { row, column: number } : { row: number, column };
  const inside = awaitsColumn && number <= columns;
  return { cursor: inside ? square : cursor, move: press(view, square, flagging) };
}

/** The line beside the lawn: what is being asked, what the map shows, or how the game stands. */
export function noteOf(view: GardenView, { row, awaitsColumn }: Cursor, hasMap: boolean): Message {
  if (hasMap) return msg('garden.map');
  if (awaitsColumn && !view.ending) return msg('garden.prompt.column', { row });
  if (view.toHide !== undefined) return msg('night.garden.note');
  const untouched = view.steps.length + view.flags.length === 0;
  if (view.mode === 'sniff' && untouched) return msg('garden.numbers');
  if (view.flags.length === 0 || view.ending) return msg('garden.across');
  return msg('garden.flags', { flags: view.flags.length, poos: view.poos - view.poosFound });
}

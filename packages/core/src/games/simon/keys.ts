import { PADS, type Pad } from './pads.ts';

/**
 * Each player has a square of keys that lies as the pads do. The squares run from left to right
 * in seat order, as far apart as the number of players allows. None uses Y or Z, which trade
 * places on German keyboards.
 */
const SQUARES = [
  ['qwas'],
  ['qwas', 'iokl'],
  ['qwas', 'ghbn', 'iokl'],
  ['qwas', 'erdf', 'ghbn', 'iokl'],
];

/** Someone playing alone may also use the colours' initials, or number the pads. */
const SOLO = ['qwas', 'gryb', '1234'];

export function keyOf(players: number, seat: number, pad: Pad): string {
  return SQUARES[players - 1]?.[seat]?.charAt(PADS.indexOf(pad)).toUpperCase() ?? '';
}

/** `key` is a digit, or the letter that the key has on a QWERTY keyboard. */
export function padOfKey(players: number, key: string): { seat: number; pad: Pad } | undefined {
  if (key.length !== 1) return undefined;
  const letter = key.toLowerCase();
  const squares = players === 1 ? SOLO : (SQUARES[players - 1] ?? []);
  const square = squares.findIndex((keys) => keys.includes(letter));
  const pad = PADS[squares[square]?.indexOf(letter) ?? -1];
  return pad && { seat: players === 1 ? 0 : square, pad };
}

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

/** What the same keys type on Russian and Turkish keyboards. */
const ABROAD = 'йцукенгшщфывапролдитı';
const AT_HOME = 'qwertyuioasdfghjklbni';

export function keyOf(players: number, seat: number, pad: Pad): string {
  return SQUARES[players - 1]?.[seat]?.charAt(PADS.indexOf(pad)).toUpperCase() ?? '';
}

export function padOfKey(players: number, key: string): { seat: number; pad: Pad } | undefined {
  if (key.length !== 1) return undefined;
  const lower = key.toLowerCase();
  const letter = AT_HOME[ABROAD.indexOf(lower)] ?? lower;
  const squares = players === 1 ? SOLO : (SQUARES[players - 1] ?? []);
  const square = squares.findIndex((keys) => keys.includes(letter));
  const pad = PADS[squares[square]?.indexOf(letter) ?? -1];
  return pad && { seat: players === 1 ? 0 : square, pad };
}

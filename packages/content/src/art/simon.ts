import type { Pad, Toy } from '@parlour/core/simon';

/** What fills half a character cell. Halves are about square, so the toy comes out round. */
export type Patch = Pad | 'casing' | 'hub' | undefined;

/** Each pad's shape, and its stand-in for a terminal without UTF-8. */
export const SHAPES: Record<Pad, readonly [string, string]> = {
  green: ['▲', '^'],
  red: ['●', 'o'],
  yellow: ['★', '*'],
  blue: ['■', '='],
};

export const FACES: Record<Toy['turn'] | 'singing', string> = {
  ready: 'o_o',
  paused: '-_-',
  simon: '-.-',
  singing: '-O-',
  yours: 'o.o',
  done: '^_^',
  won: '^o^',
  out: ';_;',
};

function patchAt(x: number, y: number, rows: number): Patch {
  const distance = Math.hypot(x, y);
  const radius = rows + 0.2;
  const hub = Math.max(2.4, rows * 0.225);
  if (distance > radius) return undefined;
  if (distance < hub) return 'hub';
  const rim = rows > 9 && (distance > radius - 1.2 || distance < hub + 1.2);
  if (rim || x === 0 || Math.abs(y) < 1) return 'casing';
  if (y < 0) return x < 0 ? 'green' : 'red';
  return x < 0 ? 'yellow' : 'blue';
}

/** The toy in an odd number of rows, each with twice that many cells and one more. */
export function toyCells(rows: number): (readonly [top: Patch, bottom: Patch])[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: 2 * rows + 1 }, (_, column) => {
      const x = column - rows;
      const y = 2 * row - rows + 0.5;
      return [patchAt(x, y, rows), patchAt(x, y + 1, rows)] as const;
    }),
  );
}

import type { ReactNode } from 'react';

/** A fill and a path. It is outlined in ink, unless it is a `flat` patch or a stroke of its own colour. */
type Shape = readonly [colour: string, path: string, stroke?: 'flat' | number];
export type Drawing = readonly Shape[];

export const INK = '#2a1a24';
export const GOLD = '#f6c049';
export const WHITE = '#fffaf0';

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** A pair of round eyes, looking `glance` units to one side. */
export function eyes(
  left: number,
  right: number,
  y: number,
  size: number,
  glance: number,
): Drawing {
  const pupil = (x: number): string => oval(x + glance, y, size * 0.45);
  return [
    [WHITE, oval(left, y, size) + oval(right, y, size)],
    [INK, pupil(left) + pupil(right), 'flat'],
  ];
}

export function Shapes({ drawing }: { readonly drawing: Drawing }): ReactNode {
  return (
    <g stroke={INK} strokeWidth={2} strokeLinecap="round" strokeLinejoin="round">
      {drawing.map(([colour, d, stroke], index) =>
        typeof stroke === 'number' ? (
          <path key={index} d={d} fill="none" stroke={colour} strokeWidth={stroke} />
        ) : (
          <path key={index} d={d} fill={colour} stroke={stroke && 'none'} />
        ),
      )}
    </g>
  );
}

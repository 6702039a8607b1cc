import type { Plant } from '@parlour/core/spell';
import type { ReactNode } from 'react';
import { HONEY, INK } from '../bee.tsx';

export const PETALS = ['#ec6a55', '#fffcf4', '#b48ae6', '#f78fb3', '#6fb7f2', '#ff9d45'] as const;
const LEAF = '#5fb35c';

const around = (count: number, petal: string, fill: string): ReactNode =>
  Array.from({ length: count }, (_, at) => (
    <path key={at} d={petal} fill={fill} transform={`rotate(${(360 * at) / count})`} />
  ));

/** A daisy, a tulip, a poppy, a sunflower and a spike of bells, each about the top of its stem. */
const HEADS: readonly ((colour: string) => ReactNode)[] = [
  (colour) => (
    <>
      {around(8, 'M0-4C-9-12-7-23 0-23S9-12 0-4z', colour)}
      <circle r="7" fill={HONEY} />
    </>
  ),
  (colour) => (
    <>
      <path d="M-9-8 0-23 9-8 0 8z" fill={colour} />
      <path d="M-15-19Q-3-15 0-4 3-15 15-19 20 12 0 12T-15-19z" fill={colour} />
      <path d="M-10-8q-1 8 3 12" stroke="#fff9" />
    </>
  ),
  (colour) => (
    <>
      {around(5, 'M0-2C-17-8-13-22 0-22S17-8 0-2z', colour)}
      <circle r="6.5" fill="#7b4722" />
      <path d="M-2-2h.1M2.5 0h.1M-1 2.5h.1" stroke={HONEY} />
    </>
  ),
  () => (
    <>
      {around(12, 'M0-8Q-8-17 0-25 8-17 0-8z', HONEY)}
      <circle r="11" fill="#c98544" />
      <path d="M-4-3v1m8-1v1m-8 5q4 4 8 0" />
    </>
  ),
  (colour) => (
    <g fill={colour}>
      {[12, 2, -8].map((y, row) => (
        <g key={y}>
          <circle cx={row * 1.5 - 8} cy={y} r={7.5 - row * 0.75} />
          <circle cx={8 - row * 1.5} cy={y} r={7.5 - row * 0.75} />
        </g>
      ))}
      <circle cy="-18" r="6" />
    </g>
  ),
];

/** A word always grows into the same flower. */
const sortOf = (word: string): number =>
  Array.from(word).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);

function Growth({ word, stage }: Plant): ReactNode {
  const sort = sortOf(word);
  const colour = PETALS[sort % PETALS.length] ?? HONEY;
  if (stage === 'seed') {
    return (
      <>
        <path d="M0-8v-9" />
        <path d="M0-16q0-10 11-9-1 10-11 9z" fill="#a5dd7c" />
        <path d="M-14-2q3-9 14-9t14 9z" fill="#a9713f" />
      </>
    );
  }
  if (stage === 'sprout') {
    return (
      <>
        <path d="M0-4q-2-12 0-26" stroke="#2f7340" strokeWidth="4" />
        <path d="M-1-22q-19 2-20-16 18-2 20 16z" fill={LEAF} />
        <path d="M0-28q0-18 20-16-1 18-20 16z" fill="#a5dd7c" />
        <path d="M-11-2q3-6 11-6t11 6z" fill="#a9713f" />
      </>
    );
  }
  const top = stage === 'bud' ? -44 : -66;
  return (
    <>
      <path d={`M0-2Q-4-24 0 ${top}`} stroke="#2f7340" strokeWidth="4" />
      <path d="M-2-8q-18 0-19-18 17 0 19 18zM-1-16q1-17 19-16-2 17-19 16z" fill={LEAF} />
      <g transform={`translate(0 ${top})`}>
        {stage === 'flower' ? (
          HEADS[sort % HEADS.length]?.(colour)
        ) : (
          <>
            <path d="M0-22C13-12 11 2 0 2S-13-12 0-22z" fill={colour} />
            <path d="M-9-8Q-2-6 0-1 2-6 9-8 9 3 0 3T-9-8z" fill={LEAF} />
          </>
        )}
      </g>
    </>
  );
}

export function PlantDrawing({ plant }: { readonly plant: Plant }): ReactNode {
  return (
    <svg viewBox="-28 -94 56 96" fill="none" strokeLinecap="round" strokeLinejoin="round">
      <ellipse cy="-2" rx="15" ry="4" fill="#0002" />
      <g stroke={INK} strokeWidth="2">
        <Growth {...plant} />
      </g>
    </svg>
  );
}

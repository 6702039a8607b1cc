import type { ReactNode } from 'react';
import { buildings } from './art/buildings.ts';
import { dragonOf } from './art/dragon.ts';
import { oval, Shapes, type Drawing } from './art/drawing.tsx';
import { heroes } from './art/heroes.ts';

const STARS = [
  [20, 20],
  [100, 14],
  [128, 34],
  [226, 16],
  [12, 62],
  [150, 10],
] as const;

const dusk: Drawing = [
  ['#3d3168', 'M0 0h240v180H0z', 'flat'],
  ['#7a4a7c', 'M0 70q120-30 240 0v110H0z', 'flat'],
  ['#e08a5c', 'M0 105q120-30 240 0v75H0z', 'flat'],
  ['#ffeeb5', oval(56, 34, 16) + STARS.map(([x, y]) => oval(x, y, 1.5)).join(''), 'flat'],
  ['#3f6b4a', 'M0 130q110-50 240-4v54H0z', 'flat'],
  ['#5d8f52', 'M0 156q120-22 240 0v24H0z', 'flat'],
];

export function Picture(): ReactNode {
  return (
    <svg viewBox="0 0 240 180" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <Shapes drawing={dusk} />
      <g transform="translate(76 56)">
        <Shapes drawing={buildings.castle} />
      </g>
      <g transform="translate(118 48) scale(1.2)">
        <Shapes drawing={dragonOf()} />
      </g>
      <g transform="translate(12 92) scale(.8)">
        <Shapes drawing={heroes.knight} />
      </g>
    </svg>
  );
}

export const emblems: Readonly<Record<string, ReactNode>> = Object.fromEntries(
  Object.entries(heroes).map(([kind, drawing]) => [
    kind,
    <svg key={kind} viewBox="0 0 100 100" aria-hidden>
      <Shapes drawing={[['#f3dfb6', oval(50, 50, 50), 'flat'], ...drawing]} />
    </svg>,
  ]),
);

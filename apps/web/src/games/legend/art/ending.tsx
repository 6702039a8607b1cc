import type { Breed, EnemyKind, HeroKind } from '@parlour/core/legend';
import type { ReactNode } from 'react';
import { buildings } from './buildings.ts';
import { dragonOf } from './dragon.ts';
import { GOLD, INK, oval, Shapes, WHITE, type Drawing } from './drawing.tsx';
import { heroes } from './heroes.ts';
import { minions } from './minions.ts';

export interface Ending {
  readonly kind: 'won' | 'fell' | 'resigned';
  readonly hero: HeroKind;
  readonly foe?: EnemyKind;
  readonly breed?: Breed;
}

const star = (x: number, y: number): string => `M${x} ${y - 6}l2 4 4 2-4 2-2 4-2-4-4-2 4-2z`;

/** Every third flag of a string that sags across the square, so that three colours take turns. */
const flags = (first: number): string =>
  [0, 3, 6, 9]
    .map((n) => n + first)
    .map((n) => `M${5 + n * 20} ${4 + (n * (11 - n)) / 2.6}h12l-6 13z`)
    .join('');

const PARTY: Drawing = [
  [INK, 'M0 2q120 28 240 0', 1],
  ['#e0483c', flags(0)],
  ['#3b72c4', flags(1)],
  [WHITE, flags(2)],
  [WHITE, star(186, 62) + star(222, 66) + star(234, 86)],
];

const CROWN: Drawing = [[GOLD, 'M37 17l-4-17 9 7 7-11 7 11 9-7-4 17z']];

const GRAVE: Drawing = [
  ['#b9b3c4', 'M36 158v-38a24 24 0 0 1 48 0v38z'],
  [INK, 'M50 124h18v10q0 7-9 7t-9-7zm18 3c8 0 8 9 0 8M56 118q-3-4 0-8m7 8q-3-4 0-8', 2],
  ['#5d8f52', 'M20 162c10-14 70-14 80 0z'],
  ['#3f6b4a', 'M94 158v-14', 2],
  ['#e98aa6', oval(94, 141, 5)],
  [GOLD, oval(62, 9, 13, 3.5), 2.5],
];

const ESCAPE: Drawing = [
  ['#ffeeb5', oval(30, 26, 12), 'flat'],
  [WHITE, 'M186 40h8l-8 8h8M202 20h11l-11 11h11', 2.6],
  [INK, 'M108 158h5m10-5h5m10 2h5m10-6h5', 3],
];

function Figure(props: { x: number; y: number; size: number; drawing: Drawing }): ReactNode {
  return (
    <g transform={`translate(${props.x} ${props.y}) scale(${props.size})`}>
      <Shapes drawing={props.drawing} />
    </g>
  );
}

/** The last picture of a run, on a stage of 240 by 165 whose sky and ground are the page's. */
export function drawEnding({ kind, hero, foe = 'dragon', breed }: Ending): ReactNode {
  return (
    <svg viewBox="0 0 240 165" preserveAspectRatio="xMidYMax" aria-hidden>
      {kind === 'won' && (
        <>
          <Figure x={96} y={62} size={1.2} drawing={buildings.castle} />
          <g transform="translate(234 62) rotate(90) scale(1.08)">
            <Shapes drawing={dragonOf(breed, 'beaten')} />
          </g>
          <Figure x={0} y={56} size={1.08} drawing={[...heroes[hero], ...CROWN]} />
          <Shapes drawing={PARTY} />
        </>
      )}
      {kind === 'fell' && (
        <>
          <g opacity={0.55}>
            <Figure x={22} y={12} size={0.82} drawing={heroes[hero]} />
          </g>
          <Shapes drawing={GRAVE} />
          <Figure
            x={118}
            y={44}
            size={1.2}
            drawing={foe === 'dragon' ? dragonOf(breed) : minions[foe]}
          />
        </>
      )}
      {kind === 'resigned' && (
        <>
          <Figure x={140} y={56} size={1.5} drawing={buildings.castle} />
          <Shapes drawing={ESCAPE} />
          <g transform="translate(104 66) scale(-1 1)">
            <Shapes drawing={heroes[hero]} />
          </g>
        </>
      )}
    </svg>
  );
}

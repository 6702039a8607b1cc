import type { Actor } from '@parlour/core';
import type { ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import type { Foe } from '../../kit/stage/show.ts';
import { buildings } from './art/buildings.ts';
import { dragonOf } from './art/dragon.ts';
import { oval, Shapes, type Drawing } from './art/drawing.tsx';
import { heroes } from './art/heroes.ts';
import { minions } from './art/minions.ts';
import styles from './show.module.css';

export function Drawn({ drawing }: { readonly drawing: Drawing }): ReactNode {
  return (
    <svg viewBox="0 0 100 100">
      <Shapes drawing={drawing} />
    </svg>
  );
}

const STARS = Array.from({ length: 26 }, (_, at) => oval((at * 173) % 480, (at * 37) % 30, 0.7));

const dusk: Drawing = [
  ['#3d3168', 'M0 0h480v480H0z', 'flat'],
  ['#7a4a7c', 'M0 34q240-20 480 0v200H0z', 'flat'],
  ['#e08a5c', 'M0 46q240-16 480 0v200H0z', 'flat'],
  ['#ffeeb5', oval(88, 18, 8) + STARS.join(''), 'flat'],
  ['#3f6b4a', 'M0 52q120-12 240-4t240-6v190H0z', 'flat'],
  ['#5d8f52', 'M0 60q240-10 480-4v424H0z', 'flat'],
  ['#c29c68', 'M0 66q200-10 400 12l80 10v100l-80 6Q200 212 0 204z', 'flat'],
];

type Placed = readonly [drawing: Drawing, x: number, y: number, scale: number];

const CASTLE: Placed = [buildings.castle, 400, 40, 1.2];
const ROADSIDE: readonly Placed[] = [
  [minions.goblin, 140, 24, 0.3],
  [buildings.tower ?? [], 176, 18, 0.55],
  [minions.skeleton, 226, 22, 0.3],
  [buildings.forge ?? [], 262, 22, 0.5],
  [minions.vampire, 312, 23, 0.3],
];

function Landscape({ things }: { readonly things: readonly Placed[] }): ReactNode {
  return (
    <svg viewBox="0 0 480 230" preserveAspectRatio="xMidYMin slice">
      <Shapes drawing={dusk} />
      {things.map(([drawing, x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <Shapes drawing={drawing} />
        </g>
      ))}
    </svg>
  );
}

export const Road = (): ReactNode => <Landscape things={[...ROADSIDE, CASTLE]} />;

const KINDS = Object.values(heroes);

function Hero({ actor }: { readonly actor: Actor }): ReactNode {
  return (
    <div className={styles.ally}>
      <Drawn drawing={KINDS[actor.seat % KINDS.length] ?? heroes.knight} />
      <Badge player={actor} />
    </div>
  );
}

export const foe: Foe = {
  Scenery: () => <Landscape things={[]} />,
  Hero,
  Dragon: ({ isBeaten }) => (
    <Drawn drawing={dragonOf(undefined, isBeaten ? 'beaten' : undefined)} />
  ),
};

import type { ReactNode } from 'react';
import { buildings } from './buildings.ts';
import { Shapes, type Drawing } from './drawing.tsx';
import { heroes } from './heroes.ts';
import { minions } from './minions.ts';

const town: Readonly<Record<string, Drawing>> = { ...heroes, ...minions, ...buildings };

/** The Dragon's drawing is fetched only by those who reach the castle. */
export async function drawFigure(of: string): Promise<ReactNode> {
  const drawing = town[of] ?? (await import('./dragon.ts')).dragon;
  return (
    <svg
      viewBox={of in buildings ? '0 0 60 60' : '0 0 100 100'}
      preserveAspectRatio="xMidYMax"
      aria-hidden
    >
      <Shapes drawing={drawing} />
    </svg>
  );
}

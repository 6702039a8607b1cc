import type { ReactNode } from 'react';
import { buildings } from './buildings.ts';
import { Shapes } from './drawing.tsx';
import { enemies } from './enemies.ts';
import { heroes } from './heroes.ts';

const drawings = { ...heroes, ...enemies, ...buildings };
export type Subject = keyof typeof drawings;

export function Figure({ of }: { readonly of: Subject }): ReactNode {
  return (
    <svg
      viewBox={of in buildings ? '0 0 60 60' : '0 0 100 100'}
      preserveAspectRatio="xMidYMax"
      aria-hidden
    >
      <Shapes drawing={drawings[of]} />
    </svg>
  );
}

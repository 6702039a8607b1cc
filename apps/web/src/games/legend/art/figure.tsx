import type { ReactNode } from 'react';
import { buildings } from './buildings.ts';
import { Shapes, type Drawing } from './drawing.tsx';
import { heroes } from './heroes.ts';
import { minions } from './minions.ts';

type Drawings = Readonly<Record<string, Drawing | undefined>>;

const people: Drawings = { ...heroes, ...minions };
const town: Drawings = buildings;

const framed = (drawing: Drawing | undefined, size: number): ReactNode =>
  drawing && (
    <svg viewBox={`0 0 ${size} ${size}`} preserveAspectRatio="xMidYMax" aria-hidden>
      <Shapes drawing={drawing} />
    </svg>
  );

/** The Dragon is fetched only by those who reach the castle, and the ladder's drawings on the ladder. */
export async function drawFigure(of: string): Promise<ReactNode> {
  if (of in people || of in town) return framed(people[of], 100) ?? framed(town[of], 60);
  const { dragons } = await import('./dragon.ts');
  if (of in dragons) return framed(dragons[of], 100);
  const [{ outskirts }, { townsfolk }] = await Promise.all([
    import('./outskirts.ts'),
    import('./townsfolk.ts'),
  ]);
  return framed(outskirts[of], 60) ?? framed((townsfolk as Drawings)[of], 100);
}

import type { CSSProperties, ReactNode } from 'react';
import styles from './crowd.module.css';
import { useSize, type Size } from './use-size.ts';

/** The number of columns that lets each of so many things be drawn largest. */
function columnsFor(count: number, shape: number, { width, height }: Size): number {
  const scale = (columns: number): number =>
    Math.min(width / columns / shape, height / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++)
    if (scale(columns) > scale(best)) best = columns;
  return best;
}

interface Props {
  /** How many times wider than high each is drawn. */
  readonly shape: number;
  /** The greatest height of each, in the stage's units. */
  readonly tallest?: number;
  /** Each is an `li`, and is a container for its own `cq` lengths. */
  readonly children: readonly ReactNode[];
}

/** Shares a box out among two things or a hundred. */
export function Crowd({ shape, tallest = 100, children }: Props): ReactNode {
  const [box, size] = useSize<HTMLDivElement>();
  const columns = columnsFor(children.length, shape, size);
  const rows = Math.ceil(children.length / columns);
  const grid = {
    '--columns': columns,
    '--rows': rows,
    '--tallest': tallest,
    '--wide': shape,
  } as CSSProperties;
  return (
    <div ref={box} className={styles.box}>
      <ul className={styles.crowd} style={grid}>
        {children}
      </ul>
    </div>
  );
}

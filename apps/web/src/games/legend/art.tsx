import { memo, type FC, useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { afterPaint } from '../../platform/later.ts';
import type { Ending } from './art/ending.tsx';
import styles from './parts.module.css';

interface Props {
  /** The id of a hero, an enemy, a spot or an event, or else how the run ended. */
  readonly of: string | Ending;
  readonly className?: string;
}

const drawn = new Map<string, ReactNode>();

async function draw(key: string): Promise<void> {
  if (drawn.has(key)) return;
  const of = JSON.parse(key) as Props['of'];
  const figure =
    typeof of === 'string'
      ? await (await import('./art/figure.tsx')).drawFigure(of)
      : (await import('./art/ending.tsx')).drawEnding(of);
  drawn.set(key, figure);
}

/** Drawings load once the game is playable, into boxes that wait for them. */
export const Art: FC<Props> = memo(function Art({ of, className = '' }) {
  const key = JSON.stringify(of);
  const subscribe = useCallback(
    // Every picture has its name beside it, so the game plays on if one fails to load.
    (notify: () => void) => afterPaint(() => void draw(key).then(notify, notify)),
    [key],
  );
  const figure = useSyncExternalStore(subscribe, () => drawn.get(key));
  return <span className={`${styles.art} ${className}`}>{figure}</span>;
});

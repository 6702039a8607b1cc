import type { EnemyKind, HeroKind, Spot } from '@parlour/core/legend';
import { memo, type FC, useCallback, useSyncExternalStore, type ReactNode } from 'react';
import styles from './parts.module.css';

interface Props {
  readonly of: HeroKind | EnemyKind | Spot | 'castle';
  readonly className?: string;
}

const drawn = new Map<string, ReactNode>();

async function draw(of: string): Promise<void> {
  if (!drawn.has(of)) drawn.set(of, await (await import('./art/figure.tsx')).drawFigure(of));
}

/** A portrait or a building. Drawings load once the game is playable, into boxes that wait for them. */
export const Art: FC<Props> = memo(function Art({ of, className = '' }) {
  const subscribe = useCallback(
    (notify: () => void) => {
      // Every picture has its name beside it, so the game plays on if one fails to load.
      draw(of).then(notify, notify);
      return () => undefined;
    },
    [of],
  );
  const figure = useSyncExternalStore(subscribe, () => drawn.get(of));
  return <span className={`${styles.art} ${className}`}>{figure}</span>;
});

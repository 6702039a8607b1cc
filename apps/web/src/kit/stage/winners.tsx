import type { Actor, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Badge } from './badge.tsx';
import styles from './winners.module.css';

const MOST_FACES = 12;

interface Props {
  readonly cast: readonly Actor[];
  /** Until then it only keeps its place. */
  readonly isShown: boolean;
  readonly t: Translate;
}

/** Who won the round, unless the ranking is hidden. */
export function Winners({ cast, isShown, t }: Props): ReactNode {
  if (!cast.some(({ figure }) => figure)) return null;
  const winners = cast.filter(({ status }) => status === 'won');
  return (
    <p className={styles.winners} data-shown={isShown}>
      {winners.slice(0, MOST_FACES).map((actor) => (
        <Badge key={actor.seat} player={actor} />
      ))}
      <b>{t('stage.solved', { done: winners.length, count: cast.length })}</b>
    </p>
  );
}

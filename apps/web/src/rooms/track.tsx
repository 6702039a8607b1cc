import type { LiveRoom, Translate } from '@parlour/core';
import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import { Badge } from '../kit/stage/badge.tsx';
import { Countdown } from './countdown.tsx';
import styles from './track.module.css';

/** More would hide each other on a phone. */
const MOST_RUNNERS = 8;

/** The standings above a board: the leaders and the player, each as far along as they have got. */
export function Track({ room, t }: { readonly room: LiveRoom; readonly t: Translate }): ReactNode {
  const { players, summary, trouble, clock } = useSyncExternalStore(
    room.subscribe,
    room.getSnapshot,
  );
  const runners = players
    .filter(
      ({ isYou, progress, status }, at) =>
        progress !== undefined && status !== 'waiting' && (isYou || at < MOST_RUNNERS),
    )
    // In a steady order, so that each slides along and none is drawn afresh.
    .sort((a, b) => a.seat - b.seat);
  return (
    <div className={styles.strip} data-track="">
      <p role="status" className={styles.trouble}>
        {trouble && t(trouble)}
      </p>
      {clock && <Countdown clock={clock} t={t} />}
      {runners.length > 0 && (
        <div className={styles.track} aria-hidden="true">
          {runners.map((player, lane) => (
            <span
              key={player.seat}
              data-you={player.isYou}
              style={{ '--at': (player.progress ?? 0) / 100, '--lane': lane } as CSSProperties}
            >
              <Badge player={player} />
            </span>
          ))}
        </div>
      )}
      <p className={styles.summary}>{summary.map((part) => t(part)).join(' · ')}</p>
    </div>
  );
}

import type { Actor, Translate } from '@parlour/core';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../icon.tsx';
import styles from './tag.module.css';

/** A longer name is set smaller, so that it is not cut short. */
const LONG_NAME = 12;
const TICK = 'm5 13 5 5 9-12';
const SIGNS = { won: TICK, done: TICK, lost: 'm7 7 10 10M17 7 7 17' };

export function Crown(): ReactNode {
  return (
    <svg className={styles.crown} viewBox="0 0 24 18">
      <path d="m2 4 5.5 5L12 2l4.5 7L22 4l-2 12H4z" />
    </svg>
  );
}

/** A player's name, with how their game ended and their points so far. */
export function Tag({ player, t }: { readonly player: Actor; readonly t: Translate }): ReactNode {
  const { name, status, total, isLeader, isYou, isAway } = player;
  const sign = status !== 'playing' && status !== 'waiting' && SIGNS[status];
  return (
    <p className={styles.tag} data-status={status} data-you={isYou} data-away={isAway}>
      {sign && <Icon path={sign} />}
      <span translate="no" data-long={t(name).length > LONG_NAME}>
        {t(name)}
      </span>
      {!!total && (
        <b>
          {isLeader && <Crown />}
          {total}
        </b>
      )}
    </p>
  );
}

/** More pips than this could not be counted from across a room. */
const MOST_PIPS = 16;

/** How many of how many, but never which. */
export function Meter({ done, goal }: { readonly done: number; readonly goal: number }): ReactNode {
  const pips = Math.min(goal, MOST_PIPS);
  return (
    <p className={styles.meter} style={{ '--pips': pips } as CSSProperties}>
      {Array.from({ length: pips }, (_, at) => (
        <i key={at} data-on={at < Math.floor((done * pips) / goal)} />
      ))}
    </p>
  );
}

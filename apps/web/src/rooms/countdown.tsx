import { secondsLeft, type RoomStatus, type Translate } from '@parlour/core';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import styles from './track.module.css';

const HURRY_SECONDS = 10;

interface Props {
  readonly clock: NonNullable<RoomStatus['clock']>;
  readonly t: Translate;
}

/** The player's own time, as a pie and a number. A screen reader reads it only when asked. */
export function Countdown({ clock: { endsAt, ms }, t }: Props): ReactNode {
  const [count, setCount] = useState(() => secondsLeft({ endsAt }, Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setCount(secondsLeft({ endsAt }, Date.now())), 200);
    return () => clearInterval(timer);
  }, [endsAt]);
  return (
    <span
      role="timer"
      className={styles.countdown}
      aria-label={t('night.seconds-left', { count })}
      data-hurry={count <= HURRY_SECONDS}
      style={{ '--left': Math.min(1, (1000 * count) / ms) } as CSSProperties}
    >
      {count < 60 ? count : `${Math.floor(count / 60)}:${`${count % 60}`.padStart(2, '0')}`}
    </span>
  );
}

import { memo, type FC } from 'react';
import { Bee, type Mood } from './bee.tsx';
import styles from './screen.module.css';

/** Bumble in the game. Given a new `key`, she loops the loop if she is glad, and otherwise nods. */
export const Bumble: FC<{ readonly mood: Mood; readonly cheers: boolean }> = memo(function Bumble({
  mood,
  cheers,
}) {
  return (
    <span className={styles.bee} data-cheers={cheers || undefined}>
      <svg viewBox="0 0 104 100" aria-hidden="true">
        <Bee mood={mood} />
      </svg>
    </span>
  );
});

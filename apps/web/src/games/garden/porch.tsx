import type { Translate } from '@parlour/core';
import { dogMoodOf, tallyOf, type GardenFrame } from '@parlour/core/garden';
import { useMemo, type ReactNode } from 'react';
import { Dog, Tail } from './dog.tsx';
import styles from './screen.module.css';
import { Thing } from './things.tsx';

interface Props {
  readonly frame: GardenFrame;
  readonly note: string;
  readonly t: Translate;
}

/** Biscuit, and the sign that keeps count of his work. */
export function Porch({ frame, note, t }: Props): ReactNode {
  const { lives, steps, toHide } = frame.view;
  const [tally, found] = tallyOf(frame.view);
  const mood = dogMoodOf(frame);
  const body = useMemo(
    () => (
      <svg viewBox="0 0 110 100">
        <Dog mood={mood} />
      </svg>
    ),
    [mood],
  );
  return (
    <div className={styles.porch}>
      <div className={styles.dog} data-mood={mood} aria-hidden="true">
        <span key={steps.length} className={styles.tail}>
          <svg viewBox="0 0 110 100">
            <Tail />
          </svg>
        </span>
        <span>{body}</span>
      </div>
      <div className={styles.sign}>
        <strong>{t(tally)}</strong>
        <div
          className={styles.pips}
          role="img"
          aria-label={toHide === undefined ? t('garden.lives', { lives }) : t(tally)}
        >
          {Array.from({ length: found + lives }, (_, index) => (
            <Thing key={index} name={index < found ? 'poo' : 'heart'} />
          ))}
        </div>
        <p>{note}</p>
      </div>
    </div>
  );
}

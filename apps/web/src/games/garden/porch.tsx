import type { Translate } from '@parlour/core';
import { dogMoodOf, type GardenFrame } from '@parlour/core/garden';
import type { ReactNode } from 'react';
import { Dog } from './dog.tsx';
import styles from './screen.module.css';
import { Thing } from './things.tsx';

interface Props {
  readonly frame: GardenFrame;
  readonly note: string;
  readonly t: Translate;
}

/** Biscuit, and the sign that keeps count of his work. */
export function Porch({ frame, note, t }: Props): ReactNode {
  const { poosFound: found, lives, steps } = frame.view;
  const mood = dogMoodOf(frame);
  return (
    <div className={styles.porch}>
      <svg
        key={steps.length}
        className={styles.dog}
        viewBox="0 0 110 100"
        preserveAspectRatio="xMidYMax"
        data-mood={mood}
        aria-hidden="true"
      >
        <Dog mood={mood} />
      </svg>
      <div className={styles.sign}>
        <strong>{t('garden.found', { found })}</strong>
        <div className={styles.pips} role="img" aria-label={t('garden.lives', { lives })}>
          {Array.from({ length: found + lives }, (_, index) => (
            <Thing key={index} name={index < found ? 'poo' : 'heart'} />
          ))}
        </div>
        <p>{note}</p>
      </div>
    </div>
  );
}

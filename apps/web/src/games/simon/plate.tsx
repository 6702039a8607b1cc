import type { Translate } from '@parlour/core';
import { padName, type Toy, type View } from '@parlour/core/simon';
import type { ReactNode } from 'react';
import { Token } from './parts.tsx';
import styles from './screen.module.css';

interface Props {
  readonly seat: number;
  readonly toy: Toy;
  readonly view: View;
  readonly t: Translate;
}

/** Whose turn it is, how far along, and how long is left. */
export function Plate({ seat, toy, view, t }: Props): ReactNode {
  const { steps, level, song, countdown } = toy;
  const progress = song
    ? t('simon.solution', { pads: song.map(padName) })
    : t('simon.steps', { step: steps, level });
  return (
    <div className={styles.plate} dir="auto">
      <p className={styles.caption}>
        {view.seats.length > 1 && <b aria-hidden="true">{seat + 1}</b>}
        {t(toy.caption)}
      </p>
      <p className={styles.clock} role="timer" aria-label={t('simon.time-left')}>
        {countdown && t('simon.seconds', { seconds: countdown.seconds })}
        {view.limit === null && '∞'}
      </p>
      <div className={styles.beads} role="img" aria-label={progress}>
        {song?.map((pad, step) => <Token key={step} pad={pad} />) ??
          Array.from({ length: level }, (_, step) => <i key={step} data-done={step < steps} />)}
      </div>
      <p className={styles.count} aria-hidden="true">
        {steps}/{level}
      </p>
    </div>
  );
}

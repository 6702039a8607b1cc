import type { ReplayScreen, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Scroller } from '../kit/scroller.tsx';
import styles from './replay.module.css';

export function CoachNotes({ screen, t }: { screen: ReplayScreen; t: Translate }): ReactNode {
  const { progress, notes, scores } = screen;
  return (
    <Scroller
      className={`card ${styles.notes}`}
      role="region"
      aria-label={t('web.replay.notes')}
      topic={screen.step}
    >
      {progress !== undefined && (
        <label>
          {t('web.replay.thinking')}
          <progress value={progress} />
        </label>
      )}
      {scores && (
        <dl className={styles.scores}>
          {(['skill', 'luck'] as const).map((name) => (
            <div key={name} style={{ backgroundSize: `${scores[name]}% 4px` }}>
              <dt>{t(`web.replay.${name}`)}</dt>
              <dd>{scores[name]}</dd>
            </div>
          ))}
        </dl>
      )}
      <div aria-live="polite">
        {notes.map((note, index) => (
          <p key={index}>{t(note)}</p>
        ))}
      </div>
    </Scroller>
  );
}

import type { Translate } from '@parlour/core';
import { dodgeTrail, type View } from '@parlour/core/hangman';
import type { CSSProperties, ReactNode } from 'react';
import { Scroller } from '../../kit/scroller.tsx';
import styles from './screen.module.css';

/** Evil's confession: how its stock of words shrank with each guess. */
export function Dodges({ view, t }: { readonly view: View; readonly t: Translate }): ReactNode {
  const trail = dodgeTrail(view);
  const all = trail[0]?.before ?? 1;
  return (
    <Scroller className={`card ${styles.dodges}`}>
      <h2>{t('hangman.evil.left')}</h2>
      <ol>
        {trail.map(({ guess, after, dropped }) => (
          <li key={guess} style={{ '--share': `${(100 * after) / all}%` } as CSSProperties}>
            <b>{guess}</b> <span>{dropped && t('hangman.evil.dropped', { word: dropped })}</span>{' '}
            <b>{after}</b>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

import type { Translate } from '@parlour/core';
import type { View } from '@parlour/core/hangman';
import type { ReactNode } from 'react';
import { WordPicture } from '../../kit/word-picture.tsx';
import styles from './picture-card.module.css';

interface Props {
  readonly view: View;
  readonly t: Translate;
  /** Missing once nothing can be played. */
  readonly turnOver?: () => void;
}

/** The word's picture: face down until the clue is asked for, and a sticker once it is won. */
export function PictureCard({ view, t, turnOver }: Props): ReactNode {
  const { picture, status, hasPictureClue } = view;
  if (picture) {
    return (
      <div key={status} className={styles.card} data-status={status}>
        <WordPicture picture={picture} />
      </div>
    );
  }
  return (
    hasPictureClue && (
      <button
        className={styles.card}
        data-move="/clue"
        aria-label={t('hangman.see-picture')}
        disabled={!turnOver}
        onMouseDown={(event) => event.preventDefault()}
        onClick={turnOver}
      >
        ?
      </button>
    )
  );
}

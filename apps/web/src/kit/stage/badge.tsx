import type { RoomPlayer } from '@parlour/core';
import type { ReactNode } from 'react';
import { WordPicture } from '../word-picture.tsx';
import styles from './badge.module.css';

/** A player's animal, on their colour. Their name says the same. A television may have no emoji. */
export function Badge({ player: { icon, colour } }: { readonly player: RoomPlayer }): ReactNode {
  return (
    <span className={styles.badge} data-colour={colour} aria-hidden="true">
      <WordPicture picture={icon} />
    </span>
  );
}

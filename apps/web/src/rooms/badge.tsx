import type { RoomPlayer } from '@parlour/core';
import type { ReactNode } from 'react';
import styles from './badge.module.css';

/** A player's animal, on their colour. Their name says the same. */
export function Badge({ player: { icon, colour } }: { readonly player: RoomPlayer }): ReactNode {
  return (
    <span className={styles.badge} data-colour={colour} aria-hidden="true">
      {icon}
    </span>
  );
}

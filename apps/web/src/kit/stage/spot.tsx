import type { Actor, Translate } from '@parlour/core';
import type { CSSProperties, ReactNode } from 'react';
import styles from './spot.module.css';
import { Tag } from './tag.tsx';

interface Props {
  readonly player: Actor;
  /** The drawing is 10em high, and this many times as wide. */
  readonly shape: number;
  readonly children: ReactNode;
  /** What goes under the name. */
  readonly foot?: ReactNode;
  readonly t: Translate;
}

/** One player's place in a crowd: a drawing over their name. */
export function Spot({ player, shape, children, foot, t }: Props): ReactNode {
  return (
    <li data-seat={player.seat} data-status={player.status}>
      <div className={styles.spot} style={{ '--shape': shape } as CSSProperties}>
        <div className={styles.drawing}>{children}</div>
        <Tag {...{ player, t }} />
        {foot}
      </div>
    </li>
  );
}

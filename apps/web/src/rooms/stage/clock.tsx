import type { Stage } from '@parlour/core';
import type { CSSProperties, ReactNode } from 'react';
import styles from './clock.module.css';

export function Clock({ text, left, isUrgent }: NonNullable<Stage['clock']>): ReactNode {
  return (
    <p
      className={styles.clock}
      style={{ '--left': left } as CSSProperties}
      data-clock={isUrgent ? 'urgent' : ''}
    >
      <b key={isUrgent ? text : ''} data-long={text.length > 2} dir="ltr">
        {text}
      </b>
    </p>
  );
}

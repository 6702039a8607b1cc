import type { Call, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import styles from './call-out.module.css';

interface Props {
  readonly call?: Call;
  readonly t: Translate;
  /** What stands beside it. */
  readonly children?: ReactNode;
}

/** What has just happened, on a ribbon along the foot of the stage. */
export function CallOut({ call, t, children }: Props): ReactNode {
  const text = call && t(call.text);
  return (
    <div className={styles.foot}>
      {call && (
        <p key={text} className={styles.call} data-call={call.mood}>
          {call.player && <Badge player={call.player} />}
          <span translate="no">{text}</span>
        </p>
      )}
      {children}
    </div>
  );
}

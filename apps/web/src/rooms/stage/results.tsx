import type { Stage, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Confetti } from '../../shell/play/confetti.tsx';
import { Faces } from './faces.tsx';
import { Podium } from './podium.tsx';
import styles from './results.module.css';
import { Table } from './table.tsx';

interface Props {
  readonly stage: Stage;
  readonly hasTable: boolean;
  /** The reveal. */
  readonly children: ReactNode;
  readonly t: Translate;
}

/** After a round: the reveal on one side, and on the other the table, which shifts once that is over. */
export function Results({ stage, hasTable, children, t }: Props): ReactNode {
  const { table, act, isPodium, cast } = stage;
  const hasShifted = act !== 'reveal';
  const isCrowned = isPodium && hasShifted && !!table[0]?.player.total;

  function side(): ReactNode {
    if (table.length === 0) return <Faces {...{ cast, t }} />;
    return isCrowned ? <Podium {...{ table, t }} /> : <Table {...{ table, hasShifted, t }} />;
  }
  return (
    <div className={styles.results} data-act={act}>
      <div className={styles.reveal}>{children}</div>
      {hasTable && <div className={styles.side}>{side()}</div>}
      {hasTable && isCrowned && <Confetti />}
    </div>
  );
}

import type { Stage, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Confetti } from '../../shell/play/confetti.tsx';
import { Awards } from './awards.tsx';
import { Faces } from './faces.tsx';
import { Podium } from './podium.tsx';
import styles from './results.module.css';
import { Table } from './table.tsx';

interface Props {
  readonly stage: Stage;
  /** Those who are in sight. */
  readonly cast: Stage['cast'];
  /** A phone has only the reveal or a party's champion, as the standings are on its page. */
  readonly isNarrow: boolean;
  /** The reveal. */
  readonly children: ReactNode;
  readonly t: Translate;
}

/** After a round: the reveal on one side, and on the other the table, which shifts once that is over. */
export function Results({ stage, cast, isNarrow, children, t }: Props): ReactNode {
  const { table, act, awards } = stage;
  const isCrowned = act === 'finale' && !!table[0]?.player.total && (!isNarrow || !!awards);

  function sides(): [ReactNode, ReactNode] {
    if (table.length === 0) return [children, <Faces {...{ cast, t }} />];
    if (!isCrowned) return [children, <Table hasShifted={act !== 'reveal'} {...{ table, t }} />];
    if (!awards) return [children, <Podium {...{ table, t }} />];
    return [
      <Podium title={t('stage.champion')} table={isNarrow ? table.slice(0, 3) : table} t={t} />,
      <Awards {...{ awards, t }} />,
    ];
  }
  const [first, second] = sides();
  return (
    <div className={styles.results}>
      {first && <div className={styles.first}>{first}</div>}
      {(!isNarrow || !first) && <div className={styles.second}>{second}</div>}
      {isCrowned && <Confetti />}
    </div>
  );
}

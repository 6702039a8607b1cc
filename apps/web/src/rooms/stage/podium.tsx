import type { TableRow, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import { Crown } from '../../kit/stage/tag.tsx';
import styles from './podium.module.css';
import { Rest } from './table.tsx';

interface Props {
  readonly table: readonly TableRow[];
  readonly title?: string;
  readonly t: Translate;
}

/** The first three, who may share places, with everybody else below. */
export function Podium({ table, title, t }: Props): ReactNode {
  const top = table.slice(0, 3).filter(({ player }) => player.total);
  const rest = table.slice(top.length);
  return (
    <div className={styles.podium} data-podium={rest.length > 3 ? 'crowd' : 'few'}>
      {title && <h2>{title}</h2>}
      <ol>
        {top.map(({ player }) => (
          <li key={player.seat} data-place={player.place}>
            {player.place === 1 && <Crown />}
            <Badge player={player} />
            <p translate="no">{t(player.name)}</p>
            <div>
              <i>{player.place}</i>
              <b>{t('room.points', { count: player.total ?? 0 })}</b>
            </div>
          </li>
        ))}
      </ol>
      {rest.length > 0 && <Rest table={rest} hasShifted t={t} />}
    </div>
  );
}

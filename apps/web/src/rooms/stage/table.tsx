import type { TableRow, Translate } from '@parlour/core';
import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../kit/icon.tsx';
import { Badge } from '../../kit/stage/badge.tsx';
import { Crowd } from '../../kit/stage/crowd.tsx';
import styles from './table.module.css';

/** A crowd's table has fewer rows, to leave room for everybody else's face. */
const rowsFor = (players: number): number => (players > 8 ? 5 : players);

interface Props {
  readonly table: readonly TableRow[];
  readonly hasShifted: boolean;
  readonly t: Translate;
}

const totalOf = ({ player: { total = 0, points = 0 } }: TableRow, hasShifted: boolean): number =>
  hasShifted ? total : total - points;

/** Those who are not in the first few places. Nobody is shown to be last. */
export function Rest({ table, hasShifted, t }: Props): ReactNode {
  const bySeat = [...table].sort((a, b) => a.player.seat - b.player.seat);
  return (
    <div className={styles.rest} style={{ '--rest': table.length } as CSSProperties}>
      <Crowd shape={table.length > 10 ? 2.1 : 6} tallest={3.6}>
        {bySeat.map((line) => (
          <li key={line.player.seat}>
            <p data-first={hasShifted && line.player.place === 1 && !!line.player.total}>
              <Badge player={line.player} />
              {table.length <= 10 && <span translate="no">{t(line.player.name)}</span>}
              <b>{totalOf(line, hasShifted)}</b>
            </p>
          </li>
        ))}
      </Crowd>
    </div>
  );
}

export function Table({ table, hasShifted, t }: Props): ReactNode {
  const rows = rowsFor(table.length);
  const rowOf = ({ row, rowBefore }: TableRow): number => (hasShifted ? row : rowBefore);
  const leaders = table.filter(({ row, rowBefore }) => Math.min(row, rowBefore) < rows);
  const rest = table.filter((line) => rowOf(line) >= rows);
  return (
    <div className={styles.table} data-table={hasShifted ? 'after' : 'before'}>
      <ol style={{ '--rows': rows } as CSSProperties}>
        {leaders.map((line) => {
          const { player, row, rowBefore } = line;
          const total = totalOf(line, hasShifted);
          const hasClimbed = hasShifted && row < rowBefore && totalOf(line, false) > 0;
          return (
            <li
              key={player.seat}
              style={{ '--row': Math.min(rowOf(line), rows) } as CSSProperties}
              data-off={rowOf(line) >= rows}
              data-first={hasShifted && player.place === 1 && total > 0}
            >
              <i>{hasShifted && player.place}</i>
              <Badge player={player} />
              <span translate="no">{t(player.name)}</span>
              {hasClimbed && <Icon path="M12 20V5m-7 6 7-7 7 7" />}
              {!!player.points && <small dir="ltr">+{player.points}</small>}
              <b key={total}>{total}</b>
            </li>
          );
        })}
      </ol>
      {rest.length > 0 && <Rest table={rest} {...{ hasShifted, t }} />}
    </div>
  );
}

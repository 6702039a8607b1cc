import type { Parts } from '@parlour/core/garden';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import type { RevealProps } from '../../kit/stage/show.ts';
import styles from './footprints.module.css';
import { Thing } from './things.tsx';

/** With more players than this, a tile counts those who trod on it. */
const MOST_FACES = 4;

/** The lawn, uncovered from the gate to the door, with everybody who trod on each tile. */
export function Footprints({ reveal, beat, cast }: RevealProps<Parts>): ReactNode {
  const { rows, clearRow } = reveal;
  const width = rows[0]?.length ?? 1;
  const isWhole = beat >= width;
  const size = { '--rows': rows.length, '--columns': width, '--way': clearRow } as CSSProperties;

  function tile(what: string, row: number, column: number): ReactNode {
    const isOpen = column <= beat;
    const trodden = cast.filter(({ trace }) =>
      trace?.some((step) => step.row === row && step.column === column),
    );
    const thing = !isOpen ? 'grass' : what === 'x' ? 'poo' : trodden.length > 0 && 'print';
    return (
      <span
        key={`${row} ${column}`}
        style={{ '--worn': trodden.length / cast.length } as CSSProperties}
        data-odd={(row + column) % 2 === 1}
        data-way={isWhole && row === clearRow}
      >
        {thing && <Thing key={thing} name={thing} />}
        {isOpen && trodden.length > 0 && (
          <p data-trodden={trodden.length}>
            {cast.length > MOST_FACES ? (
              <b>{trodden.length}</b>
            ) : (
              trodden.map((actor) => <Badge key={actor.seat} player={actor} />)
            )}
          </p>
        )}
      </span>
    );
  }
  return (
    <div className={styles.garden} style={size} dir="ltr">
      <div className={styles.end}>{isWhole && <Thing name="gate" />}</div>
      <div className={styles.lawn} data-lawn="">
        {rows.flatMap((row, y) => Array.from(row, (what, x) => tile(what, y + 1, x + 1)))}
      </div>
      <div className={styles.end}>{isWhole && <Thing name="door" />}</div>
    </div>
  );
}

import type { Translate } from '@parlour/core';
import type { Cursor, GardenView, Square, Tile } from '@parlour/core/garden';
import { useState, type CSSProperties, type ReactNode } from 'react';
import styles from './lawn.module.css';
import { Thing } from './things.tsx';
import { Cell } from './tile.tsx';
import { usePresses, type OnPress } from './use-presses.ts';

interface Props {
  readonly view: GardenView;
  readonly rows: readonly (readonly Tile[])[];
  readonly cursor: Cursor;
  readonly playable: boolean;
  readonly t: Translate;
  readonly onPress: OnPress;
  readonly onFocus: (square: Square) => void;
}

/** The gate and the door slide to whichever row is being tried, to show that rows are what count. */
export function Lawn({ view, rows, cursor, playable, t, onPress, onFocus }: Props): ReactNode {
  const [hovered, setHovered] = useState<{ row: number; cursor: Cursor }>();
  const presses = usePresses(onPress, playable && view.mode === 'sniff');
  const last = view.steps.at(-1) ?? cursor;
  const tried = hovered?.cursor === cursor ? hovered.row : cursor.row;
  const lane = view.clearRow ?? (playable ? tried : last.row);

  const cell = (tile: Tile): ReactNode => (
    <Cell
      key={tile.column}
      {...{ ...tile, playable, t, presses, onFocus }}
      distance={
        tile.face === 'clue' || view.ending
          ? Math.abs(tile.row - last.row) + Math.abs(tile.column - last.column)
          : undefined
      }
      isCursor={tile.row === cursor.row && tile.column === cursor.column}
    />
  );
  // Set on the whole garden, this would be inherited by every tile, and restyle them all.
  const inLane = { '--lane': lane } as CSSProperties;

  return (
    <div className={styles.garden} dir="ltr" data-ending={view.ending}>
      <div className={styles.columns} aria-hidden="true">
        {rows[0]?.map(({ column }) => (
          <span key={column}>{column}</span>
        ))}
      </div>
      <div className={styles.numbers} aria-hidden="true">
        {rows.map((tiles, index) => (
          <span key={index} data-dirty={tiles.some(({ face }) => face === 'poo') || undefined}>
            {index + 1}
          </span>
        ))}
      </div>
      <div className={styles.fence}>
        {rows.map((_, index) => (
          <Thing key={index} name="fence" />
        ))}
        <span className={styles.gate} style={inLane}>
          <Thing name="gate" />
        </span>
      </div>
      <div
        className={styles.lawn}
        role="grid"
        aria-label={t('garden.lawn')}
        onPointerLeave={() => setHovered(undefined)}
      >
        {rows.map((tiles, index) => (
          <div
            key={index}
            role="row"
            data-lane={index + 1 === lane || undefined}
            onPointerEnter={({ pointerType }) => {
              if (pointerType === 'mouse') setHovered({ row: index + 1, cursor });
            }}
          >
            {tiles.map(cell)}
          </div>
        ))}
      </div>
      <div className={styles.house}>
        <span className={styles.door} style={inLane}>
          <Thing name={view.ending === 'crossed' ? 'cake' : 'door'} />
        </span>
      </div>
    </div>
  );
}

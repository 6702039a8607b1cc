import type { Translate } from '@parlour/core';
import type { Square, Tile } from '@parlour/core/garden';
import { memo, type CSSProperties, type FC } from 'react';
import { Mark } from '../../kit/mark.tsx';
import { Thing } from './things.tsx';
import styles from './tile.module.css';
import type { Presses } from './use-presses.ts';

const DRAWN = {
  grass: undefined,
  flag: 'flag',
  boot: 'boot',
  clue: 'print',
  poo: 'poo',
  missed: 'poo',
  clean: undefined,
} as const;

interface Props extends Tile {
  /** How many tiles away the last step was, so that an opening ripples outwards. */
  readonly distance?: number;
  readonly isCursor: boolean;
  readonly playable: boolean;
  readonly t: Translate;
  readonly presses: Presses;
  readonly onFocus: (square: Square) => void;
}

/** A step changes a tile or two of the whole lawn, so every prop is a plain value or a stable one. */
export const Cell: FC<Props> = memo(function Cell(props) {
  const { row, column, face, clue, risk, hint, mark, last, distance, t } = props;
  const thing = risk === undefined && DRAWN[hint === 'poo' && face === 'grass' ? 'poo' : face];
  const number = risk ?? clue;
  const label =
    risk === undefined
      ? t('garden.tile', { row, column, face, clue: clue ?? '' })
      : t('garden.tile.risk', { row, column, risk });
  return (
    <div role="gridcell">
      <button
        {...props.presses({ row, column })}
        className={styles.tile}
        style={{ '--distance': distance, '--risk': risk } as CSSProperties}
        tabIndex={props.isCursor ? 0 : -1}
        aria-label={mark ? `${label} (${t(`review.key.${mark}`)})` : label}
        aria-disabled={!props.playable}
        data-face={risk === undefined ? face : 'odds'}
        data-clue={clue}
        data-hint={hint}
        data-last={(last && !mark) || undefined}
        onFocus={() => props.onFocus({ row, column })}
      >
        {/* A new element for a new face, so that it makes its entrance. */}
        {(thing || hint || number !== undefined) && (
          <span key={face} aria-hidden="true">
            {thing && <Thing name={thing} />}
            {number !== undefined && <b>{number}</b>}
          </span>
        )}
        <Mark kind={mark} />
      </button>
    </div>
  );
});

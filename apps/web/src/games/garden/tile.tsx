import type { Translate } from '@parlour/core';
import type { Tile } from '@parlour/core/garden';
import {
  memo,
  type ComponentProps,
  type CSSProperties,
  type NamedExoticComponent,
  type ReactNode,
} from 'react';
import { Thing } from './things.tsx';
import styles from './tile.module.css';

const DRAWN = {
  grass: 'grass',
  flag: 'flag',
  boot: 'boot',
  clue: 'print',
  poo: 'poo',
  missed: 'poo',
  clean: undefined,
} as const;

interface Props extends ComponentProps<'button'> {
  readonly tile: Tile;
  /** How many tiles away the last step was, so that an opening ripples outwards. */
  readonly distance: number;
  readonly t: Translate;
}

function Square({ tile, distance, t, ...button }: Props): ReactNode {
  const { row, column, face, clue, risk, hint, last } = tile;
  const thing = DRAWN[hint === 'poo' && face === 'grass' ? 'poo' : face];
  const label =
    risk === undefined
      ? t('garden.tile', { row, column, face, clue: clue ?? '' })
      : t('garden.tile.risk', { row, column, risk });
  return (
    <button
      {...button}
      className={styles.tile}
      style={{ '--distance': distance, '--risk': risk } as CSSProperties}
      aria-label={label}
      data-face={risk === undefined ? face : 'odds'}
      data-clue={clue}
      data-hint={hint}
      data-last={last || undefined}
    >
      {/* A new element for a new face, so that it makes its entrance. */}
      <span key={face} aria-hidden="true">
        {thing && risk === undefined && <Thing name={thing} />}
        <b>{risk ?? clue}</b>
      </span>
    </button>
  );
}

const looks = ({ tile, distance, tabIndex, 'aria-disabled': dead }: Props): string =>
  JSON.stringify([tile, distance, tabIndex, dead]);

/** A step changes a tile or two of the whole lawn. Handlers are not compared, so they must stay valid. */
export const TileButton: NamedExoticComponent<Props> = memo(
  Square,
  (a, b) => a.t === b.t && looks(a) === looks(b),
);

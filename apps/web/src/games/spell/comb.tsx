import type { Translate } from '@parlour/core';
import { starsOf, type Standing, type View } from '@parlour/core/spell';
import { memo, type CSSProperties, type FC, type ReactNode } from 'react';
import styles from './comb.module.css';

const SIGNS: Readonly<Record<Standing, string>> = {
  waiting: '',
  written: 'M11 13a1 1 0 1 0 2 0 1 1 0 1 0-2 0',
  star: 'm12 6.5 1.9 4 4.3.6-3.2 3 .8 4.4-3.8-2.2-3.8 2.2.8-4.4-3.2-3 4.3-.6z',
  again: 'M16.5 14a4.5 4.5 0 1 1-1.5-4.4m.5-2.6v3h-3',
  mended: 'm7.5 13.5 3 3 6-7',
  missed: 'M8 13h8',
};

/** With more words than this, the cells would be too small to tell apart. */
const MAX_CELLS = 20;

export const Cell: FC<{ readonly standing: Standing; readonly isCurrent?: boolean }> = memo(
  function Cell({ standing, isCurrent }) {
    return (
      <span className={styles.cell} data-standing={standing} data-current={isCurrent || undefined}>
        <svg viewBox="0 0 24 26" aria-hidden="true">
          <path d="M12 1l10.5 6v12L12 25 1.5 19V7z" />
          <path d={SIGNS[standing]} />
        </svg>
      </span>
    );
  },
);

interface Props {
  readonly view: View;
  /** The place of the word that is being worked on. */
  readonly current?: number;
  readonly t: Translate;
}

/** A honeycomb with a cell for each word. A long list shows the part that it has got to. */
export function Comb({ view, current, t }: Props): ReactNode {
  const { standings, done, total } = view;
  const reached = current ?? Math.max(0, view.results.length - 1);
  const from = Math.max(0, Math.min(reached - MAX_CELLS / 2, total - MAX_CELLS));
  const cells = standings.slice(from, from + MAX_CELLS);
  return (
    <div
      className={styles.comb}
      style={{ '--cells': cells.length } as CSSProperties}
      role="progressbar"
      aria-label={t('spell.stars', { stars: starsOf(view) })}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      {cells.map((standing, at) => (
        <Cell key={from + at} standing={standing} isCurrent={from + at === current} />
      ))}
    </div>
  );
}

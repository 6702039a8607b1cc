import { placeOf, spotsOf, type LegendView, type Spot } from '@parlour/core/legend';
import type { ReactNode } from 'react';
import styles from './town.module.css';

// Round dots stay round however the map is stretched.
const TREES =
  'M14 186v1m7-7v1m-2 9v1M102 92v1m7-4v1M198 186v1m8-5v1m-1 11v1M286 290v1m-8 5v1M200 384v1m9 3v1M96 386v1';

const RIVER = 'M-9 280c70 20 120-6 146 36s-6 70 30 94';

/** The middle of a spot on a map of 300 by 400, whose top row is the castle's. */
function centreOf(view: LegendView, spot: Spot): [number, number] {
  const index = spotsOf(view).indexOf(spot);
  return [50 + (index % 3) * 100, 130 + Math.floor(index / 3) * 104];
}

/** A town that is laid out anew has no river, but its bridge still has something to cross. */
function pondOf(view: LegendView): string {
  const [x, y] = centreOf(view, 'bridge');
  return view.town.bridge ? `M${x - 38} ${y + 22}q20-14 38-6t36-10` : '';
}

export function Ground({ view }: { readonly view: LegendView }): ReactNode {
  const roadsOf = (spot: Spot): string =>
    placeOf(view, spot)
      .roads.map((to) => {
        const [[x, y], [toX, toY]] = [centreOf(view, spot), centreOf(view, to)];
        return `M${x} ${y}Q${(x + toX) / 2 + 9} ${(y + toY) / 2 + 9} ${toX} ${toY}`;
      })
      .join('');
  return (
    <svg className={styles.ground} viewBox="0 0 300 400" preserveAspectRatio="none" aria-hidden>
      <path className={styles.hills} d="M0 62Q40 30 90 56T200 50t100 6v60H0z" />
      <path className={styles.grass} d="M0 88Q150 36 300 88v312H0z" />
      <path className={styles.trees} d={TREES} />
      <path className={styles.river} d={view.climb ? pondOf(view) : RIVER} />
      <path className={styles.roads} d={`M150 60v70${spotsOf(view).map(roadsOf).join('')}`} />
      {view.spot !== 'castle' && <path className={styles.ways} d={roadsOf(view.spot)} />}
    </svg>
  );
}

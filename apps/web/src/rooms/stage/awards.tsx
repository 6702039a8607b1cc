import type { Stage, Translate } from '@parlour/core';
import type { CSSProperties, ReactNode } from 'react';
import { Badge } from '../../kit/stage/badge.tsx';
import styles from './awards.module.css';

const STAR = 'm0-9 2.7 5.8 6.3.8-4.7 4.4 1.3 6.3L0 5.2l-5.6 3.1 1.3-6.3L-9-2.4l6.3-.8z';
/** What is on each rosette. */
const SIGNS: Readonly<Record<string, string>> = {
  quickest: 'M3-10-6 2h5l-2 8 9-12H1z',
  trickiest: 'M-10-4q10-4 20 0c0 10-8 9-10 5-2 4-10 5-10-5zm3 3q2 4 4 1zm14 0q-2 4-4 1z',
  comeback: 'M0-10 8 0H3v9h-6V0h-5z',
  steadiest: 'M-10 7-3-8l4 8 3-4 6 11z',
};
const RIBBONS = ['#d8402f', '#2f78b7', '#1f8a44', '#8a5bc8', '#d9771f'];

interface Props {
  readonly awards: NonNullable<Stage['awards']>;
  readonly t: Translate;
}

/** They are handed out one after another. */
export function Awards({ awards, t }: Props): ReactNode {
  return (
    <ul className={styles.awards} style={{ '--count': awards.length } as CSSProperties}>
      {awards.map(({ kind, name, player }, at) => (
        <li key={player.seat} style={{ '--turn': at } as CSSProperties} data-award={kind}>
          <svg viewBox="-22 -22 44 54" fill={RIBBONS[at % RIBBONS.length]}>
            <path d="m-10 10-5 20 8-4 5 6 2-18 2 18 5-6 8 4-5-20z" />
            <circle r="19" />
            <circle r="13.5" fill="#f6c049" />
            <path d={SIGNS[kind] ?? STAR} fill="#fffcf4" fillRule="evenodd" />
          </svg>
          <p>
            <b>{t(name)}</b>
            <span translate="no">{t(player.name)}</span>
          </p>
          <Badge player={player} />
        </li>
      ))}
    </ul>
  );
}

import type { ReactNode } from 'react';
import { HONEY, INK } from './bee.tsx';
import styles from './results.module.css';

const GLASS = 'M28 20C14 28 10 38 10 54v26q0 16 16 16h48q16 0 16-16V54c0-16-4-26-18-34z';
const [BRIM, BASE] = [24, 96];

/** A jar with as much honey as there were stars, of all that could be had. */
export function Jar({
  stars,
  total,
}: {
  readonly stars: number;
  readonly total: number;
}): ReactNode {
  const level = BASE - ((BASE - BRIM) * stars) / total;
  return (
    <svg className={styles.jar} viewBox="0 0 100 100" aria-hidden="true">
      <clipPath id="jar">
        <path d={GLASS} />
      </clipPath>
      <path d={GLASS} fill="#f2faffcc" />
      <g clipPath="url(#jar)">
        <path
          className={styles.honey}
          d={`M0 ${level}q12-4 25 0t25 0 25 0 25 0V100H0z`}
          fill="#f2a93b"
        />
      </g>
      <g stroke={INK} strokeWidth="2.5" strokeLinecap="round" strokeLinejoin="round" fill="none">
        <path d={GLASS} />
        <path d="M18 50q0-12 8-18" stroke="#fff" strokeWidth="3.5" />
        <path
          d="M26 8h48l2 10 6 8q-8 3-12-1-5 5-10 1-5 4-10 0-5 4-10 0-5 4-10-1-4 4-12 1l6-8z"
          fill="#ec6a55"
        />
        <path d="M24 17h52" />
        <path d="M50 40l19 11v22L50 84 31 73V51z" fill="#fffcf4" />
        <path
          d="m50 49 4 8.5 9 1-6.5 6.5 1.5 9-8-4.5-8 4.5 1.5-9L37 58.5l9-1z"
          fill={HONEY}
          strokeWidth="2"
        />
      </g>
    </svg>
  );
}

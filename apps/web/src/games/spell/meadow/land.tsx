import type { ReactNode } from 'react';
import styles from './land.module.css';
import { PETALS } from './plant.tsx';

/** A number's digits, mirrored behind the point. */
const mirrored = (number: number, base: number): number =>
  number && ((number % base) + mirrored(Math.floor(number / base), base)) / base;

/** Halton's points in a unit square, which stay evenly spread however many there are. */
export const spread = (nth: number): [x: number, y: number] => [
  mirrored(nth + 1, 2),
  mirrored(nth + 1, 3),
];

/** Round dots, each a line of no length, so that stretching the scene does not squash them. */
function dots(nths: readonly number[], top: number, height: number): string {
  const points = nths.map(spread).map(([x, y]) => [x * 100, top + y * height]);
  return points.map((point) => `M${point.map((it) => it.toFixed(1)).join(' ')}h.01`).join('');
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
const MOST_DOTS = 420;
const CLOUD = 'M18 44a14 14 0 0 1 2-28 20 20 0 0 1 38-2 15 15 0 0 1 21 8 11 11 0 0 1 3 22z';

/** By day a sun and clouds, and in the dark a moon and stars. */
export function Sky(): ReactNode {
  return (
    <>
      <svg
        className={`${styles.land} ${styles.stars}`}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
      >
        <path d={dots(upTo(46), -14, 56)} strokeWidth="2" />
        <path d={dots([51, 63, 77, 84, 98, 110, 125], -10, 42)} strokeWidth="4" />
      </svg>
      <svg className={styles.sun} viewBox="-50 -50 100 100">
        <circle r="48" opacity=".18" />
        <circle r="37" opacity=".3" />
        <circle r="26" />
        <path d="M-9-8h.1M9 8h.1M-7 12h.1" />
      </svg>
      {[0, 1, 2].map((nth) => (
        <svg key={nth} className={styles.cloud} data-nth={nth} viewBox="0 -4 100 50">
          <path d={CLOUD} />
        </svg>
      ))}
    </>
  );
}

/** Hills of any shape. `far` flowers are too many to draw one by one, and colour the slopes. */
export function Hills({ far = 0 }: { readonly far?: number }): ReactNode {
  const flowers = upTo(Math.min(far, MOST_DOTS));
  return (
    <svg className={styles.land} viewBox="0 0 100 100" preserveAspectRatio="none">
      <path className={styles.farthest} d="M0 36Q14 28 30 36T62 37 100 31V101H0z" />
      <path className={styles.far} d="M0 43Q22 37 46 43 76 31 100 40V101H0z" />
      <path className={styles.near} d="M0 50Q20 44 48 47T100 48V101H0z" />
      <path className={styles.nearest} d="M0 70Q26 60 56 68T100 66V101H0z" />
      <path className={styles.blades} d={dots(upTo(70), 53, 46).replaceAll('h.01', 'l.2-1.2')} />
      {PETALS.map((stroke, colour) => {
        // Every sixth point lies in one band, and every seventh does not.
        const own = flowers.filter((nth) => (nth % 7) % PETALS.length === colour);
        return <path key={stroke} d={dots(own, 44, 22)} stroke={stroke} strokeWidth="5" />;
      })}
    </svg>
  );
}

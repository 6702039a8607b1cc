import type { ReactNode } from 'react';
import styles from './mark.module.css';

const SHAPES = {
  played: 'm9 6 7 6-7 6z',
  better: 'm12 4 2.3 5.1 5.5.6-4.1 3.7 1.2 5.4-4.9-2.8-4.9 2.8 1.2-5.4-4.1-3.7 5.5-.6z',
};

/** Rings the positioned element that holds it, as a review's played or better move. */
export function Mark({ kind }: { readonly kind: keyof typeof SHAPES | undefined }): ReactNode {
  if (!kind) return null;
  return (
    <i className={styles.mark} data-review={kind} aria-hidden="true">
      <svg viewBox="0 0 24 24">
        <circle cx="12" cy="12" r="11" />
        <path d={SHAPES[kind]} />
      </svg>
    </i>
  );
}

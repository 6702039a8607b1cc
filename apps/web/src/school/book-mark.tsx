import type { Translate } from '@parlour/core';
import type { BookMark as Mark } from '@parlour/core/school';
import type { ReactNode } from 'react';
import styles from './book.module.css';

/** Colour only repeats what the number says. */
function bandOf({ right, total }: Mark): string {
  if (right >= 0.8 * total) return 'high';
  return right >= 0.5 * total ? 'middle' : 'low';
}

interface Props {
  readonly mark: Mark;
  readonly t: Translate;
  /** Its kind of work is written beside it. */
  readonly isNamed?: boolean;
}

export function BookMark({ mark, t, isNamed }: Props): ReactNode {
  const { status, isTest, right, total } = mark;
  const isDone = status === 'done';
  return (
    <span className={styles.mark} data-mark={isDone ? bandOf(mark) : status} data-test={isTest}>
      {isTest && !isNamed && <span className="unseen">{t('work.test')} </span>}
      {isDone ? <bdi dir="ltr">{`${right}/${total}`}</bdi> : t(`book.status.${status}`)}
    </span>
  );
}

import type { Choice } from '@parlour/core';
import { Children, type ReactNode } from 'react';
import type { SheetProps } from '../kit/feature.ts';
import { Sheet } from '../shell/menus/sheet.tsx';
import { Buttons } from './buttons.tsx';
import styles from './desk.module.css';

/** A class: this week's work and the book, and beside them what can be done. */
export function BookSheet(page: SheetProps): ReactNode {
  const { screen, t, children } = page;
  const [status, ...book] = Children.toArray(children);
  const where = (test: (choice: Choice) => boolean): Choice[] => screen.choices.filter(test);
  const work = where(({ id }) => id.startsWith('work:'));
  const turns = where(({ id }) => id.endsWith('-weeks'));
  const tools = where((choice) => choice.role === 'minor' && !turns.includes(choice));
  return (
    <Sheet {...page} emblems={{}} placed={screen.choices}>
      <div className={styles.desk}>
        <div className={styles.status}>{status}</div>
        <div className={styles.lead}>
          <Buttons page={page} look="lead" some={where(({ role }) => role === 'primary')} />
        </div>
        <div className={styles.week}>
          <Buttons page={page} look="asking" some={where(({ kind }) => kind === 'attention')} />
          {work.length > 0 && <h2>{t('book.this-week')}</h2>}
          <Buttons page={page} look="work" some={work} />
        </div>
        <div className={styles.tools}>
          <Buttons page={page} look="quiet" some={tools} />
        </div>
        <div className={styles.book}>
          <h2>{t('book.title')}</h2>
          {book}
          <Buttons page={page} look="quiet" some={turns} />
        </div>
      </div>
    </Sheet>
  );
}

import type { ReactNode } from 'react';
import type { SheetProps } from '../kit/feature.ts';
import { Fold, Form } from '../shell/form/form.tsx';
import { Sheet } from '../shell/menus/sheet.tsx';
import { buttonsOf } from '../shell/menus/use-menu.ts';
import { Buttons } from './buttons.tsx';
import styles from './desk.module.css';

/** What to set, the words that come of it, and the two ways to set them. */
export function SetSheet(page: SheetProps): ReactNode {
  const { screen, children } = page;
  const buttons = buttonsOf(screen.choices);
  return (
    <Sheet {...page} emblems={{}} placed={screen.choices}>
      <Form {...page} />
      <div className={styles.words} translate="no">
        {children}
      </div>
      <Buttons page={page} look="lead" some={buttons.filter(({ id }) => id.startsWith('set-'))} />
      <Fold {...page} />
      <Buttons page={page} look="quiet" some={buttons.filter(({ role }) => role === 'minor')} />
    </Sheet>
  );
}

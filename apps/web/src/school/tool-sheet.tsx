import { Children, type ReactNode } from 'react';
import type { SheetProps } from '../kit/feature.ts';
import { Form } from '../shell/form/form.tsx';
import { Sheet } from '../shell/menus/sheet.tsx';
import { buttonsOf } from '../shell/menus/use-menu.ts';
import { Buttons } from './buttons.tsx';
import styles from './desk.module.css';

/** Choices that take something away, or bring it back, stand at the foot. */
const LAST = ['delete', 'restore'];

/** A long page, with its tools above it where they show without scrolling. */
export function ToolSheet(page: SheetProps): ReactNode {
  const { screen, children } = page;
  const blocks = Children.toArray(children);
  const said = [...screen.blocks, undefined].findIndex((block) => block?.kind !== 'text');
  const buttons = buttonsOf(screen.choices).filter(({ role }) => role !== 'back');
  const pupils = buttons.filter(({ kind }) => kind === 'pupil');
  const minor = buttons.filter(({ role }) => role === 'minor');
  const last = minor.filter(({ kind = '' }) => LAST.includes(kind));
  // A grid is sorted by its own headings.
  const form = { ...screen, choices: screen.choices.filter(({ id }) => id !== 'sort') };
  return (
    <Sheet {...page} emblems={{}} placed={screen.choices}>
      <div className={styles.intro}>{blocks.slice(0, said)}</div>
      <div className={styles.bar}>
        <Buttons
          page={page}
          look="lead"
          some={buttons.filter((one) => !minor.includes(one) && !pupils.includes(one))}
        />
        <Buttons page={page} look="quiet" some={minor.filter((one) => !last.includes(one))} />
      </div>
      {blocks.slice(said)}
      <Buttons page={page} look="pupils" some={pupils} />
      <div className={styles.foot}>
        <Form {...page} screen={form} />
        <Buttons page={page} look="quiet" some={last} />
      </div>
    </Sheet>
  );
}

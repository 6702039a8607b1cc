import { useRef, type ReactNode } from 'react';
import styles from './play.module.css';
import { useKeptFocus } from '../kit/use-kept-focus.ts';

/** The room that is left for a game's own screen. */
export function Stage(props: { readonly label: string; readonly children: ReactNode }): ReactNode {
  const board = useRef<HTMLElement>(null);
  useKeptFocus(board);
  return (
    <div className={styles.stage}>
      <section ref={board} className={styles.board} aria-label={props.label} tabIndex={-1}>
        {props.children}
      </section>
    </div>
  );
}

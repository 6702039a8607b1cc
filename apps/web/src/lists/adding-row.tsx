import type { Flow, Translate } from '@parlour/core';
import type { ShownRow } from '@parlour/core/lists';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Cell } from './cell.tsx';
import styles from './row-editor.module.css';

interface Props {
  readonly rows: readonly ShownRow[];
  readonly flow: Flow;
  readonly t: Translate;
}

/** A new word's own row comes a moment after Tab. The cursor then moves up to it, with the clue so far. */
export function AddingRow({ rows, flow, t }: Props): ReactNode {
  const clue = useRef<HTMLInputElement>(null);
  const known = useRef(rows);
  useLayoutEffect(() => {
    const ids = new Set(known.current.map(({ id }) => id));
    const added = rows.findLast(({ id }) => !ids.has(id));
    known.current = rows;
    const waiting = clue.current;
    if (!added || !waiting || (waiting !== document.activeElement && !waiting.value)) return;
    const cell = waiting
      .closest('table')
      ?.querySelector<HTMLInputElement>(
        `[data-row="${CSS.escape(added.id)}"] > :last-child > input`,
      );
    cell?.focus();
    if (!cell || !waiting.value) return;
    [cell.value, waiting.value] = [waiting.value, ''];
    cell.dispatchEvent(new Event('input', { bubbles: true }));
  }, [rows]);

  const adding = t('choice.add-word');
  return (
    <tr className={styles.adding}>
      <td aria-hidden="true">+</td>
      <td>
        <Cell
          label={adding}
          text=""
          placeholder={adding}
          onTake={(word, isTyping) => void flow.edit('', { word }, { isTyping })}
        />
      </td>
      <td>
        <input
          ref={clue}
          aria-label={`${t('preview.clue')} ${rows.length + 1}`}
          dir="auto"
          autoComplete="off"
          spellCheck={false}
        />
      </td>
    </tr>
  );
}

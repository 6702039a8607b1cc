import type { Flow, ListReading, Message, Translate } from '@parlour/core';
import type { ReactNode } from 'react';
import { Scroller } from '../kit/scroller.tsx';
import styles from './row-editor.module.css';

interface Props {
  readonly head: readonly Message[];
  readonly rows: NonNullable<ListReading['rows']>;
  readonly flow: Flow;
  readonly t: Translate;
}

/** A word list as a table to type into. A cell is taken when the cursor leaves it, or on Enter. */
export function RowEditor({ head, rows, flow, t }: Props): ReactNode {
  return (
    <Scroller className={styles.box} tabIndex={-1}>
      <table className={styles.editor}>
        <thead>
          <tr>
            {head.map((cell, column) => (
              <th key={column} scope="col">
                {t(cell)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={row.id} data-included={row.isIncluded}>
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={`${t('preview.use')}: ${row.word}`}
                    checked={row.isIncluded}
                    onChange={({ target }) =>
                      void flow.edit(row.id, { isIncluded: target.checked })
                    }
                  />
                </label>
              </td>
              {(['word', 'clue'] as const).map((part) => (
                <td key={part}>
                  <input
                    aria-label={`${t(`preview.${part}`)} ${index + 1}`}
                    aria-invalid={part === 'word' && !!row.problem}
                    dir="auto"
                    defaultValue={row[part]}
                    autoCapitalize="none"
                    autoComplete="off"
                    autoCorrect="off"
                    spellCheck={false}
                    onKeyDown={(event) => {
                      // Escape would otherwise leave the page with the cell half typed.
                      if (event.key !== 'Enter' && event.key !== 'Escape') return;
                      event.preventDefault();
                      const cell = event.currentTarget;
                      if (event.key === 'Escape') cell.value = row[part];
                      else void flow.edit(row.id, { [part]: cell.value });
                    }}
                    onBlur={({ target: { value } }) => {
                      if (value !== row[part]) void flow.edit(row.id, { [part]: value });
                    }}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

import type { Flow } from '@parlour/core';
import type { ShownRow } from '@parlour/core/lists';
import { Fragment, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { BlockProps } from '../kit/feature.ts';
import { Scroller } from '../kit/scroller.tsx';
import { AddingRow } from './adding-row.tsx';
import { Cell } from './cell.tsx';
import styles from './row-editor.module.css';

type Props = BlockProps<'list-editor'> & { readonly flow: Flow };
type RowProps = Pick<Props, 'flow' | 't'> & { readonly row: ShownRow };

/** It turns at once, and follows the row again once the list has been read with all its changes. */
function Tick({ row, flow, t }: RowProps): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState(0);
  useLayoutEffect(() => {
    if (box.current && waiting === 0) box.current.checked = row.isIncluded;
  }, [row, waiting]);
  async function turn(isIncluded: boolean): Promise<void> {
    setWaiting((count) => count + 1);
    await flow.edit(row.id, { isIncluded });
    setWaiting((count) => count - 1);
  }
  return (
    <input
      ref={box}
      type="checkbox"
      aria-label={`${t('preview.use')}: ${row.word}`}
      onChange={({ target }) => void turn(target.checked)}
    />
  );
}

/** The ways to read a pair such as “goose/geese”. A tap on any of them settles it. */
function Readings({ row, flow, t }: RowProps): ReactNode {
  return (
    <tr className={styles.pair} data-guess={row.isPairGuess}>
      <td aria-hidden="true">{row.isPairGuess && '?'}</td>
      <td colSpan={2}>
        <div role="group" aria-label={`${row.word}: ${t('choice.list-pairs')}`}>
          {row.readings?.map((pair) => (
            <button
              key={pair}
              aria-pressed={pair === row.pair}
              onClick={() => void flow.edit(row.id, { pair })}
            >
              {t(`list.pair.${pair}`)}
            </button>
          ))}
        </div>
      </td>
    </tr>
  );
}

/** A word list as a table to type into. */
export function RowEditor({ block: { rows }, flow, t }: Props): ReactNode {
  return (
    <Scroller className={styles.box} tabIndex={-1}>
      <table className={styles.editor} data-clues={rows.some(({ clue }) => clue)}>
        <thead>
          <tr>
            {(['use', 'word', 'clue'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`preview.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={row.id}>
              <tr data-row={row.id} data-included={row.isIncluded} data-guess={row.isPairGuess}>
                <td>
                  <label>
                    <Tick {...{ row, flow, t }} />
                  </label>
                </td>
                {(['word', 'clue'] as const).map((part) => (
                  <td key={part}>
                    <Cell
                      label={`${t(`preview.${part}`)} ${index + 1}`}
                      text={row[part]}
                      isInvalid={part === 'word' && !!row.problem}
                      onTake={(text, isTyping) =>
                        void flow.edit(row.id, { [part]: text }, { isTyping })
                      }
                    />
                  </td>
                ))}
              </tr>
              {row.pair && <Readings {...{ row, flow, t }} />}
            </Fragment>
          ))}
          <AddingRow {...{ rows, flow, t }} />
        </tbody>
      </table>
    </Scroller>
  );
}

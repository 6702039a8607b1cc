import { capitals, type Translate } from '@parlour/core';
import { guessOf, keyBeside, keyRows, type View } from '@parlour/core/hangman';
import { useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { Scroller } from '../../kit/scroller.tsx';
import styles from './keyboard.module.css';

interface Props {
  readonly view: View;
  readonly t: Translate;
  readonly advised?: string;
  /** Missing once nothing can be played. */
  readonly guess?: (letter: string) => void;
}

/** The whole alphabet as one tab stop, with the arrow keys moving inside it. */
export function Keyboard({ view, t, advised, guess }: Props): ReactNode {
  const { alphabet } = view;
  const rows = keyRows(alphabet);
  const [current, setCurrent] = useState(rows[0]?.[0]);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const next = current && keyBeside(rows, current, event.key.replace('Arrow', '').toLowerCase());
    if (!next) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-letter="${next}"]`)?.focus();
  }

  return (
    <Scroller
      className={styles.keyboard}
      tabIndex={undefined}
      role="toolbar"
      aria-label={t('hangman.letters')}
      style={{ '--columns': Math.max(...rows.map((row) => row.length)) } as CSSProperties}
      onKeyDown={move}
      // A click leaves the focus where it is, so that typing and Enter work as before.
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((row) => (
        <div key={row[0]} className={styles.row}>
          {row.map((letter) => {
            const made = guessOf(view.guesses, letter);
            const result = made && (made.hit ? 'hit' : 'miss');
            const shown = capitals(letter, alphabet);
            return (
              <button
                key={letter}
                className={`button ${styles.key}`}
                data-letter={letter}
                data-result={result}
                data-advised={letter === advised || undefined}
                lang={result ? undefined : alphabet.lang}
                aria-label={result && t(`hangman.key.${result}`, { letter: shown })}
                aria-disabled={!guess}
                tabIndex={letter === current ? 0 : -1}
                onFocus={() => setCurrent(letter)}
                onClick={() => guess?.(letter)}
              >
                {shown}
              </button>
            );
          })}
        </div>
      ))}
    </Scroller>
  );
}

import { directionOf, type Marks, type Translate } from '@parlour/core';
import {
  guessOf,
  keyBeside,
  keyRows,
  lettered,
  markedLetters,
  type Move,
  type View,
} from '@parlour/core/hangman';
import { memo, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { inReadingOrder } from '../../kit/arrows.ts';
import { Mark } from '../../kit/mark.tsx';
import { Scroller } from '../../kit/scroller.tsx';
import styles from './keyboard.module.css';

interface Props {
  readonly view: View;
  readonly t: Translate;
  /** Small letters, in the order of the alphabet. */
  readonly isAbc: boolean;
  readonly advised?: string;
  readonly marks?: Marks<View, Move>;
  /** Missing once nothing can be played. */
  readonly guess?: (letter: string) => void;
}

interface KeyProps extends Pick<Props, 't' | 'guess'> {
  readonly letter: string;
  readonly shown: string;
  readonly lang: string;
  /** Missing until the letter is guessed. */
  readonly hit?: boolean;
  readonly isAdvised: boolean;
  readonly mark?: 'played' | 'better';
  readonly isCurrent: boolean;
  readonly onFocus: (letter: string) => void;
}

const Key = memo(function Key(props: KeyProps) {
  const { letter, shown, hit, t, guess } = props;
  const result = hit === undefined ? undefined : hit ? 'hit' : 'miss';
  return (
    <button
      className={`button ${styles.key}`}
      data-letter={letter}
      data-result={result}
      data-advised={props.isAdvised || undefined}
      lang={result ? undefined : props.lang}
      translate="no"
      aria-label={result && t(`hangman.key.${result}`, { letter: shown })}
      aria-disabled={!guess}
      tabIndex={props.isCurrent ? 0 : -1}
      onFocus={() => props.onFocus(letter)}
      onClick={() => guess?.(letter)}
    >
      {shown}
      <Mark kind={props.mark} />
    </button>
  );
});

/** The whole alphabet as one tab stop, with the arrow keys moving inside it. */
export function Keyboard({ view, t, isAbc, advised, marks, guess }: Props): ReactNode {
  const { alphabet } = view;
  const rows = keyRows(alphabet, isAbc);
  const direction = directionOf(alphabet.letters);
  const marked = markedLetters(view, marks);
  const [current, setCurrent] = useState(rows[0]?.[0]);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const way = inReadingOrder(event.key, direction).replace('Arrow', '').toLowerCase();
    const next = current && keyBeside(rows, current, way);
    if (!next) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-letter="${next}"]`)?.focus();
  }

  return (
    <Scroller
      className={styles.keyboard}
      tabIndex={undefined}
      data-marked={marks && true}
      dir={direction}
      role="toolbar"
      aria-label={t('hangman.letters')}
      style={{ '--columns': Math.max(...rows.map((row) => row.length)) } as CSSProperties}
      onKeyDown={move}
      // A click leaves the focus where it is, so that typing and Enter work as before.
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((row) => (
        <div key={row[0]} className={styles.row}>
          {row.map((letter) => (
            <Key
              key={letter}
              {...{ letter, t }}
              shown={lettered(letter, view, isAbc)}
              lang={alphabet.lang}
              hit={guessOf(view.guesses, letter)?.hit}
              isAdvised={letter === advised}
              mark={marked[letter]}
              isCurrent={letter === current}
              onFocus={setCurrent}
              guess={guess}
            />
          ))}
        </div>
      ))}
    </Scroller>
  );
}

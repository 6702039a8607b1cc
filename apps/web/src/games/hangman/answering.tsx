import { capitals } from '@parlour/core';
import { phase, type Event, type Move, type View } from '@parlour/core/hangman';
import { useState, type ReactNode } from 'react';
import { digitOf } from '../../kit/digits.ts';
import type { GameScreenProps } from '../../kit/game-screen.ts';
import { useKeys } from '../../kit/use-keys.ts';
import { AnswerField } from './answer-field.tsx';
import { Keyboard } from './keyboard.tsx';
import styles from './screen.module.css';
import { Word } from './word.tsx';
import wordStyles from './word.module.css';

/** Reverse: the player tells the word's length, then marks where each letter stands. */
export function Answering({
  frame,
  match,
  options,
  t,
}: GameScreenProps<View, Move, Event>): ReactNode {
  const { view } = frame;
  const live = view.status === 'playing' ? match : undefined;
  const [marked, setMarked] = useState<readonly number[]>([]);
  const [draft, setDraft] = useState<string>();
  const measuring = phase(view) === 'measuring';
  const letter = view.question ? capitals(view.question.letter, view.alphabet) : '…';

  function play(move: Move): void {
    setMarked([]);
    void live?.play(move);
  }

  function mark(position: number): void {
    // The rules explain why a place that is taken, or past the end, cannot be marked.
    if (!view.question || view.pattern[position - 1] !== '_') void live?.type(String(position));
    else if (marked.includes(position)) setMarked(marked.filter((other) => other !== position));
    else setMarked([...marked, position].sort((one, other) => one - other));
  }

  useKeys((event) => {
    const { key, repeat } = event;
    if (!live || repeat) return false;
    const oneDigitPlaces = !measuring && view.pattern.length < 10;
    const digit = digitOf(event);
    if (digit && oneDigitPlaces) mark(digit);
    else if (digit) setDraft(String(digit));
    else if (digit === 0 || /^[nн]$/i.test(key)) play({ type: 'answer', positions: [] });
    else if (key === 'Backspace') play({ type: 'undo' });
    else if (key !== 'Enter') return false;
    else if (marked.length > 0) play({ type: 'answer', positions: marked });
    else setDraft('');
    return true;
  });

  const field = draft !== undefined && (
    <AnswerField
      label={t(frame.prompt)}
      initial={draft}
      // On its last life the computer may be told the word, in which é is a letter.
      numeric={draft !== '' || view.lives > 1}
      t={t}
      onDone={(line) => {
        setDraft(undefined);
        setMarked([]);
        if (line) void live?.type(line);
      }}
    />
  );

  if (!live) {
    return (
      <>
        <div className={styles.slate}>{!measuring && <Word view={view} t={t} />}</div>
        {match && <Keyboard isAbc={options['abc-keys'] === true} view={view} t={t} />}
      </>
    );
  }

  if (measuring) {
    return (
      <>
        {field || <h2 className={styles.ask}>{t(frame.prompt)}</h2>}
        <div className={styles.lengths}>
          {frame.moves.map(({ move, typed }) => (
            <button key={typed} className="button" onClick={() => play(move)}>
              {typed}
            </button>
          ))}
        </div>
      </>
    );
  }

  return (
    <>
      <p className={styles.question}>
        <b key={letter} lang={view.alphabet.lang}>
          {letter}
        </b>
        {t('hangman.reverse.mark')}
      </p>
      <div className={styles.slate}>
        <Word
          view={view}
          t={t}
          blank={({ position }) => (
            <button
              key={position}
              className={wordStyles.tile}
              aria-label={t('hangman.reverse.place', { position })}
              aria-pressed={marked.includes(position)}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => mark(position)}
            >
              {marked.includes(position) ? letter : position}
            </button>
          )}
        />
      </div>
      <div className={`${styles.actions} ${styles.replies}`}>
        <button className="button" onClick={() => play({ type: 'answer', positions: [] })}>
          {t('hangman.no')}
          <kbd aria-hidden="true">N</kbd>
        </button>
        <button
          className="button primary"
          disabled={marked.length === 0}
          onClick={() => play({ type: 'answer', positions: marked })}
        >
          {t('hangman.reverse.yes')}
          <kbd aria-hidden="true">{t('web.enterKey')}</kbd>
        </button>
      </div>
      {field || (
        <div className={styles.actions}>
          <button className="button quiet" onClick={() => play({ type: 'undo' })}>
            {t('hangman.undo')}
            <kbd aria-hidden="true">⌫</kbd>
          </button>
          {view.lives === 1 && (
            <button className="button" onClick={() => setDraft('')}>
              {t('hangman.reverse.prove')}
            </button>
          )}
        </div>
      )}
    </>
  );
}

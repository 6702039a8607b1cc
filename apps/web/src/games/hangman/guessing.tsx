import { characters } from '@parlour/core';
import { clueOf, type Event, type Move, type View } from '@parlour/core/hangman';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { isShellKey } from '../../kit/digits.ts';
import type { GameScreenProps } from '../../kit/game-screen.ts';
import { Icon } from '../../kit/icon.tsx';
import { Scroller } from '../../kit/scroller.tsx';
import { useKeys } from '../../kit/use-keys.ts';
import { AnswerField } from './answer-field.tsx';
import { Composer } from './composer.tsx';
import { Dodges } from './dodges.tsx';
import { Keyboard } from './keyboard.tsx';
import styles from './screen.module.css';
import { Word } from './word.tsx';

const PENCIL = 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4';
const LENS = 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m5 11 5 5';
const CLUE_KEY = '+';

/** Classic and Evil: the word, its clue and the letters. */
export function Guessing(props: GameScreenProps<View, Move, Event>): ReactNode {
  const { frame, match, marks, options, t } = props;
  const { view } = frame;
  const isAbc = options['abc-keys'] === true;
  const live = view.status === 'playing' ? match : undefined;
  // What the whole-answer field opens with, while it is open.
  const [draft, setDraft] = useState<string>();
  const type = useCallback((line: string) => void live?.type(line), [live]);
  const askForClue = (): void => void live?.play({ type: 'clue' });

  useKeys((event) => {
    const { key, repeat } = event;
    if (!live || isShellKey(event)) return false;
    if (key === ' ' || (key !== 'Enter' && characters(key).length !== 1)) return false;
    if (repeat) return true;
    if (key === 'Enter') setDraft('');
    else if (key === CLUE_KEY) askForClue();
    else type(key);
    return true;
  });

  // Pasted text waits in the field, where it is one guess and can still be changed.
  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      setDraft(event.clipboardData?.getData('text').trim());
    }
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, []);

  return (
    <>
      <div className={styles.slate}>
        <Word view={view} t={t} isSmall={isAbc} />
        {live && draft === undefined && (
          <Composer
            label={t('hangman.type-here')}
            onText={(text) => (characters(text).length === 1 ? type : setDraft)(text)}
          />
        )}
      </div>
      {live && draft !== undefined ? (
        <AnswerField
          label={t('hangman.whole')}
          initial={draft}
          t={t}
          onDone={(line) => {
            setDraft(undefined);
            if (line) type(line);
          }}
        />
      ) : (
        <div className={styles.actions} hidden={!live && !view.clue}>
          {view.clue && (
            <Scroller className={styles.clue}>
              <p>{t(clueOf(view))}</p>
            </Scroller>
          )}
          {live && view.hasClue && !view.clue && !view.picture && (
            <button
              className="button"
              onMouseDown={(event) => event.preventDefault()}
              onClick={askForClue}
            >
              <Icon path={LENS} />
              {t('hangman.clue')}
              <kbd aria-hidden="true">{CLUE_KEY}</kbd>
            </button>
          )}
          {live && (
            <button className="button" onClick={() => setDraft('')}>
              <Icon path={PENCIL} />
              <span className={view.clue && 'unseen'}>{t('hangman.whole')}</span>
              <kbd aria-hidden="true">{t('web.enterKey')}</kbd>
            </button>
          )}
        </div>
      )}
      {view.dodges?.length && !marks ? (
        <Dodges view={view} t={t} />
      ) : (
        (match ?? marks) && (
          <Keyboard
            {...{ view, marks, t, isAbc }}
            advised={frame.hint?.typed}
            guess={live && type}
          />
        )
      )}
    </>
  );
}

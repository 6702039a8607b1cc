import { Box, Text } from 'ink';
import { useState, type ReactNode } from 'react';
import { capitals, characters, printable } from '@parlour/core';
import { keyBeside, keyRows, phase, type Event, type Move, type View } from '@parlour/core/hangman';
import {
  fill,
  TextField,
  useKeyHints,
  useKeys,
  type BoardProps,
  type KeyHint,
} from '../../kit/index.ts';
import { Letters } from './letters.tsx';

type Props = BoardProps<View, Move, Event> & { readonly columns: number; readonly rows: number };

const CLUE_KEY = '+';
const MAX_TYPED = 200;
/** The wheel brings the rest of a small window's strip of letters into sight. */
const WHEEL: Readonly<Record<string, string>> = { wheelUp: 'left', wheelDown: 'right' };

/** Classic and Evil. Every letter is a guess, arrows pick a letter, and Enter opens the field. */
export function Guessing(props: Props): ReactNode {
  const { frame, match, t, size, columns, rows } = props;
  const { view } = frame;
  const [draft, setDraft] = useState<string>();
  const isAbc = props.options['abc-keys'] === true;
  const [cursor, setCursor] = useState<string>();
  const type = (line: string): void => void match?.type(line);

  useKeys(({ name, text }) => {
    if (draft !== undefined) return false;
    const keys = keyRows(view.alphabet, isAbc);
    const beside = keyBeside(keys, cursor ?? keys[0]?.[0] ?? '', WHEEL[name] ?? name);
    if (beside) setCursor(cursor ? beside : keys[0]?.[0]);
    else if (name === 'enter') setDraft('');
    // Pasted text waits in the field, where it is one guess and can still be changed.
    else if (name === 'paste') setDraft(printable(text.trim().slice(0, MAX_TYPED)));
    else if (name === 'escape' && cursor) setCursor(undefined);
    else if (name !== 'character') return false;
    else if (text === CLUE_KEY) void match?.play({ type: 'clue' });
    // Someone who types a line-mode command means no guess by its letters.
    else if (text === '/') setDraft(text);
    else if (text !== ' ') type(text);
    else if (cursor) type(cursor);
    return true;
  });

  const letters = characters(capitals(view.alphabet.letters, view.alphabet));
  const guessHints: KeyHint[] = [
    cursor
      ? [t('hangman.keys.space'), t('hangman.keys.pick')]
      : [`${letters[0] ?? ''}-${letters.at(-1) ?? ''}`, t('hangman.keys.guess')],
    ['Enter', t('hangman.keys.whole')],
    ...(view.hasClue ? [[CLUE_KEY, t('hangman.keys.clue')] as const] : []),
    ['←→', t('hangman.keys.letters')],
  ];
  const fieldHints: KeyHint[] = [
    ['Enter', t('hangman.keys.send')],
    ['Esc', t('hangman.keys.cancel')],
  ];
  // A narrow foot has size for two hints, and that letters are guesses is the easiest to find out.
  const hints = guessHints.slice(size.compact && !cursor ? 1 : 0);
  useKeyHints(draft === undefined ? hints : fieldHints);

  if (draft === undefined)
    return <Letters {...{ view, isAbc, cursor, size, columns, rows }} onPick={type} />;
  return (
    <Box flexDirection="column" alignItems="center">
      {rows > 1 && <Text bold>{t('hangman.whole')}</Text>}
      <TextField
        value={draft}
        columns={Math.min(columns, 44)}
        maxLength={MAX_TYPED}
        onChange={setDraft}
        onCancel={() => setDraft(undefined)}
        onSubmit={(line) => {
          setDraft(undefined);
          if (line.trim()) type(line);
        }}
      />
    </Box>
  );
}

/** Reverse, where every answer is a typed line. */
export function Answering({ frame, match, t, columns, rows }: Props): ReactNode {
  const [draft, setDraft] = useState('');
  const { question, alphabet } = frame.view;
  const isMeasuring = phase(frame.view) === 'measuring';
  const answerHints: KeyHint[] = [
    ['2 5', t('hangman.keys.places')],
    ['n', t('hangman.keys.no')],
    ['←', t('hangman.keys.undo')],
  ];
  useKeyHints([...(isMeasuring ? [] : answerHints), ['Enter', t('hangman.keys.send')]]);
  useKeys(({ name }) => {
    if (name === 'left' && draft === '' && !isMeasuring) void match?.play({ type: 'undo' });
  });
  return (
    <Box flexDirection="column" alignItems="center">
      {rows > 1 && <Text bold>{t(frame.prompt)}</Text>}
      <Box>
        <Text {...fill.cursor}>{` ${question ? capitals(question.letter, alphabet) : ' '}? `}</Text>
        <TextField
          value={draft}
          columns={Math.min(columns - 5, 40)}
          onChange={setDraft}
          onSubmit={(line) => {
            setDraft('');
            void match?.type(line);
          }}
        />
      </Box>
    </Box>
  );
}

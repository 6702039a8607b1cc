import { refuse, type Refusal } from '../../base/refusal.ts';
import { printable } from '../../base/text.ts';
import { maskWord } from '../../base/words/mask.ts';
import type { Rules } from '../../engine/game.ts';
import { jumble } from './jumble.ts';
import { isRight, mark } from './marking.ts';
import { MAX_TEXT } from './schemas.ts';
import type { Cue, Event, Move, Setup, Standing, State, Try, Verdict, View } from './types.ts';

/** After this many slips a word is left for another day, so that nobody is stuck on it. */
const MAX_TRIES = 3;

const triesAt = ({ tries }: State, index: number): Try[] =>
  tries.filter((one) => one.index === index);

function standingOf(state: State, index: number): Standing {
  const tries = triesAt(state, index);
  if (tries.length === 0) return 'waiting';
  if (tries.at(-1)?.right) return tries.length === 1 ? 'star' : 'mended';
  return tries.length < MAX_TRIES && !state.resigned ? 'again' : 'missed';
}

/** The game is won by getting every word right in the end. */
function statusOf({ queue, resigned, tries, words }: State): View['status'] {
  if (queue.length > 0 && !resigned) return 'playing';
  return tries.filter(({ right }) => right).length === words.length ? 'won' : 'lost';
}

/** A stray key or the wrong keyboard is no try at the word, and costs nothing. */
function check(typed: string, word: string): Refusal | undefined {
  if (typed.length > MAX_TEXT) return refuse('spell', 'too-long');
  if (!/\p{L}/u.test(typed) || printable(typed) !== typed) return refuse('spell', 'no-letters');
  const isLatin = (text: string): boolean => /\p{sc=Latin}/u.test(text);
  return isLatin(typed) === isLatin(word) ? undefined : refuse('spell', 'keyboard');
}

function cueOf(state: State): Cue | undefined {
  const { level, lang, words, queue, resigned } = state;
  const [index = -1] = queue;
  const entry = words[index];
  if (!entry || resigned) return undefined;
  const { word, hint, picture } = entry;
  const attempt = triesAt(state, index).length + 1;
  return {
    word,
    index,
    attempt,
    look: level === 'look' || attempt === MAX_TRIES,
    ...(hint && { sentence: hint, clue: maskWord(hint, word) }),
    ...(picture && { picture }),
    ...(level === 'jumble' && { tiles: jumble(word, lang, attempt) }),
  };
}

function verdictOf(state: State, { index, typed, right }: Try): Verdict {
  const word = state.words[index]?.word ?? '';
  const standing = standingOf(state, index);
  return { word, typed, right, standing, marks: mark(typed, word, state.lang) };
}

export const rules: Rules<Setup, State, Move, View, Event> = {
  start: (setup) => ({
    ...setup,
    queue: setup.words.map((_, index) => index),
    tries: [],
    resigned: false,
  }),

  step(state, move) {
    if (move.type === 'resign') {
      return { state: { ...state, resigned: true }, events: [{ type: 'resigned' }] };
    }
    const [index = 0, ...rest] = state.queue;
    const word = state.words[index]?.word ?? '';
    const refusal = move.type === 'spell' && check(move.word, word);
    if (refusal) return refusal;

    const typed = move.type === 'spell' ? move.word : '';
    const right = isRight(typed, word, state.lang);
    const tried = { ...state, tries: [...state.tries, { index, typed, right }] };
    const queue = standingOf(tried, index) === 'again' ? [...rest, index] : rest;
    const type = right ? 'right' : typed ? 'slip' : 'passed';
    return { state: { ...tried, queue }, events: [{ type }] };
  },

  view(state) {
    const { level, lang, keys, words, queue, tries } = state;
    const [cue, last] = [cueOf(state), tries.at(-1)];
    return {
      level,
      lang,
      keys,
      status: statusOf(state),
      done: words.length - queue.length,
      total: words.length,
      turn: tries.length,
      standings: words.map((_, index) => standingOf(state, index)),
      // Every word is asked once before any comes back.
      results: words.flatMap((entry, index) => {
        const first = tries[index];
        return first ? { typed: first.typed, right: first.right, ...entry } : [];
      }),
      ...(cue && { cue }),
      ...(last && { last: verdictOf(state, last) }),
    };
  },

  moves: () => [{ type: 'pass' }],

  outcome(state) {
    const status = statusOf(state);
    return status === 'playing' ? undefined : { winners: status === 'won' ? [0] : [] };
  },
};

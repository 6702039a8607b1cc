import { refuse, type Refusal } from '../../base/refusal.ts';
import { printable } from '../../base/text.ts';
import type { Rules } from '../../engine/game.ts';
import { judge, judge1 } from './judges.ts';
import { climb } from './ladder.ts';
import { MAX_TEXT } from './schemas.ts';
import { asGiven, asNextGiven, isSeen, withShown } from './sight.ts';
import { standingOf, statusOf } from './standings.ts';
import { spellingsOf } from './types.ts';
import type { Answer, Event, Move, Setup, State, Try, View } from './types.ts';
import { viewOf, type Edition } from './view.ts';

type SpellingRules = Rules<Setup, State, Move, View, Event>;
type Stepped = ReturnType<SpellingRules['step']>;

/** A stray key or the wrong keyboard is no try at the word, and costs nothing. */
function check(typed: string, spellings: readonly string[]): Refusal | undefined {
  if (typed.length > MAX_TEXT) return refuse('spell', 'too-long');
  if (!/\p{L}/u.test(typed) || printable(typed) !== typed) return refuse('spell', 'no-letters');
  const isLatin = (text: string): boolean => /\p{sc=Latin}/u.test(text);
  const fits = spellings.some((word) => isLatin(typed) === isLatin(word));
  return fits ? undefined : refuse('spell', 'keyboard');
}

function answer(before: State, move: Answer, { judge, notesSight }: Edition): Stepped {
  const [index = 0, ...rest] = before.queue;
  const spellings = spellingsOf(before.words[index] ?? { word: '' });
  const refusal = move.type === 'spell' && check(move.word, spellings);
  if (refusal) return refusal;

  const typed = move.type === 'spell' ? move.word : '';
  const right = spellings.some((word) => judge.isRight(typed, word, before.lang));
  const state = climb(asGiven(before, move), right);
  const cue = isSeen(state, index) ? 'seen' : move.dictated ? 'heard' : 'clued';
  const tries: Try[] = [...state.tries, { index, typed, right, ...(notesSight && { cue }) }];
  if (state.isTest) {
    return {
      state: asNextGiven({ ...state, tries, queue: rest }, move),
      events: [{ type: 'written' }],
    };
  }
  // A slip is corrected by showing the word.
  const tried = { ...(right ? state : withShown(state, index)), tries };
  const queue = standingOf(tried, index) === 'again' ? [...rest, index] : rest;
  const type = right ? 'right' : typed ? 'slip' : 'passed';
  return { state: asNextGiven({ ...tried, queue }, move), events: [{ type }] };
}

/** A test is over for good, so the words that it had left are passed. */
function givenUp(state: State): State {
  if (!state.isTest) return { ...state, resigned: true };
  const passes = state.queue.map((index) => ({ index, typed: '', right: false }));
  return { ...state, resigned: true, queue: [], tries: [...state.tries, ...passes] };
}

const rulesOf = (edition: Edition): SpellingRules => ({
  start: (setup) => ({
    ...setup,
    queue: setup.words.map((_, index) => index),
    tries: [],
    shown: [],
    resigned: false,
  }),

  step(state, move) {
    switch (move.type) {
      case 'resign':
        return { state: givenUp(state), events: [{ type: 'resigned' }] };
      case 'look':
        return { state: withShown(state, state.queue[0] ?? 0), events: [{ type: 'looked' }] };
      default:
        return answer(state, move, edition);
    }
  },

  view: (state) => viewOf(state, edition),
  moves: () => [{ type: 'pass' }],

  outcome(state) {
    const status = statusOf(state);
    return status === 'playing' ? undefined : { winners: status === 'won' ? [0] : [] };
  },
});

export const rules: SpellingRules = rulesOf({ judge, notesSight: true });
export const rules1: SpellingRules = rulesOf({ judge: judge1, notesSight: false });

import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { capitals, letterOf, type Slot } from '../../base/words/alphabet.ts';
import { BLANK, guessOf, hasClue, wordOf } from './board.ts';
import type { Event, Guess, State } from './types.ts';
import { disagreement, lettersOf, notALetter, readAnswer } from './whole-answer.ts';

export type Step = { state: State; events: Event[] } | Refusal;

/** Words that would all give one answer to a guess, and the pattern after that answer. */
interface Family {
  readonly pattern: readonly string[];
  readonly words: (readonly Slot[])[];
}

const blanksIn = ({ pattern }: Family): number => pattern.filter((slot) => slot === BLANK).length;

/** The answer that keeps most words alive and, among equals, gives least away. */
function largestFamily(state: State, letter: string): Family {
  const families = new Map<string, Family>();
  for (const word of state.alive) {
    const pattern = word.map((slot, index) =>
      slot.letter === letter ? slot.shown : (state.pattern[index] ?? BLANK),
    );
    const key = pattern.join('');
    const family = families.get(key) ?? { pattern, words: [] };
    family.words.push(word);
    families.set(key, family);
  }
  return [...families.values()].reduce((best, family) =>
    (family.words.length - best.words.length || blanksIn(family) - blanksIn(best)) > 0
      ? family
      : best,
  );
}

function settle(state: State, guess: Guess, { pattern, words }: Family): Step {
  const dropped = guess.hit ? undefined : state.alive.find((word) => !words.includes(word));
  const dodge = {
    guess: guess.text,
    before: state.alive.length,
    after: words.length,
    ...(dropped && { dropped: wordOf(dropped) }),
  };
  return {
    state: {
      ...state,
      pattern,
      alive: words,
      guesses: [...state.guesses, guess],
      dodges: dodge.after < dodge.before ? [...state.dodges, dodge] : state.dodges,
    },
    events: [{ type: 'guessed', guess }],
  };
}

export function guessLetter(state: State, typed: string): Step {
  const { alphabet } = state.setup;
  const letter = letterOf(typed, alphabet);
  if (!letter) return notALetter(typed, alphabet);
  if (guessOf(state.guesses, letter)) {
    return refuse('hangman', 'repeat', { guess: capitals(letter, alphabet) });
  }
  const family = largestFamily(state, letter);
  const hit = family.pattern.some((shown, index) => shown !== state.pattern[index]);
  return settle(state, { kind: 'letter', text: letter, hit }, family);
}

export function guessWord(state: State, typed: string): Step {
  const letters = readAnswer(typed, state);
  if (isRefusal(letters)) return letters;
  const text = letters.join('');
  if (state.guesses.some((guess) => guess.text === text)) {
    return refuse('hangman', 'repeat', { guess: capitals(text, state.setup.alphabet) });
  }
  if (disagreement(letters, state)) return refuse('hangman', 'no-fit');
  const others = state.alive.filter((word) => lettersOf(word).join('') !== text);
  if (others.length > 0) {
    return settle(state, { kind: 'word', text, hit: false }, { ...state, words: others });
  }
  const words = state.alive.slice(0, 1);
  const pattern = state.pattern.map((shown, index) =>
    shown === BLANK ? (words[0]?.[index]?.shown ?? shown) : shown,
  );
  return settle(state, { kind: 'word', text, hit: true }, { pattern, words });
}

export function showClue(state: State): Step {
  const { setup, clueShown } = state;
  if (setup.mode !== 'classic' || !hasClue(setup)) return refuse('hangman', 'no-clue');
  const clue = setup.clue?.text ?? setup.picture ?? '';
  if (clueShown) return refuse('hangman', 'clue-shown', { clue });
  return { state: { ...state, clueShown: true }, events: [{ type: 'clue' }] };
}

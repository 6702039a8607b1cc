import { isRefusal, refuse, type Refusal } from '../../base/refusal.ts';
import { capitals, letterOf, spell, type Alphabet, type Slot } from '../../base/words/alphabet.ts';
import { BLANK, guessOf } from './board.ts';
import type { State } from './types.ts';

const SEPARATOR = /^[\s\p{Pd}'’‘ʼ`´.,]$/u;

// The usual ways to type these letters on a keyboard that lacks them, or in capitals.
const DIGRAPHS = [
  [/ss/gi, 'ß'],
  [/oe/gi, 'œ'],
  [/ae/gi, 'æ'],
] as const;

export const lettersOf = (slots: readonly Slot[]): string[] =>
  slots.flatMap((slot) => slot.letter ?? []);

export function notALetter(typed: string, alphabet: Alphabet): Refusal {
  const all = Array.from(alphabet.letters);
  const range = { first: all[0] ?? '', last: all.at(-1) ?? '' };
  // Turkish runs from a to z, yet has no W, so the range alone would be a puzzling reason.
  return /^\p{L}\p{M}*$/u.test(typed)
    ? refuse('hangman', 'not-in-alphabet', { ...range, guess: capitals(typed, alphabet) })
    : refuse('hangman', 'not-a-letter', range);
}

/** Lays typed text over the pattern. Spaces and punctuation may be left out, but not added. */
function lay(text: string, { setup: { alphabet }, pattern }: State): string[] | Refusal {
  const isLetter = (shown: string): boolean => shown === BLANK || !!letterOf(shown, alphabet);
  const places = pattern.flatMap((shown, index) => (isLetter(shown) ? [index] : []));
  const typed = spell(text, alphabet);
  const stray = typed.find(
    ({ shown, letter }) =>
      !letter && !SEPARATOR.test(shown) && (shown === BLANK || !pattern.includes(shown)),
  );
  if (stray) return notALetter(stray.shown, alphabet);
  const letters = lettersOf(typed);
  if (letters.length !== places.length) {
    return refuse('hangman', 'wrong-length', { count: places.length });
  }
  let laid = 0;
  for (const { letter } of typed) {
    if (letter) laid++;
    else if (laid > 0 && places[laid] === (places[laid - 1] ?? 0) + 1) {
      return refuse('hangman', 'no-fit');
    }
  }
  return letters;
}

/** The letters of a typed answer, provided that there is one for each place in the pattern. */
export function readAnswer(text: string, state: State): string[] | Refusal {
  const asTyped = lay(text, state);
  if (!isRefusal(asTyped)) return asTyped;
  const respelt = DIGRAPHS.map(([pair, letter]) => lay(text.replace(pair, letter), state));
  return respelt.find((letters) => !isRefusal(letters)) ?? asTyped;
}

/** A letter on which these letters and the answers given so far disagree. */
export function disagreement(letters: readonly string[], state: State): string | undefined {
  const known = state.pattern.flatMap((shown) =>
    shown === BLANK ? BLANK : (letterOf(shown, state.setup.alphabet) ?? []),
  );
  for (const [index, letter] of letters.entries()) {
    if (known[index] !== BLANK && known[index] !== letter) return known[index];
    if (known[index] === BLANK && guessOf(state.guesses, letter)) return letter;
  }
  return undefined;
}

import type { Move, View } from './types.ts';

/** The keys that a review marks. A guess at the whole answer has no key. */
export function markedLetters(
  { guesses }: View,
  marks?: { readonly better?: Move },
): Partial<Record<string, 'played' | 'better'>> {
  const guess = marks && guesses.at(-1);
  return {
    ...(guess?.kind === 'letter' && { [guess.text]: 'played' }),
    ...(marks?.better?.type === 'letter' && { [marks.better.letter]: 'better' }),
  };
}

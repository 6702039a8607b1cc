// With no voice, a word that the player has met is asked by its sentence or picture, and stays unseen.
// A gap fits many words, so its outline says which is meant, and the player may always look instead.
import { lettersOf } from './letters.ts';
import type { State, Word } from './types.ts';

/** The first letter of a word this short would be half of the answer. */
const TINY_WORD = 2;

export function hasRiddle({ words, level }: State, index: number): boolean {
  const entry = words[index];
  return !!entry?.isMet && !!(entry.hint ?? entry.picture) && (entry.level ?? level) !== 'look';
}

/** `k _ _ _ _` for “knock”. */
export function outlineOf({ word }: Word): string {
  const letters = lettersOf(word);
  const isGiven = (at: number): boolean => at === 0 && letters.length > TINY_WORD;
  return letters.map((letter, at) => (isGiven(at) ? letter : letter === ' ' ? '/' : '_')).join(' ');
}

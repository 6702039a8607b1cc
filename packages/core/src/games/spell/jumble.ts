import { seeded } from '../../base/random.ts';
import { fold, lettersOf } from './marking.ts';

/** A word's characters out of order, and in lower case, as a capital would give the first away. */
export function jumble(word: string, lang: string, attempt: number): string[] {
  const letters = lettersOf(fold(word, lang));
  const tiles = seeded(`${word}/${attempt}`).shuffle(letters);
  const isInOrder = tiles.join('') === letters.join('');
  return isInOrder ? [...tiles.slice(1), ...tiles.slice(0, 1)] : tiles;
}

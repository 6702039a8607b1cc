import type { Alphabet } from '../../base/words/alphabet.ts';
import type { Entry } from '../../base/words/list.ts';
import { fold, lettersOf } from './marking.ts';

/** More keys than this do not fit on a phone. */
const MAX_ROWS = 5;
const MAX_ROW = 14;

/**
 * The alphabet's keyboard, under a row of whatever else these words need: accented letters, the
 * apostrophe, the hyphen. A script whose characters are put together from several keys gets none.
 */
export function keysFor(words: readonly Entry[], { keyboard }: Alphabet, lang: string): string[] {
  const needed = new Set(words.flatMap(({ word }) => lettersOf(fold(word, lang))));
  const plain = new Set([' ', ...Array.from(keyboard.join(''))]);
  const extra = [...needed].filter((letter) => !plain.has(letter)).sort();
  const count = Math.ceil(extra.length / MAX_ROW);
  const size = Math.ceil(extra.length / count);
  const rows = [
    ...Array.from({ length: count }, (_, row) =>
      extra.slice(row * size, (row + 1) * size).join(''),
    ),
    ...keyboard,
  ];
  const isComposed = extra.some((letter) => /\p{sc=Hangul}/u.test(letter));
  const fits = rows.length <= MAX_ROWS && rows.every((row) => lettersOf(row).length <= MAX_ROW);
  return fits && !isComposed ? rows : [];
}

import { characters } from '../../base/words/alphabet.ts';
import { abcRows } from '../../base/words/key-rows.ts';
import type { View } from './types.ts';

const isLetter = (key: string): number => Number(/\p{L}/u.test(key));

/** The keys to draw. In ABC order, an accented letter stands where a dictionary has it. */
export function keyRowsOf({ keys, lang }: Pick<View, 'keys' | 'lang'>, isAbc: boolean): string[][] {
  const rows = keys.map(characters);
  if (!isAbc) return rows;
  // A code may name its language with something that is no tag.
  const { compare } = new Intl.Collator(/^[a-z]{2,3}$/.test(lang) ? lang : 'en');
  return abcRows(rows.flat().sort((a, b) => isLetter(b) - isLetter(a) || compare(a, b)));
}

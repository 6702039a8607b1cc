import type { Alphabet } from './alphabet.ts';

/** Keys for small fingers are wide, unless that would take too many rows. */
const KEYS_ACROSS = 9;
const MAX_ROWS = 4;

/** Letters in their order, in rows that are all about as long. */
export function abcRows(letters: readonly string[]): string[][] {
  const count = Math.min(MAX_ROWS, Math.ceil(letters.length / KEYS_ACROSS));
  const size = Math.ceil(letters.length / count);
  return Array.from({ length: count }, (_, row) => letters.slice(row * size, (row + 1) * size));
}

/** The keys to draw, each row in reading order: the language's keyboard, or its alphabet. */
export function keyRows({ letters, keyboard }: Alphabet, isAbc = false): string[][] {
  return isAbc ? abcRows(Array.from(letters)) : keyboard.map((row) => Array.from(row));
}

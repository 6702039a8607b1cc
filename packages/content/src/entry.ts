import type { CategoryEntry } from '@parlour/core';

/** A word as the build writes it. What it lacks is empty. */
export type Row = [key: string, word: string, level: 1 | 2 | 3, picture: string, hint: string];

export function entryOf([key, word, level, picture, hint]: Row): CategoryEntry {
  return { key, word, level, ...(picture && { picture }), ...(hint && { hint }) };
}

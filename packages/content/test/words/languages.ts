import { CATEGORIES } from '@parlour/core';
import { filesIn, readRows } from '../../scripts/data.js';
import { content } from '../../src/index.ts';

/** Every language in data/, with its words as the games get them. */
export const languages = await Promise.all(
  content.languages.map(async ({ tag, name }) => {
    const lists = CATEGORIES.map(async (category) =>
      (await content.words(tag, category)).map((entry) => ({ ...entry, category })),
    );
    const entries = (await Promise.all(lists)).flat();
    return { tag, name, entries, alphabet: await content.alphabet(tag) };
  }),
);

/**
 * The words that data/LANG/exceptions.tsv excuses from a check, with a reason. Tests expect exactly
 * these to fail it, so an excuse that is no longer needed has to go.
 */
export function excused(tag, check) {
  if (!filesIn(tag).includes('exceptions.tsv')) return [];
  return readRows(tag, 'exceptions.tsv')
    .filter(([name, , reason]) => name === check && reason)
    .map(([, word]) => word)
    .sort();
}

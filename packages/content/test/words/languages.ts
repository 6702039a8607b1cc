import { CATEGORIES } from '@parlour/core';
import { filesIn, hasLists, languageTags, readRows } from '../../scripts/data.js';
import { content } from '../../src/index.ts';

/** Every language in data/, with its words as the games get them. */
export const everyLanguage = await Promise.all(
  languageTags().map(async (tag) => {
    const { name } = (await content.wordLanguages()).find((language) => language.tag === tag);
    const lists = CATEGORIES.map(async (category) =>
      (await content.words(tag, category)).map((entry) => ({ ...entry, category })),
    );
    const entries = (await Promise.all(lists)).flat();
    return { tag, name, entries, alphabet: await content.alphabet(tag) };
  }),
);

/** Those with lists and clues of their own, English first. */
export const languages = everyLanguage.filter(({ tag }) => hasLists(tag));
/** Those whose words are named by Unicode CLDR. */
export const namedLanguages = everyLanguage.filter(({ tag }) => !hasLists(tag));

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

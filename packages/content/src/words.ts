import { CATEGORIES, type Category, type CategoryEntry } from '@parlour/core';
import { entryOf, type Row } from './entry.ts';
import { hasFile, loadFile } from './files.ts';

export async function words(lang: string, category: Category): Promise<readonly CategoryEntry[]> {
  return (await loadFile<Row[]>(`${lang}/words/${category}`)).map(entryOf);
}

/** A language's general pool. One that has none pools the single words of its categories. */
export async function pool(lang: string): Promise<readonly string[]> {
  if (hasFile(`${lang}/pool`)) return (await loadFile<string>(`${lang}/pool`)).split(' ');
  const lists = await Promise.all(CATEGORIES.map((category) => words(lang, category)));
  const spelt = lists.flat().map(({ word }) => word);
  return [...new Set(spelt.filter((word) => /^\p{L}+$/u.test(word)))].sort();
}

import type { Category, CategoryEntry } from '@parlour/core';
import { loadFile } from './files.ts';
import { puzzleOn, type Schedule } from './schedule.ts';

type Row = readonly [category: Category, key: string, word: string, hint: string];

/** Schedules hold their own copy of each word and clue, so that editing a list changes no date. */
export async function dailyWord(
  lang: string,
  date: string,
): Promise<CategoryEntry & { readonly category: Category }> {
  const [category, key, word, hint] = puzzleOn(
    date,
    await loadFile<Schedule<Row>[]>(`${lang}/daily`),
  );
  return { category, key, word, hint };
}

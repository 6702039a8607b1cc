import type { Category, CategoryEntry } from '@parlour/core';
import { entryOf, type Row } from './entry.ts';
import { loadFile } from './files.ts';
import { puzzleOn, type Schedule } from './schedule.ts';

/** Schedules hold their own copy of each word and clue, so that editing a list changes no date. */
export async function dailyWord(
  lang: string,
  date: string,
): Promise<CategoryEntry & { readonly category: Category }> {
  const [category, ...row] = puzzleOn(
    date,
    await loadFile<Schedule<[Category, ...Row]>[]>(`${lang}/daily`),
  );
  return { category, ...entryOf(row) };
}

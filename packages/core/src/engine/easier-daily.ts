import { seeded } from '../base/random.ts';
import { CATEGORIES, type Category, type CategoryEntry } from '../base/words/list.ts';
import type { DealRequest } from './game.ts';

const DAY = 86_400_000;
/** A language with fewer words of level 1 than this makes up the number with its next easiest. */
const LEAST_WORDS = 40;

/** A day's pictured words for a beginner. Each has its turn before any comes again. */
export async function easyWordsOf(
  { content, daily = '' }: DealRequest,
  lang: string,
  count: number,
): Promise<(CategoryEntry & { readonly category: Category })[]> {
  const lists = CATEGORIES.filter((category) => category !== 'countries').map(async (category) =>
    (await content.words(lang, category)).map((entry) => ({ ...entry, category })),
  );
  const easiest = (await Promise.all(lists))
    .flat()
    .filter(({ picture }) => picture)
    .sort((a, b) => a.level - b.level || a.word.length - b.word.length)
    .filter(({ level }, at) => level === 1 || at < LEAST_WORDS);
  const deck = seeded(`easier/${count}`).shuffle(easiest);
  const first = Math.abs(Date.parse(daily) / DAY) * count;
  return Array.from({ length: count }, (_, at) => deck[(first + at) % deck.length] ?? []).flat();
}

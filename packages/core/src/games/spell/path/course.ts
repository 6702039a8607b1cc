// All the words that a path can lead through, each with a guess at how hard it is.
import { CATEGORIES, type CategoryEntry, type Entry } from '../../../base/words/list.ts';
import type { Scheme } from '../../../base/words/scheme.ts';
import { spellingKey } from '../../../base/words/spelling.ts';
import type { Content } from '../../../engine/content.ts';

export interface Step extends Entry {
  readonly picture?: string;
  /** In school years, roughly. */
  readonly difficulty: number;
  /** 0 for the words that the path follows. Those of higher rings come when they suit much better. */
  readonly ring: number;
}

/** By each word's key, in the order of teaching. */
export type Course = ReadonlyMap<string, Step>;

const YEAR_OF_LEVEL = { 1: 1, 2: 2.5, 3: 4 } as const;
/** Beyond this a name such as “Central African Republic” is only longer, and no harder. */
const TELLING_LETTERS = 15;

/** “Cat” in year 1 comes to 0.65, and “accommodate” in year 6 to 6.45. */
const difficultyOf = (word: string, year: number): number =>
  0.6 * year + 0.35 * Math.min(word.length, TELLING_LETTERS) - 1;

function schemeSteps({ words, years: [first, last] }: Scheme, ring: number): Step[] {
  return words.map((entry, at) => {
    const year = first + ((last - first) * at) / words.length;
    return { ...entry, ring, difficulty: difficultyOf(entry.word, year) };
  });
}

const picturedSteps = (entries: readonly CategoryEntry[], ring: number): Step[] =>
  entries
    .filter(({ picture }) => picture)
    .map(({ word, hint, picture, level }) => ({
      ...{ word, hint, picture, ring },
      difficulty: difficultyOf(word, YEAR_OF_LEVEL[level]),
    }))
    .sort((a, b) => a.difficulty - b.difficulty);

/** A browser that is offline may never have fetched them. The path then makes do with pictured words. */
export async function schemesIn(content: Content, lang: string): Promise<Scheme[]> {
  const names = await content.schemes().catch(() => []);
  const own = names.filter((name) => name.lang.split('-')[0] === lang);
  const schemes = await Promise.all(own.map(({ id }) => content.scheme(id).catch(() => undefined)));
  return schemes.filter((scheme) => scheme !== undefined);
}

/** Flags are kept apart, as they are the hardest pictures and `china` is no country. */
async function wordsOf(content: Content, lang: string) {
  // A list may be in a language that has no words of its own.
  const lists = CATEGORIES.map(async (name) => ({
    isFlags: name === 'countries',
    entries: await content.words(lang, name).catch(() => []),
  }));
  const all = await Promise.all(lists);
  const of = (isFlags: boolean) => all.flatMap((it) => (it.isFlags === isFlags ? it.entries : []));
  return { things: of(false), flags: of(true) };
}

/**
 * The words that are followed, if any were chosen; then the language's schemes; then its pictured
 * things; and last its countries. So there is always something new.
 */
export async function courseIn(
  content: Content,
  lang: string,
  schemes: readonly Scheme[],
  followed: readonly Entry[] = [],
): Promise<Course> {
  const { things, flags } = await wordsOf(content, lang);
  const first = Number(followed.length > 0);
  const pictured = picturedSteps(things, first + (schemes.length > 0 ? 0.5 : 0));
  const pictures = new Map(pictured.map(({ word, picture }) => [spellingKey(word, lang), picture]));
  const steps = [
    ...schemes.flatMap((scheme) => schemeSteps(scheme, first)),
    ...pictured,
    ...picturedSteps(flags, first + 2),
  ];
  const known = new Map<string, Step>();
  for (const step of steps) {
    const key = spellingKey(step.word, lang);
    if (!known.has(key)) known.set(key, { picture: pictures.get(key), ...step });
  }
  const course = new Map<string, Step>();
  for (const entry of followed) {
    const key = spellingKey(entry.word, lang);
    // A word that no scheme has is judged by its length alone.
    const guess = { difficulty: difficultyOf(entry.word, entry.word.length / 2) };
    course.set(key, { ...guess, ...known.get(key), ...entry, ring: 0 });
  }
  for (const [key, step] of known) if (!course.has(key)) course.set(key, step);
  return course;
}

import { addDays } from '../../base/date.ts';
import { digest } from '../../base/hash.ts';
import {
  CATEGORIES,
  languageOf,
  type CategoryEntry,
  type Entry,
  type WordList,
} from '../../base/words/list.ts';
import { spellsEntry } from '../../base/words/spelling.ts';
import { easyWordsOf } from '../../engine/easier-daily.ts';
import type { Deal, DealRequest, SeenWords } from '../../engine/game.ts';
import { lettersOf } from './letters.ts';
import { MAX_WORDS } from './schemas.ts';
import { setupOf, wordLanguage } from './setup.ts';
import { innerFirst } from './sight.ts';
import type { Setup, Word } from './types.ts';

const CATEGORY_WORDS = 8;
/** How many of those may be words that were missed on an earlier day. */
const MAX_RETURNING = 3;
/** A list that is too long for one game is played this many words at a time. */
const LONG_LIST_WORDS = 20;
/** A list may hold a million words, and a profile should not. */
const MAX_REMEMBERED = 2000;
const DAILY_WORDS = 5;
/** The daily picks among Hangman's dailies of so many days ago, whose schedule never changes. */
const DAYS_AGO = [17, 31, 53, 67, 89, 103, 127, 139, 163, 173];

/** Draws the first words that the player has not had. When those run out, the source starts afresh. */
function draw(
  { seen }: DealRequest,
  source: string,
  deck: readonly Entry[],
  count: number,
): { words: Entry[]; seen: SeenWords } {
  const had = new Set(seen[source]);
  const fresh = deck.filter(({ word }) => !had.has(word));
  const words = [...fresh, ...deck.filter(({ word }) => had.has(word))].slice(0, count);
  const pile = [...(fresh.length > count ? had : []), ...words.map(({ word }) => word)];
  return { words, seen: { [source]: pile.slice(-MAX_REMEMBERED) } };
}

function fromList(request: DealRequest, list: WordList): Deal<Setup> {
  const { name, words, alphabet } = list;
  const lang = languageOf(list);
  if (words.length <= MAX_WORDS) {
    const dealt = innerFirst(request.random.shuffle(words), lang);
    return { setup: setupOf(request, dealt, { words, alphabet, lang }) };
  }
  const source = `spell/list/${digest([name, words.length, words[0]?.word].join('\n'))}`;
  const drawn = draw(request, source, request.random.shuffle(words), LONG_LIST_WORDS);
  const dealt = innerFirst(drawn.words, lang);
  return { setup: setupOf(request, dealt, { words: [], alphabet, lang }), seen: drawn.seen };
}

/**
 * The easiest quarter of a category, its easier half or its harder half, shuffled. The rest follow,
 * the nearest first, for a player who has had all of those.
 */
function byDifficulty(
  entries: readonly CategoryEntry[],
  { options, random }: DealRequest,
): Entry[] {
  const sorted = entries
    .map((entry) => ({ entry, length: lettersOf(entry.word).length }))
    .sort((a, b) => a.length - b.length)
    .map(({ entry }) => entry);
  // Pictures are for beginners, to whom a short word may still be a strange one.
  if (options.pictures) sorted.sort((a, b) => a.level - b.level);
  const share = options.difficulty === 'easy' ? 1 / 4 : 1 / 2;
  const size = Math.max(CATEGORY_WORDS, Math.ceil(sorted.length * share));
  return options.difficulty === 'hard'
    ? [...random.shuffle(sorted.slice(-size)), ...sorted.slice(0, -size).reverse()]
    : [...random.shuffle(sorted.slice(0, size)), ...sorted.slice(size)];
}

async function fromCategory(request: DealRequest): Promise<Deal<Setup>> {
  const { options, content, random } = request;
  const lang = wordLanguage(request);
  const category = CATEGORIES.find((name) => name === options.category) ?? random.pick(CATEGORIES);
  const all = await content.words(lang, category);
  const words = options.pictures ? all.filter(({ picture }) => picture) : all;
  // Using up the pictured words must not start the others afresh.
  const source = `spell/${lang}/${category}${options.pictures ? '/pictures' : ''}`;
  const tricky = (await request.trickyWords?.()) ?? [];
  const returning = tricky.filter((entry) => entry.lang === lang).slice(0, MAX_RETURNING);
  const others = byDifficulty(words, request).filter((entry) =>
    returning.every(({ word }) => !spellsEntry(word, entry, lang)),
  );
  const drawn = draw(request, source, others, CATEGORY_WORDS - returning.length);
  const dealt = innerFirst(random.shuffle([...drawn.words, ...returning]), lang);
  const alphabet = await content.alphabet(lang);
  return { setup: setupOf(request, dealt, { words, alphabet, lang }), seen: drawn.seen };
}

async function ofTheDay(request: DealRequest, date: string): Promise<Deal<Setup>> {
  const { content } = request;
  const lang = wordLanguage(request);
  const entries = await (request.options.pictures
    ? easyWordsOf(request, lang, DAILY_WORDS)
    : Promise.all(DAYS_AGO.map((days) => content.dailyWord(lang, addDays(date, -days)))));
  // The shortest, and countries only if there is nothing else, so that the youngest can join in.
  const rank = ({ category }: { category: string }): number => Number(category === 'countries');
  const words = [...new Map(entries.map((entry) => [entry.word, entry])).values()]
    .sort((a, b) => rank(a) - rank(b) || a.word.length - b.word.length)
    .slice(0, DAILY_WORDS);
  const alphabet = await content.alphabet(lang);
  return { setup: setupOf(request, words, { words, alphabet, lang }) };
}

async function dealWords(request: DealRequest): Promise<Deal<Setup>> {
  if (request.daily) return ofTheDay(request, request.daily);
  if (request.options.path) return (await import('./path/deal.ts')).fromPath(request);
  return request.list ? fromList(request, request.list) : fromCategory(request);
}

export async function deal(request: DealRequest): Promise<Deal<Setup>> {
  const { setup, ...rest } = await dealWords(request);
  const soundAlikes = await request.content.soundAlikes(setup.lang);
  function withAlike(entry: Word): Word {
    const alike = soundAlikes(entry.word);
    return alike.length > 0 ? { ...entry, alike } : entry;
  }
  const [words, ladder] = [setup.words.map(withAlike), setup.ladder?.map(withAlike)];
  return { ...rest, setup: { ...setup, words, ...(ladder && { ladder }) } };
}

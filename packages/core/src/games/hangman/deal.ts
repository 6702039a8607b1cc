import { easyWordsOf } from '../../engine/easier-daily.ts';
import type { Deal, DealRequest, SeenWords } from '../../engine/game.ts';
import { digest } from '../../base/hash.ts';
import { refuse, type Refusal } from '../../base/refusal.ts';
import { printable } from '../../base/text.ts';
import { MAX_LETTERS, spell, type Alphabet } from '../../base/words/alphabet.ts';
import { CATEGORIES } from '../../base/words/list.ts';
import type { Category, CategoryEntry, Entry, WordList } from '../../base/words/list.ts';
import { maskWord } from '../../base/words/mask.ts';
import { TWO_IS } from '../../base/words/spelling-key.ts';
import { isPlayable, MAX_CLUE, MAX_SPELLINGS, MAX_TEXT, MAX_WORDS } from './schemas.ts';
import { secretWord } from './secret-word.ts';
import type { Clue, Setup } from './types.ts';

/** A list may hold a million words, and a profile should not. */
const MAX_REMEMBERED = 2000;

const EASY_LIVES = 10;

export const eased = (setup: Setup): Setup => ({ ...setup, lives: EASY_LIVES });

export const wordLanguage = ({ options, lang }: DealRequest): string =>
  String(options['word-lang'] ?? lang);

export const chosenCategory = ({ options }: DealRequest): Category | undefined =>
  CATEGORIES.find((category) => category === options.category);

/** A French list may have English keys. Its words are still judged, said and collected as French. */
export function alphabetOf({ alphabet, lang: tag = alphabet.lang }: WordList): Alphabet {
  const [lang = tag] = tag.split('-');
  // Which I is whose capital depends on the keys.
  return TWO_IS.test(lang) === TWO_IS.test(alphabet.lang) ? { ...alphabet, lang } : alphabet;
}

function table({ options, list }: DealRequest, alphabet: Alphabet) {
  const lives = { easy: EASY_LIVES, hard: 5 }[String(options.difficulty)] ?? 7;
  return list
    ? ({ alphabet, lives, topic: 'list', listName: list.name.slice(0, MAX_TEXT) } as const)
    : ({ alphabet, lives, topic: 'any' } as const);
}

const otherSpellings = ({ also = [] }: Pick<Entry, 'also'>): string[] =>
  also.filter(({ length }) => length <= MAX_TEXT).slice(0, MAX_SPELLINGS);

export function classic(
  request: DealRequest,
  alphabet: Alphabet,
  entry: Entry,
  kind: Clue['kind'] = 'written',
): Setup {
  const { word, hint } = entry;
  const also = otherSpellings(entry);
  const text = request.options['no-clues'] ? undefined : hint?.slice(0, MAX_CLUE);
  return {
    mode: 'classic',
    ...table(request, alphabet),
    word,
    ...(also.length > 0 && { also }),
    ...(text && { clue: { kind, text } }),
  };
}

/** Draws one that the player has not had. A used-up list starts afresh, but not with its last word. */
function draw<T>(
  { seen, random }: DealRequest,
  source: string,
  entries: readonly T[],
  keyOf: (entry: T) => string,
): { entry: T; seen: SeenWords } {
  const without = (keys: readonly string[]): readonly T[] => {
    const had = new Set(keys);
    return had.size > 0 ? entries.filter((entry) => !had.has(keyOf(entry))) : entries;
  };
  const had = seen[source] ?? [];
  const fresh = without(had);
  const afresh = fresh.length > 0 ? fresh : without(had.slice(-1));
  const entry = random.pick(afresh.length > 0 ? afresh : entries);
  const kept = fresh.length > 0 ? had.slice(1 - MAX_REMEMBERED) : [];
  return { entry, seen: entries.length > 1 ? { [source]: [...kept, keyOf(entry)] } : {} };
}

/** For a learner the clue is the word in their own language, unless that is the very same word. */
async function clueFor(request: DealRequest, topic: Category, entry: CategoryEntry) {
  const { content, lang } = request;
  const own = wordLanguage(request) === lang ? [entry] : await content.words(lang, topic);
  const twin = own.find(({ key }) => key === entry.key);
  // A picture needs no translation, so it is better than a clue in a language still being learnt.
  if (!twin) return { hint: entry.picture ? undefined : entry.hint, kind: 'written' } as const;
  return twin.word.toLowerCase() === entry.word.toLowerCase()
    ? ({ hint: twin.hint, kind: 'written' } as const)
    : ({ hint: twin.word, kind: 'translation' } as const);
}

/** A picture gives its word away, so it is a clue only if it is asked for or there is no other. */
export async function builtIn(
  request: DealRequest,
  topic: Category,
  entry: CategoryEntry,
): Promise<Setup> {
  const { content, options } = request;
  const { word, picture } = entry;
  const alphabet = await content.alphabet(wordLanguage(request));
  const { hint, kind } = await clueFor(request, topic, entry);
  const isClue = picture && !options['no-clues'] && (options.pictures === true || !hint);
  return {
    ...classic(request, alphabet, { word, hint }, kind),
    topic,
    ...(picture && { picture }),
    ...(isClue && { hasPictureClue: true }),
  };
}

/** A category's words that the options allow. With none at the chosen level, the nearest will do. */
export async function allowedWords(
  request: DealRequest,
  category: Category,
): Promise<readonly CategoryEntry[]> {
  const { options, content } = request;
  const all = await content.words(wordLanguage(request), category);
  const words = options.pictures ? all.filter(({ picture }) => picture) : all;
  const wanted = Number(options.level);
  if (!wanted) return words;
  const gap = Math.min(...words.map(({ level }) => Math.abs(level - wanted)));
  return words.filter(({ level }) => Math.abs(level - wanted) === gap);
}

async function fromCategory(request: DealRequest): Promise<Deal<Setup>> {
  const { level = 'any', pictures } = request.options;
  const category = chosenCategory(request) ?? request.random.pick(CATEGORIES);
  const entries = await allowedWords(request, category);
  // Each selection is a source of its own, or using up a small one would start the others afresh.
  const source = [wordLanguage(request), category, level !== 'any' && level, pictures && 'pictures']
    .filter(Boolean)
    .join('/');
  const { entry, seen } = draw(request, source, entries, ({ key }) => key);
  return { setup: await builtIn(request, category, entry), seen };
}

function fromList(request: DealRequest, list: WordList): Deal<Setup> {
  const { name, words } = list;
  const source = `list/${digest([name, words.length, words[0]?.word].join('\n'))}`;
  const { entry, seen } = draw(request, source, words, ({ word }) => word);
  const hint = entry.hint && maskWord(entry.hint, entry.word, otherSpellings(entry));
  return { setup: classic(request, alphabetOf(list), { ...entry, hint }), seen };
}

async function fromFriend(request: DealRequest, typed: string): Promise<Deal<Setup> | Refusal> {
  const word = secretWord(typed);
  const refusal = refuse('hangman', 'word', { max: MAX_LETTERS });
  if (!word) return refusal;
  const alphabet = await request.content.alphabetFor([word], wordLanguage(request));
  if (!isPlayable(word, alphabet)) return refusal;
  const { options } = request;
  const hint = maskWord(
    printable(String(options.clue ?? ''))
      .trim()
      .slice(0, MAX_CLUE),
    word,
  );
  const own = { ...request, list: undefined, options: { ...options, 'no-clues': false } };
  const setup = classic(own, alphabet, { word, hint });
  return { setup: { ...setup, topic: 'friend' } };
}

/** Single words of one length. Middling lengths make the best game, if there are enough of them. */
function wordsToJuggle(words: readonly string[], alphabet: Alphabet, { random }: DealRequest) {
  const byLength = new Map<number, string[]>();
  for (const word of words) {
    const slots = spell(word, alphabet);
    if (!slots.every((slot) => slot.letter)) continue;
    const group = byLength.get(slots.length) ?? [];
    group.push(word);
    byLength.set(slots.length, group);
  }
  const groups = [...byLength.values()];
  const plenty = Math.min(MAX_WORDS, Math.max(...groups.map((group) => group.length)) / 2);
  const middling = [5, 6, 7, 8].flatMap((length) => [byLength.get(length) ?? []]);
  const choices = [middling, groups]
    .map((some) => some.filter((group) => group.length >= Math.max(1, plenty)))
    .find((some) => some.length > 0);
  return choices && random.shuffle(random.pick(choices)).slice(0, MAX_WORDS);
}

async function againstComputer(
  request: DealRequest,
  mode: 'evil' | 'reverse',
): Promise<Deal<Setup> | Refusal> {
  const { content, list, random } = request;
  const alphabet = list ? alphabetOf(list) : await content.alphabet(wordLanguage(request));
  const listed = list?.words.map(({ word }) => word);
  const words =
    mode === 'evil'
      ? wordsToJuggle(listed ?? (await content.pool(wordLanguage(request))), alphabet, request)
      : random.shuffle(listed ?? []).slice(0, MAX_WORDS);
  if (!words) return refuse('hangman', 'no-single-words');
  const spelt = mode === 'evil' ? (list?.words.filter(({ also }) => also?.length) ?? []) : [];
  const entries = new Map(spelt.map((entry) => [entry.word, entry]));
  const also = words.map((word) => otherSpellings(entries.get(word) ?? {}));
  const hasOthers = also.some(({ length }) => length > 0);
  return { setup: { mode, ...table(request, alphabet), words, ...(hasOthers && { also }) } };
}

export async function deal(request: DealRequest): Promise<Deal<Setup> | Refusal> {
  const { options, daily, list, content } = request;
  if (daily) {
    const lang = wordLanguage(request);
    const [easy] = options.pictures ? await easyWordsOf(request, lang, 1) : [];
    const entry = easy ?? (await content.dailyWord(lang, daily));
    return { setup: await builtIn(request, entry.category, entry) };
  }
  if (options.word !== undefined) return fromFriend(request, String(options.word));
  if (options.clue !== undefined) return refuse('hangman', 'clue-alone');
  if (options.mode === 'evil' || options.mode === 'reverse') {
    return againstComputer(request, options.mode);
  }
  return list ? fromList(request, list) : fromCategory(request);
}

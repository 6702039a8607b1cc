// The one judge of spelling. Another way to write the same word is right; a missing accent is not.
// Records replay through it, so a change to a verdict needs new rules for Hangman and Spelling.
import { once } from '../once.ts';
import { characters } from './characters.ts';
import type { Entry } from './list.ts';
import { isPlain, rewrite, spellingKey, TWO_IS, UNHEARD, UNSEEN } from './spelling-key.ts';
import type { Rewrite } from './spelling-key.ts';

export { lowerCase, spellingKey } from './spelling-key.ts';

/** What capitals cannot show: FUSS is Fuß, ΣΚΥΛΟΣ ends in ς, ΤΣΑΪ is τσάι, and ԵՎ is և. */
const LOST_IN_CAPITALS: readonly Rewrite[] = [
  [/ß/g, 'ss'],
  [/ς/g, 'σ'],
  [/(?<=[αεου]\u0301)ι(?!\u0308)|(?<=[αεο]\u0301)υ(?!\u0308)/g, '$&\u0308'],
  [/եւ/g, 'եվ'],
];

/** A Hindi chandrabindu may be written as its dot alone, so it is a dot and an optional moon. */
const MOON_AND_DOT: Rewrite = [/\u0901/g, '\u0902\u0901', /^hi\b/];

/**
 * Marks that a writer may leave out. A word has its stress in one place, so two writers who both
 * mark it must agree. Points are put on as many letters as the writer likes.
 */
interface Optional {
  readonly marks: RegExp;
  readonly agreeIn: 'word' | 'letter';
  readonly languages?: RegExp;
}

const optionalMarks = once((): readonly Optional[] => [
  // The dots of ё, which Belarusian always writes, and the stress marks of a primer.
  { marks: /(?<=е)\u0308/g, agreeIn: 'word', languages: /^(?!be\b)/ },
  { marks: /(?<=[аеиоуыэюяіє]\u0308?)\u0301/g, agreeIn: 'word' },
  // Arabic and Hebrew points, and the hamza that ties a Persian word to the next.
  { marks: /[\u064b-\u0652\u0656-\u0658\u0670]|(?<=\u0647\p{M}{0,4})\u0654/gu, agreeIn: 'letter' },
  { marks: /(?=\p{Mn})[\u0591-\u05c7]/gu, agreeIn: 'letter' },
  // The nukta of borrowed sounds. That of ड़ and ढ़ makes another letter.
  { marks: /(?<=[कखगजफ])\u093c|(?<=\u0902)\u0901/g, agreeIn: 'letter' },
]);
const GREEK_ACCENT: Optional = { marks: /(?<=[αεηιουω]\u0308?)\u0301/g, agreeIn: 'word' };

/** Without its points, Hebrew writes some vowels as letters: שֻׁלְחָן is שולחן. */
const hebrewInFull = once((): readonly Rewrite[] => [
  [/(?<=\p{L}\p{M}{0,4})(?<![וי]\p{M}{0,4})ו(?=[\u05b0-\u05b8]\p{M}{0,4}[^\P{L}ו])/gu, 'וו'],
  [
    /(?<=[^\P{L}וי]\p{M}{0,4})י(?=[\u05b0-\u05b8]\p{M}{0,4}(?:[^\P{L}הוי]|ה\p{M}{0,4}\p{L}))/gu,
    'יי',
  ],
  [/(?<=\u05b7\p{M}{0,4})י\u05bc?(?!\p{L}|\p{M})/gu, 'יי'],
  [/(?:\u05bb|(?<!ו)\u05b9(?!\p{M}{0,4}[אהו]))\p{M}{0,4}/gu, '$&ו'],
  [/(?<!י)\u05b4(?!\p{M}{0,4}(?:י|\p{L}\u05b0(?!\u05bc)))\p{M}{0,4}/gu, '$&י'],
]);

/** Each of these gives a second way to read a text, beside the text itself. */
const secondReadings = once((): readonly Rewrite[] => [
  // Many type a space for the Persian half-space, and ه‌ی for هٔ.
  [/(?<=\p{sc=Arabic}\p{M}{0,4})\u200c/gu, ' '],
  [/(?<=\u0647)[\u200c ][\u06cc\u064a](?= )/g, '\u0654'],
  // At the end of a word a Persian keyboard's yeh has no dots, like the Arabic alef maqsura.
  [/\u06cc(?!\p{M}{0,4}\p{L})/gu, '\u0649'],
]);

function readings(text: string, lang: string): string[] {
  const others = secondReadings().map((second) => rewrite(text, [second], lang));
  const isPointed = /[\u05b0-\u05bb]/.test(text);
  const inFull = isPointed ? [rewrite(text.normalize('NFD'), hebrewInFull(), lang)] : [];
  return [...new Set([text, ...others, ...inFull])];
}

const isCapitals = (text: string): boolean => /\p{Lu}/u.test(text) && !/[^\P{Ll}ß]/u.test(text);

/** A text as the letters that it must have, and the optional marks that it has on them. */
interface Writing {
  readonly letters: string;
  /** By what has to agree: one kind of mark in the whole word, or all the points of one letter. */
  readonly marks: ReadonlyMap<string, readonly string[]>;
}

function writingOf(text: string, lang: string, inCapitals: boolean): Writing {
  if (isPlain(text, lang)) return { letters: text.toLowerCase(), marks: new Map() };
  let whole = rewrite(spellingKey(text, lang).normalize('NFD'), [MOON_AND_DOT], lang);
  if (inCapitals) whole = rewrite(whole, LOST_IN_CAPITALS, lang);
  if (inCapitals && !TWO_IS.test(lang)) whole = whole.replaceAll('ı', 'i');
  const marks = new Map<string, string[]>();
  const optional = new Set<number>();
  let count = 0;
  const places = whole.split('').map((part) => (/\p{M}/u.test(part) ? count : ++count));
  for (const kind of inCapitals ? [...optionalMarks(), GREEK_ACCENT] : optionalMarks()) {
    if (kind.languages?.test(lang) === false) continue;
    for (const { 0: mark, index } of whole.matchAll(kind.marks)) {
      const place = String(places[index]);
      const [group, member] = kind.agreeIn === 'word' ? [mark, place] : [place, mark];
      marks.set(group, [...(marks.get(group) ?? []), member]);
      optional.add(index);
    }
  }
  return {
    letters: whole.replace(/\p{M}/gu, (m, at: number) => (optional.has(at) ? '' : m)),
    marks,
  };
}

const isWithin = (some: readonly string[], all: readonly string[]): boolean =>
  some.every((one) => all.includes(one));

function agree(a: Writing, b: Writing): boolean {
  if (a.letters !== b.letters) return false;
  return [...a.marks].every(([group, mine]) => {
    const theirs = b.marks.get(group) ?? [];
    return isWithin(mine, theirs) || isWithin(theirs, mine);
  });
}

/** Tests one typed text against many words, and reads it only once. */
export function speltBy(typed: string, lang: string): (word: string) => boolean {
  const writings = (text: string, inCapitals: boolean): Writing[] =>
    readings(text, lang).map((reading) => writingOf(reading, lang, inCapitals));
  const read = new Map<boolean, Writing[]>();
  return (word) => {
    const inCapitals = isCapitals(typed) || isCapitals(word);
    const given = read.get(inCapitals) ?? writings(typed, inCapitals);
    read.set(inCapitals, given);
    // Switzerland and Liechtenstein have no ß.
    const spellings = /^de-(ch|li)\b/i.test(lang) ? [word, word.replaceAll('ß', 'ss')] : [word];
    const right = spellings.flatMap((spelling) => writings(spelling, inCapitals));
    return given.some((one) => right.some((other) => agree(one, other)));
  };
}

/** Whether `typed`, exactly as it was typed, is a right way to write `word` in that language. */
export const sameSpelling = (typed: string, word: string, lang: string): boolean =>
  typed === word || speltBy(typed, lang)(word);

/** Whether `typed` is any of an entry's accepted spellings. */
export const spellsEntry = (typed: string, { word, also = [] }: Entry, lang: string): boolean =>
  [word, ...also].some(speltBy(typed, lang));

/** A key that the ways to write one word share, to look it up by. A few other words may have it too. */
export const roughKey = (text: string, lang: string): string => writingOf(text, lang, true).letters;

/** One character as it was written. Two with the same `key` are the same letter. */
export interface KeyedLetter {
  readonly shown: string;
  readonly key: string;
}

/** The characters that have to be written, without what cannot be seen or heard. */
export const writtenLetters = (text: string): string[] =>
  characters(text.replace(UNSEEN, '').replace(UNHEARD, '').trim().replace(/\s+/g, ' '));

/** A wrong try and its word, ready to be laid side by side so that only real slips differ. */
export function keyedLetters(
  typed: string,
  word: string,
  lang: string,
): { typed: KeyedLetter[]; word: KeyedLetter[] } {
  const inCapitals = isCapitals(typed) || isCapitals(word);
  const loose = (text: string): string => writingOf(text, lang, inCapitals).letters;
  const strict = (text: string): string => spellingKey(text, lang);
  // If the letters are right, the slip is in the optional marks, and those have to show.
  const keyOf = loose(typed) === loose(word) && !sameSpelling(typed, word, lang) ? strict : loose;
  const keyed = (text: string): KeyedLetter[] => {
    const letters = writtenLetters(text);
    // Some keys depend on the letters around, such as the place of a Vietnamese tone.
    const together = characters(keyOf(text));
    const keys = together.length === letters.length ? together : letters.map(keyOf);
    return letters.map((shown, at) => ({ shown, key: (keys[at] || shown).normalize('NFC') }));
  };
  return { typed: keyed(typed), word: keyed(word) };
}

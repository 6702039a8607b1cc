// The words of a language that has no lists of its own: the concepts, as Unicode CLDR names them.
import { countryNamer, pictureNamer } from './cldr.js';
import { concepts } from './concepts.js';
import { readJson } from './data.js';

const WORD = '[\\p{L}\\p{M}]+(?:[’׳][\\p{L}\\p{M}]*)*';
/** Abbreviations, ampersands and “Congo - Kinshasa” make no puzzle. */
const COUNTRY = new RegExp(`^(?!.*\\p{Lu}{2}(?!\\p{Ll}))${WORD}(?:[ -]${WORD})*$`, 'u');
const LONGEST_NOUN = 14;

/** The forms that only end a word, in Greek and Hebrew. Each is guessed by its letter's usual key. */
const FINAL_FORMS = 'ςךםןףץ';

/** Whether a word has two letters or more, and none from another alphabet. */
function isWrittenIn({ letters }, word) {
  const used = word.replaceAll('İ', 'i').toLowerCase().match(/\p{L}/gu) ?? [];
  const has = (letter) => (letters + FINAL_FORMS).includes(letter);
  return used.length > 1 && used.every((letter) => has(letter) || has(letter.normalize('NFD')[0]));
}

/** The name as one plain noun, if it is one. Vietnamese writes a noun in `parts`, after a classifier. */
function asNoun(name, tag, { classifiers = [], parts = 1 }) {
  const all = name.toLocaleLowerCase(tag).split(' ');
  const words = all.length > 1 && classifiers.includes(all[0]) ? all.slice(1) : all;
  const noun = words.join(' ');
  const isPlain = words.every((word) => new RegExp(`^${WORD}$`, 'u').test(word));
  return isPlain && words.length <= parts && noun.length <= LONGEST_NOUN ? noun : undefined;
}

/** Pairs of a category and its rows of key and word. */
export function nameCategories(tag) {
  const language = readJson(tag, 'language.json');
  const leftOut = language.leaveOut?.split(' ') ?? [];
  const nameOfPicture = pictureNamer(language.cldr ?? tag);
  const nameOfCountry = countryNamer(language.cldr ?? tag);

  function wordFor(concept) {
    return concept.category === 'countries'
      ? COUNTRY.exec(nameOfCountry(concept.key) ?? '')?.[0]
      : asNoun(nameOfPicture(concept), tag, language);
  }

  const named = [...concepts.values()]
    .filter(({ key }) => !leftOut.includes(key))
    .map((concept) => ({ ...concept, word: wordFor(concept) }))
    .filter(({ word }) => word && isWrittenIn(language, word));
  // A word that names two things names neither clearly.
  const clear = named.filter(
    (it) => !named.some((other) => other !== it && other.word === it.word),
  );

  return [...new Set(clear.map(({ category }) => category))].map((category) => [
    category,
    clear.filter((it) => it.category === category).map(({ key, word }) => [key, word]),
  ]);
}

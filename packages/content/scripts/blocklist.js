import naughty from 'naughty-words';
import { filesIn, readWords } from './data.js';
import { baseForms } from './inflections.js';

export const wordsOf = (text, tag) => text.toLocaleLowerCase(tag).match(/[\p{L}\p{M}]+/gu) ?? [];

/**
 * Makes a function that finds what is unfit for a six-year-old in a text. It goes by the
 * naughty-words package and by the given lists of data/LANG/blocklist.
 */
export function screen(tag, lists = ['everywhere', 'words']) {
  const entries = [
    ...(naughty[tag === 'nb' ? 'no' : tag] ?? []).map((entry) => wordsOf(entry, tag).join(' ')),
    ...filesIn(tag, 'blocklist')
      .filter((file) => lists.includes(file.replace(/\.txt$/, '')))
      .flatMap((file) => readWords(tag, 'blocklist', file)),
  ];
  const listed = new Set(entries);
  const phrases = entries.filter((entry) => entry.includes(' '));
  const stems = entries.filter((entry) => entry.endsWith('*')).map((stem) => stem.slice(0, -1));

  function isUnfit(word) {
    if (listed.has(`!${word}`)) return false;
    const forms = tag === 'en' ? [word, ...baseForms(word)] : [word];
    return forms.some((form) => listed.has(form)) || stems.some((stem) => word.startsWith(stem));
  }

  return (text) => {
    const words = wordsOf(text, tag);
    const sentence = ` ${words.join(' ')} `;
    return [...words.filter(isUnfit), ...phrases.filter((it) => sentence.includes(` ${it} `))];
  };
}

import { filesIn, readRows } from './data.js';

/** A country's code, written in regional indicators, is its flag. */
const flagOf = (code) =>
  String.fromCodePoint(...Array.from(code, (letter) => 0x1f1a5 + letter.charCodeAt(0)));

/** What is the same about a word in every language, by its key. */
export const concepts = new Map(
  filesIn('concepts').flatMap((file) => {
    const category = file.replace(/\.tsv$/, '');
    return readRows('concepts', file).map(([key, known, emoji, namedBy]) => {
      const picture = category === 'countries' ? flagOf(key) : emoji;
      return [key, { key, category, known: Number(known), picture, namedBy }];
    });
  }),
);

/** The most letters that a word of level 1, and of level 2, may have. */
const SHORT = 6;
const MIDDLING = 10;

/** A word is as hard as the harder of two things: knowing what it means, and reading it. */
export function levelOf(key, word) {
  const letters = word.match(/\p{L}/gu).length;
  const isShort = letters <= SHORT && /^[\p{L}\p{M}]+$/u.test(word);
  // A frozen daily may outlive its concept.
  return Math.max(concepts.get(key)?.known ?? 3, isShort ? 1 : letters <= MIDDLING ? 2 : 3);
}

const GAP = '____';
/** A word this long is still given away inside a longer one, as in "islands". */
const TELLING_LENGTH = 4;

/** Takes a word out of its own clue, whatever its case or the shape of its apostrophes. */
export function maskWord(clue: string, word: string): string {
  const pattern = word
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replace(/[iıIİ]/g, '[iıIİ]');
  const letter = '[\\p{L}\\p{M}]';
  // Japanese and Thai put no spaces between words, and Korean joins its endings on.
  const runsOn = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u.test(word);
  const before = runsOn ? '' : `(?<!${letter})`;
  const after = runsOn || word.length >= TELLING_LENGTH ? '' : `(?=s?(?!${letter}))`;
  return clue.replace(new RegExp(before + pattern + after, 'giu'), GAP);
}

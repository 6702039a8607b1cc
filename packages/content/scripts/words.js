import { filesIn, readRows } from './data.js';

/** One language's categories, as rows of key, word and clue. */
export function compileWords(tag) {
  return Object.fromEntries(
    filesIn(tag, 'words').map((file) => [
      `words/${file.replace(/\.tsv$/, '')}`,
      readRows(tag, 'words', file),
    ]),
  );
}

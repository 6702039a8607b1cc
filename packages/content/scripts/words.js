import { concepts, levelOf } from './concepts.js';
import { filesIn, hasLists, readRows } from './data.js';
import { nameCategories } from './named-words.js';
import { englishPool } from './pool.js';

/** The tables of a folder by name, in order. A row with a cell too few or too many stops the build. */
function readTables(tag, folder, columns, optional) {
  const files = filesIn(tag, folder).filter((file) => file.endsWith('.tsv'));
  return files.map((file) => {
    const rows = readRows(tag, folder, file);
    const most = columns.length + (optional ? 1 : 0);
    const broken = rows.find(
      (row) => row.length < columns.length || row.length > most || row.includes(''),
    );
    if (broken) {
      const needs = `needs ${columns.join(', ')}, with a tab between them`;
      throw new Error(`data/${tag}/${folder}/${file}: “${broken.join(' ')}” ${needs}.`);
    }
    return [file.replace(/\.tsv$/, ''), rows];
  });
}

/** Pairs of a category and its rows. */
export const readCategories = (tag) =>
  hasLists(tag) ? readTables(tag, 'words', ['key', 'word', 'clue']) : nameCategories(tag);

/** The daily schedules, oldest first. Each file is named after the date that it starts on. */
export function readSchedules(tag) {
  const tables = readTables(tag, 'daily', ['category', 'key', 'word'], 'clue');
  return tables.map(([start, puzzles]) => ({ start, puzzles }));
}

/** A word as it is shipped. src/entry.ts reads it. */
const rowOf = ([key, word, hint = '']) => [
  key,
  word,
  levelOf(key, word),
  concepts.get(key)?.picture ?? '',
  hint,
];

/** English has a general pool. Any other language pools the single words of its categories. */
function poolOf(tag, ownWords) {
  if (tag === 'en') return englishPool(ownWords);
  return [...new Set(ownWords.filter((word) => /^[\p{L}\p{M}]+$/u.test(word)))].sort();
}

/** One language's categories, pool and daily schedules. */
export function compileWords(tag) {
  const categories = readCategories(tag);
  const ownWords = categories.flatMap(([, rows]) => rows.map(([, word]) => word));
  return {
    ...Object.fromEntries(categories.map(([name, rows]) => [`words/${name}`, rows.map(rowOf)])),
    pool: poolOf(tag, ownWords).join(' '),
    daily: readSchedules(tag).map(({ start, puzzles }) => ({
      start,
      puzzles: puzzles.map(([category, ...row]) => [category, ...rowOf(row)]),
    })),
  };
}

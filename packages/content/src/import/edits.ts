import type { ListReading, ListSource } from '@parlour/core';
import { MAX_CLUE } from './limits.ts';
import { oneLine } from './report.ts';
import type { AddEntry } from './word-list.ts';

/** Nobody mends a longer list row by row. */
const MAX_EDITABLE = 200;

type Rows = NonNullable<ListReading['rows']>;

/**
 * Puts a person's edits between the file and the list, so that a mended word is judged as any other
 * is. A row is known by its line and its text, so an edit never lands on another column's word.
 */
export function withEdits(
  add: AddEntry,
  { edits = {} }: ListSource,
): { add: AddEntry; rows: (skipped: ListReading['skipped']) => Rows } {
  const rows: (Rows[number] & { line: number })[] = [];
  return {
    add(line, word, clue) {
      if (rows.length >= MAX_EDITABLE) {
        add(line, word, clue);
        return;
      }
      const id = `${line}:${oneLine(word)}`;
      const twins = rows.filter((row) => row.id.startsWith(`${id}:`)).length;
      const key = `${id}:${twins}`;
      const row = { word, clue, isIncluded: true, ...edits[key] };
      rows.push({
        ...row,
        id: key,
        line,
        word: oneLine(row.word),
        clue: oneLine(row.clue, MAX_CLUE),
      });
      if (row.isIncluded) add(line, row.word.trim(), row.clue.trim());
    },
    rows: (skipped) =>
      rows.map(({ line, ...row }) => ({
        ...row,
        problem: skipped.find((skip) => skip.line === line && skip.text === row.word)?.reason,
      })),
  };
}

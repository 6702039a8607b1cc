// The book by weeks. Groups have different lists, so a column for each assignment would be mostly empty.
import { addDays, weekday } from '../../../base/date.ts';
import { msg, verbatim } from '../../../base/message.ts';
import type { Block } from '../../../shell/blocks.ts';
import { percentOf, type Book } from '../../book/book.ts';
import type { SetWork } from '../../class/class.ts';
import type { DayName } from '../../days.ts';
import { inRow } from '../../titles.ts';
import { markInWords, percentInWords, shownMark } from './wording.ts';

const mondayOf = (date: string): string => addDays(date, -weekday(date));

/** Work that is set at a weekend, and due after it, is the coming week's. */
function weekOf({ date, due = date }: SetWork): string {
  const coming = mondayOf(addDays(date, 2));
  return due >= coming ? coming : mondayOf(date);
}

/** Each week that has work, with the places of that work in the book. The latest comes first. */
export function weeksOf({ work }: Book): (readonly [monday: string, places: number[]])[] {
  const weeks = new Map<string, number[]>();
  for (const [at, one] of work.entries()) {
    const monday = weekOf(one);
    weeks.set(monday, [...(weeks.get(monday) ?? []), at]);
  }
  return [...weeks].sort(([a], [b]) => (a < b ? 1 : -1));
}

export function bookTable(
  book: Book,
  shown: ReturnType<typeof weeksOf>,
  { day, isWide }: { readonly day: DayName; readonly isWide: boolean },
): Block {
  const weeks = shown.map(([monday]) => day(monday));
  const rows = book.rows.map(({ pupil: { id, name, label, picture, group }, marks }) => ({
    ...{ choice: `pupil:${id}`, name: isWide ? name : label, picture, group },
    percent: percentOf(marks),
    weeks: shown.map(([, places]) => places.flatMap((at) => marks[at] ?? []).map(shownMark)),
  }));
  if (isWide) return { kind: 'book', weeks, rows };
  return {
    kind: 'table',
    head: [msg('grid.pupil'), msg('book.year'), ...weeks.map(verbatim)],
    rows: rows.map((row) => [
      verbatim(row.name),
      verbatim(percentInWords(row.percent)),
      ...row.weeks.map((marks) => {
        const [first = verbatim('–'), ...others] = marks.map(markInWords);
        return inRow(first, ...others);
      }),
    ]),
  };
}

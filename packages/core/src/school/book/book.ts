// The class book: every pupil against every assignment.
import type { Journal } from '../../storage/journal.ts';
import { audienceOf, type Pupil, type SchoolClass, type SetWork } from '../class/class.ts';
import { wordsOf } from './grid.ts';
import { marksOf } from './marks.ts';

export interface Mark {
  readonly work: SetWork;
  readonly status: 'not-started' | 'started' | 'done';
  /** It is not done, and the day that it was due has passed. */
  readonly isMissing: boolean;
  readonly right: number;
  readonly tried: number;
  readonly total: number;
}

interface BookRow {
  readonly pupil: Pupil;
  /** For each of the book's assignments, or nothing where it was not theirs. */
  readonly marks: readonly (Mark | undefined)[];
}

export interface Book {
  /** Those that have opened, the earliest first. */
  readonly work: readonly SetWork[];
  readonly rows: readonly BookRow[];
}

export async function openBook(
  journal: Journal,
  schoolClass: SchoolClass,
  today: string,
): Promise<Book> {
  const marks = await marksOf(journal, schoolClass);
  const opened = schoolClass.work.filter(({ id, date }) => date <= today || marks.has(id));
  const columns = opened.map((work) => {
    const { pupils = [], right = [], tried = [] } = marks.get(work.id) ?? {};
    const [isFor, total] = [audienceOf(work), wordsOf(work).length];
    const isOverdue = work.due !== undefined && work.due < today;
    return (pupil: Pupil): Mark | undefined => {
      const at = pupils.indexOf(pupil.id);
      if (at < 0 && !isFor(pupil)) return undefined;
      const status = at < 0 ? 'not-started' : tried[at] === total ? 'done' : 'started';
      const isMissing = isOverdue && status !== 'done';
      return { work, status, isMissing, right: right[at] ?? 0, tried: tried[at] ?? 0, total };
    };
  });
  const rows = schoolClass.pupils.map((pupil) => ({
    pupil,
    marks: columns.map((markOf) => markOf(pupil)),
  }));
  return { work: opened, rows };
}

/** The share of their words that some marks have right, from 0 to 100. */
export function percentOf(marks: readonly (Mark | undefined)[]): number | undefined {
  const sum = (part: 'right' | 'tried'): number =>
    marks.reduce((total, mark) => total + (mark?.[part] ?? 0), 0);
  return sum('tried') > 0 ? Math.round((100 * sum('right')) / sum('tried')) : undefined;
}

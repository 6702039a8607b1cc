// Names and groups, from a register as it is typed or as a school's system exports it. Nothing else
// in the file, such as a date of birth, is kept.
import { refuse, type ListSource, type Refusal, type Register } from '@parlour/core';
import { Unreadable } from '../limits.ts';
import { textOf, type Row } from '../sheet.ts';
import { isReportText, namesPupils } from './headings.ts';
import { tidy, type Pupil } from './names.ts';
import { rowsIn } from './rows.ts';
import { underHeader } from './under-header.ts';
import { asNotes, belowTitles, byContents } from './without-header.ts';

const TITLE_ROWS = 12;
const MOST_ROWS = 5000;

function headerIn(top: readonly Row[]): Row | undefined {
  const scores = top.map(({ cells }) => cells.filter(namesPupils).length * cells.length);
  // Google Classroom's sheet of marks has no headings, and its names begin under this row.
  const average = top.find(({ cells }) => /^class average$/i.test(cells[0] ?? ''));
  const implied = average && { ...average, cells: ['Surname', 'Forename'] };
  return top[scores.indexOf(Math.max(1, ...scores))] ?? implied;
}

function registerOf(given: readonly Row[]): Register {
  const all = given
    .map((row) => ({ ...row, cells: row.cells.map(tidy) }))
    .filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
  const header = headerIn(all.slice(0, TITLE_ROWS));
  const below = all.filter(({ line }) => line > (header?.line ?? 0));
  const kept = below.filter(({ cells }) => !isReportText(cells.find(Boolean) ?? ''));
  const { rows, top } = header ? { rows: kept } : belowTitles(kept);
  const read = header ? underHeader(header) : (asNotes(rows) ?? byContents(rows));
  const found = new Map<Row, Pupil[]>(rows.map((row) => [row, read(row)]));
  const isLeftOut = (row: Row): boolean =>
    !found.get(row)?.length && !textOf(row).endsWith(':') && textOf(row) !== header?.text;
  const isTitle = top !== undefined && !found.has(top);
  const name = isTitle ? top.cells.find(Boolean) : top && found.get(top)?.[0]?.name;
  return {
    pupils: [...found.values()].flat(),
    skipped: below
      .filter((row) => isLeftOut(row) && !(name && row === top))
      .map(({ line }) => line),
    ...(name && { top: { name, isTitle } }),
  };
}

export async function readRegister(source: ListSource): Promise<Register | Refusal> {
  try {
    const { rows, isGuessed } = await rowsIn(source);
    if (rows.length > MOST_ROWS) return refuse('classes', 'long-register', { limit: MOST_ROWS });
    const register = { ...registerOf(rows), ...(isGuessed && { isGuessed }) };
    return register.pupils.length > 0 ? register : refuse('classes', 'no-pupils');
  } catch (error) {
    if (error instanceof Unreadable) return error.refusal;
    throw error;
  }
}

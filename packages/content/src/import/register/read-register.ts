// Names and groups, from a register as it is typed or as a school's system exports it. Nothing else
// in the file, such as a date of birth, is kept.
import { refuse, type ListSource, type Refusal, type Register } from '@parlour/core';
import { Unreadable } from '../limits.ts';
import { textOf, type Row } from '../sheet.ts';
import { headingOf, isPreferred, isReportText, namesGroup, type Heading } from './headings.ts';
import { rowsIn } from './rows.ts';

type Pupil = Register['pupils'][number];
type Reader = (row: Row) => Pupil[];

const TITLE_ROWS = 12;
const MOST_ROWS = 5000;

const tidy = (cell: string): string =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

/** “Smith, John” is John Smith. */
const turned = (name: string): string => name.replace(/^([^,]+), *([^,]+)$/, '$2 $1');

const pupil = (name: string, group?: string): Pupil[] =>
  name ? [{ name, ...(group && { group }) }] : [];

function underHeader(header: Row): Reader {
  const columns = header.cells
    .map((cell, at) => ({ at, heading: headingOf(cell), rank: Number(!isPreferred(cell)) }))
    .sort((a, b) => a.rank - b.rank);
  return ({ cells }) => {
    if (cells.join() === header.cells.join()) return [];
    const under = (wanted: Heading): string =>
      columns.flatMap(({ at, heading }) => (heading === wanted && cells[at]) || [])[0] ?? '';
    const [first, whole] = [under('known-as') || under('first'), turned(under('whole'))];
    const [last, group] = [under('last'), under('group')];
    if (first && last) return pupil(first.endsWith(` ${last}`) ? first : `${first} ${last}`, group);
    // Beside “Vorname” a “Name” is the surname, and beside “Apellidos” a “Nombre” is the first name.
    const isWhole = ` ${whole} `.includes(` ${under('first') || first || last} `);
    const unquoted = header.cells.length === 1 && turned(cells.filter(Boolean).join(', '));
    const name = isWhole ? whole : [first, whole, last].filter(Boolean).join(' ');
    return pupil(unquoted || name, group);
  };
}

/** With no header, a column is known by what it holds. */
function byContents(rows: readonly Row[]): Reader {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) => ({
    at,
    cells: rows.map(({ cells }) => cells[at] ?? '').filter(Boolean),
  })).filter(({ cells }) => cells.length > 0);
  const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|\d{4}|\d[/.-]/.test(cell);
  const isSex = (cell: string): boolean => /^(?:[mfw]|male|female|boy|girl)$/i.test(cell);
  const worded = columns.filter(({ cells }) => cells.some(isName) && !cells.every(isSex));
  const [first = columns[0], ...others] = worded;
  const groups = others.filter(
    ({ cells }) => cells.every(namesGroup) || new Set(cells).size <= cells.length / 2,
  );
  const second = others.find((column) => !groups.includes(column));
  const group = groups.find(({ cells }) => new Set(cells).size > 1) ?? groups[0];
  return ({ cells, text = '' }) => {
    const [one, other, set] = [first, second, group].map((column) => column && cells[column.at]);
    const isTurned = second && text.includes(`${one}, ${other}`);
    const parts = (isTurned ? [other, one] : [turned(one ?? ''), other]).filter(Boolean);
    return pupil(parts.join(' '), set);
  };
}

/** Names on one line, or under headings such as “Red:” or “Red: Ana, Ben”. */
function asNotes(rows: readonly Row[]): Reader | undefined {
  const HEADED = /^([^:,;\t]+):(.*)$/;
  const after = rows.flatMap(({ text = '' }) => HEADED.exec(text)?.[2] ?? []);
  const isHeaded = after.some((rest) => rest.trim() === '' || rest.includes(','));
  const [only] = rows.length === 1 ? rows : [];
  const isLine = /[,;،、]/.test(only?.text ?? '') && !only?.cells.some(namesGroup);
  if (!isHeaded && (!isLine || /["\t]/.test(only?.text ?? ''))) return undefined;
  let group: string | undefined;
  return ({ text = '' }) => {
    const [, heading, names = text] = HEADED.exec(text) ?? [];
    group = heading === undefined ? group : tidy(heading);
    return names.split(/[,;،、]/).flatMap((name) => pupil(tidy(name), group));
  };
}

function registerOf(given: readonly Row[]): Register {
  const all = given
    .map((row) => ({ ...row, cells: row.cells.map(tidy) }))
    .filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
  const headings = all
    .slice(0, TITLE_ROWS)
    .map(
      ({ cells }) =>
        cells.map(headingOf).filter((one) => one && one !== 'group').length * cells.length,
    );
  const header = all[headings.indexOf(Math.max(1, ...headings))];
  const below = all.filter(({ line }) => line > (header?.line ?? 0));
  const rows = below.filter(({ cells }) => !isReportText(cells.find(Boolean) ?? ''));
  const read = header ? underHeader(header) : (asNotes(rows) ?? byContents(rows));
  const found = new Map<Row, Pupil[]>(rows.map((row) => [row, read(row)]));
  const isLeftOut = (row: Row): boolean =>
    !found.get(row)?.length && !textOf(row).endsWith(':') && textOf(row) !== header?.text;
  return {
    pupils: [...found.values()].flat(),
    skipped: below.filter(isLeftOut).map(({ line }) => line),
  };
}

export async function readRegister(source: ListSource): Promise<Register | Refusal> {
  try {
    const rows = await rowsIn(source);
    if (rows.length > MOST_ROWS) return refuse('classes', 'long-register', { limit: MOST_ROWS });
    const register = registerOf(rows);
    return register.pupils.length > 0 ? register : refuse('classes', 'no-pupils');
  } catch (error) {
    if (error instanceof Unreadable) return error.refusal;
    throw error;
  }
}

// A register that has no headings.
import type { Row } from '../sheet.ts';
import { namesGroup, readsAsTitle } from './headings.ts';
import { pupil, tidy, turned, type Reader } from './names.ts';

/** With no header, a column is known by what it holds. */
export function byContents(rows: readonly Row[]): Reader {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) => ({
    at,
    cells: rows.map(({ cells }) => cells[at] ?? '').filter(Boolean),
  })).filter(({ cells }) => cells.length > 0);
  const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|\d{4}|\d[/.-]/.test(cell);
  const isSex = (cell: string): boolean => /^(?:[mfw]|male|female|boy|girl)$/i.test(cell);
  const worded = columns.filter(({ cells }) => cells.some(isName) && !cells.every(isSex));
  const first = worded.find(({ cells }) => !cells.every(namesGroup)) ?? worded[0] ?? columns[0];
  const others = worded.filter((column) => column !== first);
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
export function asNotes(rows: readonly Row[]): Reader | undefined {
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

const isLone = ({ cells }: Row): boolean => cells.filter(Boolean).length === 1;
const headsGroup = ({ text = '' }: Row): boolean => /:(?:\s*$|.*,)/.test(text);
const firstCell = ({ cells }: Row): string => cells.find(Boolean) ?? '';

/** How many lines at the top are titles by their words, which no line further down has. */
function wordedTitles(rows: readonly Row[]): number {
  const isTitle = (row: Row): boolean => !headsGroup(row) && readsAsTitle(firstCell(row));
  const start = rows.findIndex((row) => !isTitle(row));
  return start > 0 && !rows.slice(start).some(isTitle) ? start : 0;
}

/**
 * The rows under any titles, which are known by their words, or as lone cells over a wider table.
 * `top` is a lone first cell that could be read the other way: as a pupil with no group, or as a title.
 */
export function belowTitles(all: readonly Row[]): { rows: readonly Row[]; top?: Row } {
  const rows = all.slice(wordedTitles(all));
  const start = rows.findIndex((row) => !isLone(row));
  const [first, title, table] = [rows[0], rows[start - 1], rows.slice(start)];
  if (title && !headsGroup(title) && table.length > start && !table.some(isLone)) {
    if ((table[0]?.line ?? 0) > title.line + 1) return { rows: table };
    if (start === 1 && table.length > 2) return { rows: table, top: title };
  }
  const isInDoubt = first && rows.length > 1 && isLone(first) && !asNotes(rows);
  return { rows, top: isInDoubt ? first : undefined };
}

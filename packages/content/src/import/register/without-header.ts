// A register that has no headings.
import type { Row } from '../sheet.ts';
import { namesGroup } from './headings.ts';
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

/** The last line of any titles: a few lone cells, set apart from a table that is wider all the way down. */
export function titlesEnd(rows: readonly Row[]): number {
  const isLone = ({ cells }: Row): boolean => cells.filter(Boolean).length === 1;
  const start = rows.findIndex((row) => !isLone(row));
  const [title, table] = [rows[start - 1], rows.slice(start)];
  const isApart = title && (table[0]?.line ?? 0) > title.line + 1 && !title.text?.endsWith(':');
  return isApart && table.length > start && !table.some(isLone) ? title.line : 0;
}

// A register whose columns have headings.
import type { Row } from '../sheet.ts';
import { headingOf, isGrownUp, isSurnameFirst, rankOf, type Heading } from './headings.ts';
import { pupil, turned, withComma, type Reader } from './names.ts';

function nameFrom(under: (wanted: Heading) => string): string {
  const [knownAs, last, whole] = [under('known-as'), under('last'), under('whole')];
  const first = knownAs || under('first');
  if (first && last) return first.endsWith(` ${last}`) ? first : `${first} ${last}`;
  // Beside “Vorname” a “Name” is the surname, and beside “Apellidos” a “Nombre” is the first name.
  if (` ${turned(whole)} `.includes(` ${under('first') || first || last} `)) return turned(whole);
  const surname =
    knownAs && !under('first') && (/^([^,]+),/.exec(whole) ?? / (.+)/.exec(whole))?.[1];
  if (surname) return knownAs.endsWith(` ${surname}`) ? knownAs : `${knownAs} ${surname}`;
  return [first, turned(whole), last].filter(Boolean).join(' ');
}

export function underHeader(header: Row): Reader {
  const columns = header.cells
    .map((cell, at) => ({ at, cell, heading: headingOf(cell) }))
    .sort((a, b) => rankOf(a.cell) - rankOf(b.cell));
  const seen = new Set<string>();
  return ({ cells }) => {
    if (cells.join() === header.cells.join()) return [];
    function under(wanted: Heading): string {
      const column = columns.find(({ at, heading }) => heading === wanted && cells[at]);
      const text = (column && cells[column.at]) ?? '';
      return column && isSurnameFirst(column.cell) ? withComma(text) : text;
    }
    const isUnquoted = header.cells.length === 1 && cells.length > 1;
    const name = isUnquoted ? turned(cells.filter(Boolean).join(', ')) : nameFrom(under);
    // An export has a row for each of a child's contacts or lessons.
    const id = under('id') && `${under('id')} ${name}`;
    if (isGrownUp(under('role')) || seen.has(id)) return [];
    if (id) seen.add(id);
    return pupil(name, under('group'));
  };
}

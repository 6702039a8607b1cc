import { MAX_LIST_BYTES, type ListReading, type ListSource } from '@parlour/core';
import { MAX_CELLS, MAX_ROWS, tooBig, tooMany, Unreadable } from '../limits.ts';
import type { Pace } from '../pace.ts';
import { oneLine, type Report } from '../report.ts';
import { findSection } from '../sections.ts';
import { textOf, type Row, type Sheet } from '../sheet.ts';
import { isNumbered, namesWords } from '../table/vocabulary.ts';
import { otherZip } from './kind.ts';
import { dateOf, dateStyles } from './xlsx-dates.ts';
import { walkXml } from './xml.ts';
import { listZip, unpack } from './zip.ts';

const PARTS =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/i;
const SHEETS_NAMED = 10;

/** Rich text has a `<t>` for each run. One inside `<rPh>` only tells how a word is said. */
const isText = (path: readonly string[]): boolean => path.at(-1) === 't' && path.at(-2) !== 'rPh';

const isTrue = (flag = ''): boolean => flag === '1' || flag === 'true';

const unescape = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Counts from 0: the column of `AB7` is 27. */
function columnOf(reference: string): number {
  let column = 0;
  for (const letter of /^[A-Z]{0,3}/.exec(reference)?.[0] ?? '')
    column = column * 26 + letter.charCodeAt(0) - 64;
  return column - 1;
}

async function attributesOf(
  element: string,
  xml: string,
  pace: Pace,
): Promise<Readonly<Record<string, string>>[]> {
  const found: Readonly<Record<string, string>>[] = [];
  await walkXml(
    xml,
    { open: (path, attributes) => path.at(-1) === element && found.push(attributes) },
    pace,
  );
  return found;
}

async function sharedStrings(xml: string, pace: Pace): Promise<string[]> {
  const strings: string[] = [];
  let string = '';
  await walkXml(
    xml,
    {
      text(path, text) {
        if (isText(path)) string += text;
      },
      close(path) {
        if (path.at(-1) !== 'si') return;
        strings.push(unescape(string));
        string = '';
      },
    },
    pace,
  );
  return strings;
}

/** What every sheet of a workbook shares. */
interface Book {
  readonly strings: readonly string[];
  readonly isDateStyle: readonly boolean[];
  readonly countsFrom1904: boolean;
  readonly room: { cells: number; text: number };
}

interface Worksheet {
  readonly rows: (Row & { isHidden: boolean })[];
  /** The first cell of each kind that does not hold what was typed into it. */
  readonly odd: Map<'error-cell' | 'date-cell', { line: number; text: string }>;
}

async function readRows(xml: string, book: Book, pace: Pace): Promise<Worksheet> {
  const { strings, room } = book;
  const { rows, odd }: Worksheet = { rows: [], odd: new Map() };
  let cells: string[] = [];
  let [line, column, type, style, value, isHidden] = [0, 0, '', 0, '', false];

  function note(kind: 'error-cell' | 'date-cell', text: string): void {
    if (!odd.has(kind) && !isHidden) odd.set(kind, { line, text: oneLine(text) });
  }

  function endCell(): void {
    if (type === 'e') {
      note('error-cell', value);
      return;
    }
    let cell = type === 's' ? strings[Number(value)] : unescape(value);
    if (cell === undefined) throw new Unreadable('damaged');
    // Excel turns the words "true" and "false" into 1 and 0.
    if (type === 'b') cell = value === '1' ? 'TRUE' : 'FALSE';
    const isDate = /^n?$/.test(type) && book.isDateStyle[style];
    if (isDate) note('date-cell', (cell = dateOf(value, book.countsFrom1904) ?? cell));
    // One long shared string, used in every cell, is a bomb too.
    if ((room.text -= cell.length) < 0) throw tooBig();
    if ((room.cells -= Math.max(1, column - cells.length)) < 0) throw tooMany();
    if (!cell.trim()) return;
    while (cells.length < column) cells.push('');
    cells[column] = cell;
  }

  await walkXml(
    xml,
    {
      open(path, { r = '', t = '', s = '', hidden = '' }) {
        const name = path.at(-1);
        if (name === 'row') {
          [line, column, cells] = [/^[1-9]\d{0,8}$/.test(r) ? Number(r) : line + 1, -1, []];
          isHidden = isTrue(hidden);
        } else if (name === 'c')
          [column, type, style, value] = [
            columnOf(r) < 0 ? column + 1 : columnOf(r),
            t,
            Number(s),
            '',
          ];
      },
      text(path, text) {
        if (path.at(-1) === 'v' || isText(path)) value += text;
      },
      close(path) {
        const name = path.at(-1);
        if (name === 'c' && value) endCell();
        if (name !== 'row' || cells.length === 0) return;
        const afterBlank = line > (rows.at(-1)?.line ?? line) + 1;
        if (rows.push({ line, cells, afterBlank, isHidden }) > MAX_ROWS) throw tooMany();
      },
    },
    pace,
  );
  return { rows, odd };
}

/**
 * Reads one sheet of a workbook: the `wanted` one, the first with a heading such as "word", or the first.
 * Sheets such as “Week 1” and “Week 2” are sections, and all of those come too.
 */
export async function readXlsx(
  bytes: Uint8Array,
  { sheet: wanted, section }: ListSource,
  report: Report,
  pace: Pace,
  isHeading: (cell: string) => boolean = namesWords,
): Promise<{ sheet: Sheet; sheets?: ListReading['sheets']; weeks?: Sheet[] }> {
  const sizes = listZip(bytes);
  if (!sizes.has('xl/workbook.xml')) throw otherZip([...sizes.keys()], bytes);
  if ([...sizes.values()].reduce((a, b) => a + b) > MAX_LIST_BYTES) throw tooBig();

  pace.stage(0.1);
  const files = await unpack(bytes, PARTS, pace);
  if ([...sizes.keys()].some((name) => PARTS.test(name) && !files.has(name)))
    throw new Unreadable('damaged');
  const parts = new Map([...files].map(([name, xml]) => [name.toLowerCase(), xml]));
  const part = (name: string): string => parts.get(`xl/${name.toLowerCase()}`) ?? '';
  const links = await attributesOf('Relationship', part('_rels/workbook.xml.rels'), pace);
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target?.replace(/^\/?xl\//, '')]));
  const tabs = await attributesOf('sheet', part('workbook.xml'), pace);
  pace.stage(0.25);
  const [settings] = await attributesOf('workbookPr', part('workbook.xml'), pace);
  const book: Book = {
    strings: await sharedStrings(part('sharedStrings.xml'), pace),
    isDateStyle: await dateStyles(part('styles.xml'), pace),
    countsFrom1904: isTrue(settings?.date1904),
    room: { cells: MAX_CELLS, text: MAX_LIST_BYTES },
  };

  pace.stage(0.6);
  const sheets: (Worksheet & { name: string; hidden: boolean })[] = [];
  for (const [at, tab] of tabs.entries()) {
    const id = Object.entries(tab).find(([name]) => name.endsWith(':id'))?.[1];
    const target = targets.get(id) ?? `worksheets/sheet${at + 1}.xml`;
    const { rows, odd } = await readRows(part(target), book, pace);
    // Each part is read once, however many tabs point to it.
    parts.delete(`xl/${target.toLowerCase()}`);
    if (rows.length > 0)
      sheets.push({
        name: oneLine(tab.name ?? ''),
        hidden: /hidden/i.test(tab.state ?? ''),
        rows,
        odd,
      });
  }

  const shown = sheets.filter(({ hidden }) => !hidden);
  const headed = shown.find(({ rows }) =>
    rows.slice(0, 5).some(({ cells }) => cells.some(isHeading)),
  );
  const offered = sheets.map(({ name }) => name);
  const named = sheets.find(
    ({ name }) => name.toLowerCase() === oneLine(wanted ?? '').toLowerCase(),
  );
  const usual = headed ?? shown[0] ?? sheets[0];
  const numbered = shown.filter(({ name }) => isNumbered(name));
  const weeks = wanted === undefined && numbered.length > 1 ? numbered : [];
  const week =
    section &&
    weeks.length > 0 &&
    findSection(
      weeks.map(({ name }) => name),
      section,
    );
  const chosen = wanted === undefined ? (weeks.find(({ name }) => name === week) ?? usual) : named;
  if (!chosen) {
    const values = { sheet: wanted ?? '', others: offered.slice(0, SHEETS_NAMED) };
    throw sheets.length > 0 ? new Unreadable('no-sheet', values) : new Unreadable('empty');
  }
  const others = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name);
  const isWeek = weeks.includes(chosen);
  if (wanted === undefined && others.length > 0 && !(isWeek && section !== undefined))
    report.doubt('sheets', { sheet: chosen.name, others: others.slice(0, SHEETS_NAMED) });
  for (const [kind, cell] of chosen.odd) report.doubt(kind, cell);
  for (const row of chosen.rows) if (row.isHidden) report.skip(row.line, textOf(row), 'hidden');
  const sheetOf = ({ name, rows }: typeof chosen): Sheet => ({
    rows: rows.filter(({ isHidden }) => !isHidden),
    form: 'table',
    section: isWeek ? name : undefined,
  });
  return {
    sheet: sheetOf(chosen),
    weeks: isWeek ? weeks.map(sheetOf) : undefined,
    sheets: others.length > 0 ? { offered, chosen: chosen.name } : undefined,
  };
}

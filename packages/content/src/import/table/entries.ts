import { countWords, hasLetters, isCapitalised, shareOf } from '../letters.ts';
import type { Pace } from '../pace.ts';
import { oneLine, type Report } from '../report.ts';
import { textOf, type Row, type Sheet } from '../sheet.ts';
import { splitAtDash } from '../text/separator.ts';
import { isPlainWord } from '../word.ts';
import type { AddEntry } from '../word-list.ts';
import { readCell } from './cell.ts';
import { findLayout, type Layout } from './columns.ts';
import { reshape } from './reshape.ts';
import { isMarked, isTitleRow, readTop, SAMPLE_ROWS, textCells } from './top.ts';

type Columns = Extract<Layout, { kind: 'columns' }>;

/** Such as "Please learn these by Friday." at the foot of a list. */
function isSentence({ cells, marked }: Row): boolean {
  const text = cells[0] ?? '';
  return (
    cells.length === 1 &&
    !marked &&
    /[.!]$/.test(text) &&
    countWords(text) > 4 &&
    splitAtDash(text).length === 1
  );
}

/** Puts a clue back together that its own commas, typed without quotes, have cut up. */
function rejoin(
  cells: readonly string[],
  { pairs, width }: Columns,
  comma: string,
): readonly string[] {
  const { word = 0, clue } = pairs[0] ?? {};
  const extra = cells.length - width;
  if (extra <= 0 || clue === undefined || pairs.length > 1) return cells;
  if (clue < word || clue < width - 1 ? !cells[clue + 1]?.startsWith(' ') : false) return cells;
  const pieces = cells.slice(clue, clue + extra + 1).filter((cell) => cell.trim());
  return [...cells.slice(0, clue), pieces.join(comma), ...cells.slice(clue + extra + 1)];
}

/** Tells the headings further down: a title, the header again, or a line unlike all around it. */
function headingTest(
  sample: readonly Row[],
  header: Row | undefined,
  wordAt: number,
): (row: Row, next?: Row) => boolean {
  const marked = shareOf(sample, isMarked) >= 0.6;
  const clued = shareOf(sample, (row) => textCells(row).length > 1) >= 0.6;
  const spaced = shareOf(sample, (row) => row.afterBlank === true) >= 0.5;
  const lowerCase = shareOf(sample, (row) => isCapitalised(textOf(row))) < 0.4;
  const again = header && textCells(header).join();
  return (row, next) => {
    const [first = ''] = row.cells;
    if (row.underlined && row.afterBlank) return true;
    if (again && first === header.cells[0] && textCells(row).join() === again) return true;
    if (isPlainWord(row.cells[wordAt] ?? '') && !row.afterBlank) return false;
    if (isTitleRow(row, false)) return true;
    if (!row.afterBlank || spaced || !next || isMarked(row) || textCells(row).length !== 1)
      return false;
    if (marked) return isMarked(next);
    return (
      clued &&
      lowerCase &&
      isCapitalised(textOf(row)) &&
      !textOf(row).includes(' - ') &&
      textCells(next).length > 1
    );
  };
}

/** Finds the words and clues in rows of cells, and hands each to `add`. */
export async function readEntries(
  sheet: Sheet,
  add: AddEntry,
  report: Report,
  pace: Pace,
): Promise<void> {
  const isCards = sheet.form === 'cards' || sheet.form === 'deck';
  const { start, header } =
    sheet.form === 'cards' ? { start: 0, header: undefined } : readTop(sheet, report);
  const body = sheet.rows.slice(start);
  const rows = isCards || header ? body : reshape(body, report);
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !isTitleRow(row, false));
  const layout = findLayout(sample, header, sheet, report);
  const isHeading = isCards
    ? () => false
    : headingTest(sample, header, layout.kind === 'columns' ? (layout.pairs[0]?.word ?? 0) : 0);
  const ofWords = !isCards && shareOf(sample, isSentence) <= 0.25;
  let leftOut = false;

  function noteLeftOut(
    line: number,
    cells: readonly string[],
    isRead: (at: number) => boolean,
    from: number,
  ): void {
    // Numbers in front of the words only count them.
    const cell = cells.find(
      (it, at) =>
        !isRead(at) &&
        (at > from ? it.trim() : hasLetters(it) && !/^\s*\w{1,4}[.)]\s*$|^o$/.test(it)),
    );
    if (cell === undefined) return;
    leftOut = true;
    report.doubt('left-out', { line, text: oneLine(cell) });
  }

  function readColumns(row: Row, columns: Columns): void {
    const cells = sheet.comma ? rejoin(row.cells, columns, sheet.comma) : row.cells;
    const { pairs } = columns;
    if (!pairs.some(({ word }) => cells[word]?.trim())) {
      // A line with no separator at all is a word without its number or its clue.
      if (cells.length === 1 && sheet.form === 'notes')
        readCell(row.line, cells[0] ?? '', '', add, report);
      else report.skip(row.line, textOf(row), cells.some(hasLetters) ? 'no-word' : 'no-letters');
      return;
    }
    for (const pair of pairs) {
      const [word = '', clue = ''] = [cells[pair.word], cells[pair.clue ?? -1]];
      if (!word.trim()) {
        if (clue.trim()) report.skip(row.line, clue, 'no-word');
      } else if (isCards) add(row.line, word.trim(), clue.trim());
      else readCell(row.line, word, clue.trim(), add, report);
    }
    const isRead = (at: number): boolean =>
      pairs.some(({ word, clue }) => at === word || at === clue);
    if (!leftOut) noteLeftOut(row.line, cells, isRead, pairs.at(-1)?.word ?? 0);
  }

  function readSingle({ line, cells, ...row }: Row): void {
    const word = cells.findIndex(hasLetters);
    if (word < 0) return report.skip(line, textOf({ line, cells, ...row }), 'no-letters');
    // Beyond the rows that were sampled, some may have a clue after all.
    const clue = cells
      .slice(word + 1)
      .filter(hasLetters)
      .join(sheet.comma ?? ' ');
    readCell(line, cells[word] ?? '', clue.trim(), add, report);
    if (!leftOut) noteLeftOut(line, cells, (at) => hasLetters(cells[at] ?? ''), word);
  }

  for (const [at, row] of rows.entries()) {
    if (pace.due(row.cells.length)) await pace.rest(at / rows.length);
    if (isHeading(row, rows[at + 1])) report.heading(row.line, textOf(row));
    else if (ofWords && isSentence(row)) report.skip(row.line, textOf(row), 'sentence');
    else if (layout.kind === 'columns') readColumns(row, layout);
    else if (layout.kind === 'list' && row.cells.length > 1) readSingle(row);
    else {
      for (const [place, cell] of row.cells.entries()) {
        if (pace.due()) await pace.rest((at + place / row.cells.length) / rows.length);
        const numbers =
          !hasLetters(cell) && isMarked(row) && hasLetters(row.cells[place + 1] ?? '');
        // A row of words may end like a sentence.
        const last = place > 1 && place === row.cells.length - 1;
        const word = last ? cell.replace(/^([^.]{4,99})\.\s*$/, '$1') : cell;
        if (cell.trim() && !numbers) readCell(row.line, word, '', add, report);
      }
    }
  }
}

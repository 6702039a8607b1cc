// What stands above the words: titles and a header.
import { countWords, hasLetters, isCapitalised, isCapitals, isShort, shareOf } from '../letters.ts';
import { oneLine, type Report } from '../report.ts';
import { textOf, type Row, type Sheet } from '../sheet.ts';
import { splitAtDash } from '../text/separator.ts';
import { exactRoleOf, isHeader, isTitle, namesWords } from './vocabulary.ts';

export const SAMPLE_ROWS = 200;
const WIDEST = 500;
const MOST_TITLES = 12;

export const textCells = (row: Row): string[] => row.cells.slice(0, WIDEST).filter(hasLetters);
const firstText = (row: Row): string => textCells(row)[0] ?? '';

/** Whether a number or a bullet comes first, in a cell of its own or not. */
export const isMarked = (row: Row): boolean =>
  row.marked === true ||
  (row.cells.length > 1 &&
    !hasLetters(row.cells.find((cell) => cell.trim()) ?? 'x') &&
    row.cells.some(hasLetters));

export function isTitleRow(row: Row, atTop: boolean): boolean {
  // "5. Hafta" and "3. Klasse" only look like items of a numbered list.
  if (row.marked) return atTop && /^\d+\. ?(?:hafta|sınıf|ünite|klasse|woche)/i.test(textOf(row));

  // Further down, a row of several cells is a title only if it is numbered: a clue may end in a colon.
  const text = row.text ?? row.cells.slice(0, WIDEST).join('\t');
  return isTitle(text, atTop) && (atTop || textCells(row).length < 2 || /\d/.test(text));
}

/** Whether text has capitals of a kind that most of these rows lack. */
function standsOut(text: string, rows: readonly Row[]): boolean {
  const isRare = (test: (text: string) => boolean): boolean =>
    test(text) && rows.length > 0 && shareOf(rows, (row) => test(firstText(row))) < 0.4;
  return isRare(isCapitalised) || isRare(isCapitals);
}

/** A header that shows by its shape, in words that are not known. */
function looksLikeHeader(row: Row, below: readonly Row[]): boolean {
  const cells = textCells(row);
  if (cells.length < 2 || below.length < 2) return false;
  const numbered = !isMarked(row) && below.every((it) => isMarked(it) && !it.marked);
  const others = below.flatMap(textCells);
  const isRare = (test: (text: string) => boolean): boolean =>
    cells.every(test) && shareOf(others, test) < 0.1;
  return numbered || (cells.every(isShort) && (isRare(isCapitals) || isRare(isCapitalised)));
}

type Verdict = 'title' | 'likely-title' | 'likely-word' | 'word';

/** Judges a row near the top that is not a header of several columns. */
function judge(row: Row, below: readonly Row[], form: Sheet['form']): Verdict {
  if (isTitleRow(row, true)) return 'title';
  const cells = textCells(row);
  const [text = ''] = cells;
  if (below.length === 0 || cells.length === 0 || isMarked(row)) return 'word';
  if (shareOf(below, isMarked) >= 0.7 && (cells.length === 1 || below.every((it) => it.marked)))
    return 'title';

  const gap = below.slice(0, 3).findIndex((it) => it.afterBlank);
  const rest = below.slice(gap + 1);
  const apart = gap >= 0 && rest.length > 0 && shareOf(rest, (it) => it.afterBlank === true) < 0.3;
  const width = (it: Row): number => textCells(it).flatMap((cell) => splitAtDash(cell)).length;
  const narrow = shareOf(below, (it) => width(it) > width(row)) >= 0.7;
  const loud = standsOut(text, below);
  if (cells.length > 1)
    return apart && gap === 0 && loud && shareOf(below, (it) => width(it) === 1) > 0.7
      ? 'likely-title'
      : 'word';

  if (namesWords(text) || (exactRoleOf(text) === 'side' && loud)) {
    if (loud || apart || narrow || row.underlined || !isShort(text))
      return namesWords(text) ? 'title' : 'likely-title';
    // In a plain list "word" is a word, but a table is expected to begin with a header.
    const usual =
      !/^(?:answer|front|spelling|term)/i.test(text) &&
      !below.some((it) => namesWords(firstText(it)));
    if (!usual) return 'word';
    return form === 'table' || isCapitalised(text) ? 'likely-title' : 'likely-word';
  }
  if (row.underlined || (/^\*\*.*\*\*$/.test(text) && !firstText(below[0] ?? row).startsWith('**')))
    return 'title';
  if (width(row) > 1 && !(apart && gap === 0 && loud)) return 'word';
  if (!isCapitalised(text)) return 'word';
  // "Spring 2026" cannot be played, and is more likely a title than a mistake.
  if (/\d/.test(text)) {
    const alone = !below.some((it) => /\d/.test(firstText(it)));
    return alone && /^\p{L}.* \d+\b/u.test(text) ? 'likely-title' : 'word';
  }
  const long = countWords(text) > 2 && shareOf(below, (it) => isShort(firstText(it))) > 0.8;
  if (
    apart &&
    (gap === 0 ? loud || narrow || !rest.some((it) => it.afterBlank) : loud && !isShort(text))
  )
    return 'likely-title';
  if (narrow && (loud || (countWords(text) > 1 && below.length > 1))) return 'likely-title';
  const onlyCapital = below.length > 2 && !below.some((it) => isCapitalised(firstText(it)));
  return (loud && long) || onlyCapital ? 'likely-word' : 'word';
}

interface Top {
  /** The first row of words. */
  readonly start: number;
  readonly header?: Row;
}

export function readTop({ rows, form }: Sheet, report: Report): Top {
  const head = rows.slice(0, MOST_TITLES);
  const below = (at: number): Row[] =>
    rows.slice(at + 1, at + SAMPLE_ROWS).filter((row) => !isTitleRow(row, false));
  const example = (row: Row): { line: number; text: string } => ({
    line: row.line,
    text: oneLine(textOf(row)),
  });
  const upTo = (at: number, header?: Row): Top => {
    for (const row of rows.slice(0, at)) report.heading(row.line, textOf(row));
    return { start: at, header };
  };

  // Whatever stands above a header is a title, unless it has the shape of the table itself.
  const named = head.findIndex(
    (row) =>
      isHeader(row.cells) ||
      (row.underlined && textCells(row).length > 1 && /\|/.test(textOf(row))),
  );
  const header = head[named];
  const isAbove = (row: Row): boolean =>
    textCells(row).length < textCells(header ?? row).length ||
    isTitleRow(row, true) ||
    /:\s*$/.test(firstText(row));
  const isAlone = rows.length === 1 && header && !textCells(header).every(exactRoleOf);
  if (header && !isAlone && (header.afterBlank || head.slice(0, named).every(isAbove)))
    return upTo(named + 1, header);

  for (const [at, row] of head.entries()) {
    const cells = textCells(row);
    const rest = below(at);
    if (cells.length > 1 && cells.every((cell) => isTitle(cell, false)) && rest.length > 0)
      return upTo(at + 1, row);
    if (!isTitleRow(row, true) && looksLikeHeader(row, rest)) {
      report.doubt('title', example(row));
      return upTo(at + 1, row);
    }
    const verdict = judge(row, rest, form);
    if (verdict === 'likely-title') report.doubt('title', example(row));
    if (verdict === 'likely-word') report.doubt('not-title', example(row));
    if (verdict === 'word' || verdict === 'likely-word') return upTo(at);
    // Under a header of one column, even "Words" is a word.
    if (
      cells.length === 1 &&
      namesWords(firstText(row)) &&
      !rest.some((it) => textCells(it).length > 1)
    )
      return upTo(at + 1);
  }
  return upTo(head.length);
}

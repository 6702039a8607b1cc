import { hasLetters } from '../letters.ts';
import { oneLine, type Report } from '../report.ts';
import type { Row } from '../sheet.ts';
import { SAMPLE_ROWS } from './rows.ts';
import { isTitle } from './vocabulary.ts';

const hasMore = ({ cells }: Row): boolean => cells.some((cell, at) => at > 0 && hasLetters(cell));
const isLabelled = (row: Row): boolean =>
  isTitle(row.cells[0] ?? '', false) &&
  hasMore(row) &&
  !row.cells.some((cell, at) => at > 0 && /\d/.test(cell) && isTitle(cell, false));

/**
 * Empties a first column that only says "Week 1" or "Unit 2" beside the words, which would otherwise
 * make each of its rows read as a title. At most a header has anything else there.
 */
export function withoutLabels(rows: readonly Row[], report: Report): readonly Row[] {
  const wide = rows.slice(0, SAMPLE_ROWS).filter(hasMore);
  const [first, second] = wide.filter(isLabelled);
  const others = wide.filter((row) => hasLetters(row.cells[0] ?? '') && !isLabelled(row));
  const hasGaps = wide.some(({ cells }) => !cells[0]?.trim());
  if (!first || others.some((row) => row.line > first.line) || !(second ?? hasGaps)) return rows;
  report.doubt('left-out', { line: first.line, text: oneLine(first.cells[0] ?? '') });
  return rows.map((row) =>
    isLabelled(row) ? { ...row, cells: ['', ...row.cells.slice(1)], text: undefined } : row,
  );
}

// Columns as a person counts and chooses them.
import type { ColumnChoice, ListReading } from '@parlour/core';
import { Unreadable } from '../limits.ts';
import { oneLine } from '../report.ts';
import type { Row, Sheet } from '../sheet.ts';
import { columnsOf, type Layout } from './columns.ts';

const EXAMPLES = 3;
const LONGEST_LABEL = 50;

/** The bar that begins a Markdown row makes an empty cell, which nobody would count. */
const firstNumber = ({ hasBorder }: Sheet): number => (hasBorder ? 0 : 1);

export function chosenLayout(choice: ColumnChoice, rows: readonly Row[], sheet: Sheet): Layout {
  if (choice === 'all') return { kind: 'grid' };
  const [word, clue] = [
    choice.word - firstNumber(sheet),
    choice.clue && choice.clue - firstNumber(sheet),
  ];
  const missing = [choice.word, choice.clue].find(
    (number) =>
      number && !sheet.rows.some(({ cells }) => cells[number - firstNumber(sheet)]?.trim()),
  );
  if (missing) throw new Unreadable('no-column', { number: missing });
  const narrowest = Math.min(...rows.map(({ cells }) => cells.length));
  const width = Math.max(narrowest, word + 1, (clue ?? 0) + 1);
  return { kind: 'columns', pairs: [{ word, clue }], width };
}

/** The columns to choose from and those that were read, if there is more than one. */
export function describeColumns(
  rows: readonly Row[],
  header: Row | undefined,
  layout: Layout,
  sheet: Sheet,
): ListReading['columns'] {
  const numberOf = (at: number): number => at + firstNumber(sheet);
  const offered = columnsOf(rows).map(({ at, cells }) => {
    const examples = cells.slice(0, EXAMPLES).join(', ');
    const heading = header?.cells[at]?.trim();
    return {
      number: numberOf(at),
      label: oneLine(heading ? `${heading}: ${examples}` : examples, LONGEST_LABEL),
    };
  });
  if (offered.length < 2) return undefined;
  const [pair] = layout.kind === 'columns' ? layout.pairs : [];
  const clue = pair?.clue === undefined ? undefined : numberOf(pair.clue);
  return { offered, chosen: pair ? { word: numberOf(pair.word), clue } : 'all' };
}

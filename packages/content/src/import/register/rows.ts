// A register's file, as rows of cells.
import { MAX_REGISTER_BYTES, type ListSource } from '@parlour/core';
import { decodeList } from '../files/encodings.ts';
import { isZip, kindOfText, refuseBinary, refuseOtherFiles } from '../files/kind.ts';
import { Unreadable } from '../limits.ts';
import { paceFor } from '../pace.ts';
import { newReport } from '../report.ts';
import type { Row } from '../sheet.ts';
import { readCells } from '../text/cells.ts';
import { findSeparator, splitAligned, splitAtDash } from '../text/separator.ts';
import { tidyText } from '../text/tidy-text.ts';
import { headingOf, namesPupils } from './headings.ts';

const MOST_COLUMNS = 500;
const BULLET = /^ *(?:\d{1,3}[.)]|[-*•–]) +/gm;

function cut(text: string, between: string): Row[] {
  const rows: Row[] = [];
  for (let start = 0, line = 1; start < text.length;) {
    const { cells, end } = readCells(text, start, between, MOST_COLUMNS);
    const written = text.slice(start, end);
    rows.push({ line, cells, text: written });
    line += written.split('\n').length;
    start = end + 1;
  }
  return rows;
}

function rowsOfText(text: string): Row[] {
  const sample = text.split('\n', 200).filter((line) => line.trim());
  const isHeader = (cells: readonly string[]): boolean =>
    cells.length > 1 && cells.some((cell) => namesPupils(cell) || headingOf(cell) === 'group');
  const settled = ['\t', ';', ',', '|'].find((between) =>
    sample.slice(0, 12).some((line) => isHeader(line.split(between))),
  );
  if (settled) return cut(text, settled);
  const separator = findSeparator(sample);
  if (separator.kind === 'cells') return cut(text, separator.between);
  const split = separator.kind === 'aligned' ? splitAligned : splitAtDash;
  return cut(text, '\t').map((row) => ({ ...row, cells: row.cells.flatMap((one) => split(one)) }));
}

/** Only a row that was typed or exported as text has its `text`. */
export async function rowsIn(
  source: ListSource,
): Promise<{ rows: readonly Row[]; isGuessed?: boolean }> {
  const { data, encoding } = source;
  const [report, pace] = [newReport(), paceFor()];
  if (data.length > MAX_REGISTER_BYTES) {
    throw new Unreadable('too-big', { limit: MAX_REGISTER_BYTES / 2 ** 20 });
  }
  if (typeof data === 'string') {
    return { rows: rowsOfText((await tidyText(data, report, pace)).replace(BULLET, '')) };
  }
  if (isZip(data)) {
    const { readXlsx } = await import('../files/xlsx.ts');
    return (await readXlsx(data, source, report, pace, namesPupils)).sheet;
  }
  refuseOtherFiles(data);
  const { text, encodings } = await decodeList(data, encoding, report, pace);
  refuseBinary(text);
  kindOfText(text);
  const { rows } = await rowsIn({ name: source.name, data: text.slice(0, MAX_REGISTER_BYTES) });
  return { rows, isGuessed: encoding === undefined && encodings !== undefined };
}

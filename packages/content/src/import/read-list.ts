import {
  MAX_LIST_BYTES,
  type ListReading,
  type ListSource,
  type OnProgress,
  type Refusal,
} from '@parlour/core';
import { withEdits } from './edits.ts';
import { decodeList, type Encodings } from './files/encodings.ts';
import { isZip, kindOfText, refuseBinary, refuseOtherFiles } from './files/kind.ts';
import { tooBig, Unreadable } from './limits.ts';
import { paceFor, type Pace } from './pace.ts';
import { newReport, oneLine, type Report } from './report.ts';
import type { Sheet } from './sheet.ts';
import { readEntries } from './table/entries.ts';
import { readText } from './text/read-text.ts';
import { newWordList } from './word-list.ts';

const LONGEST_NAME = 60;

async function open(
  { name, data, encoding, sheet: wanted }: ListSource,
  report: Report,
  pace: Pace,
): Promise<Encodings & Pick<ListReading, 'sheets'> & { sheet: Sheet }> {
  if (data.length > MAX_LIST_BYTES) throw tooBig();
  if (typeof data !== 'string') {
    if (isZip(data)) return (await import('./files/xlsx.ts')).readXlsx(data, wanted, report, pace);
    refuseOtherFiles(data);
  }
  if (wanted !== undefined) throw new Unreadable('no-sheets');
  pace.stage(0.05);
  const { text, ...encodings } =
    typeof data === 'string' ? { text: data } : await decodeList(data, encoding, report, pace);
  if (typeof data !== 'string') refuseBinary(text);
  pace.stage(0.4);
  const sheet =
    kindOfText(text) === 'kvtml'
      ? await (await import('./files/kvtml.ts')).readKvtml(text, pace)
      : await readText(text, /\.[ct]sv$/i.test(name), report, pace);
  return { sheet, ...encodings };
}

/** Takes the folder and the ending off a file's name. */
const nameOfFile = (path: string): string =>
  path
    .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
    .replace(/\.[a-z]{2,5}$/i, '');

/**
 * Reads a word list as people save them: file to rows, rows to entries, entries to playable words.
 * Whatever is not a word is accounted for, as a heading, a skipped line or a doubt.
 */
export async function readList(
  source: ListSource,
  lang: string,
  onProgress?: OnProgress,
): Promise<ListReading | Refusal> {
  const report = newReport();
  const pace = paceFor(onProgress);
  const list = newWordList(report);
  try {
    const { sheet, ...choices } = await open(source, report, pace);
    pace.stage(0.8);
    const edited = withEdits(list.add, source);
    const columns = await readEntries(sheet, source.columns, edited.add, report, pace);
    pace.stage(1);
    const { words, alphabet } = await list.finish(lang, pace);
    const rest = report.read();
    if (words.length === 0) {
      const [first] = rest.skipped;
      if (!first) throw new Unreadable('empty');
      // A wrong guess at the encoding spoils every word, and is then the reason to give.
      const reason = rest.doubts.find(({ id }) => id === 'lists.doubt.encoding') ?? first.reason;
      throw new Unreadable('no-words', { line: first.line, text: first.text, reason });
    }
    onProgress?.(1);
    const name = sheet.title || nameOfFile(source.name) || report.firstTitle()?.replace(/:$/, '');
    const rows = edited.rows(rest.skipped);
    return {
      name: oneLine(name ?? '', LONGEST_NAME),
      words,
      alphabet,
      rows,
      columns,
      ...rest,
      ...choices,
    };
  } catch (error) {
    if (error instanceof Unreadable) return error.refusal;
    throw error;
  }
}

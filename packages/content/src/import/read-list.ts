import {
  MAX_LIST_BYTES,
  type ListReading,
  type ListSource,
  type OnProgress,
  type Refusal,
} from '@parlour/core';
import { sectionOf, type WholeList } from '@parlour/core/lists';
import { scheme, schemeNames } from '../schemes.ts';
import { alphabetOf } from './alphabets.ts';
import { decodeList, type Encodings } from './files/encodings.ts';
import { isZip, kindOfText, refuseBinary, refuseOtherFiles } from './files/kind.ts';
import { foundIn, type Found } from './found.ts';
import { guessLanguage } from './language.ts';
import { MAX_ROWS, tooBig, tooMany, Unreadable } from './limits.ts';
import { paceFor, type Pace } from './pace.ts';
import { newReport, oneLine, type Report } from './report.ts';
import { findSection, placeInSections, someOf, tidyTitle } from './sections.ts';
import type { Sheet } from './sheet.ts';
import { readCell } from './table/cell.ts';
import { readEntries } from './table/entries.ts';
import { readText } from './text/read-text.ts';
import { makeList } from './word-list.ts';

const LONGEST_NAME = 60;

async function open(
  source: ListSource,
  report: Report,
  pace: Pace,
): Promise<Encodings & Pick<ListReading, 'sheets'> & { sheet: Sheet; weeks?: Sheet[] }> {
  const { name, data, encoding, sheet: wanted } = source;
  if (data.length > MAX_LIST_BYTES) throw tooBig();
  if (typeof data !== 'string') {
    if (isZip(data)) return (await import('./files/xlsx.ts')).readXlsx(data, source, report, pace);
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

interface Contents {
  readonly found: Found[];
  readonly name: string;
  /** What stands over the column of words. */
  readonly header?: string;
  /** The section to take if none is asked for. */
  readonly usual?: string;
  readonly choices?: Encodings & Pick<ListReading, 'sheets' | 'columns'>;
}

/** The words of every week's sheet. Only the sheets that are in use have their faults told. */
async function readWeeks(
  weeks: readonly Sheet[],
  { columns }: ListSource,
  reportOn: (week: Sheet) => Report,
  pace: Pace,
): Promise<Found[]> {
  const all: Found[] = [];
  for (const week of weeks) {
    const { found } = await readEntries(week, columns, reportOn(week), pace);
    for (const row of found)
      if (all.push({ ...row, section: week.section }) > MAX_ROWS) throw tooMany();
  }
  return all;
}

async function readFile(source: ListSource, report: Report, pace: Pace): Promise<Contents> {
  const { sheet, weeks, ...others } = await open(source, report, pace);
  pace.stage(0.7);
  const { found, columns, header } = await readEntries(sheet, source.columns, report, pace);
  const titles = report.titles();
  const labelled = found.find(({ labels }) => labels);
  if (!weeks && !placeInSections(found, titles) && labelled && !source.columns)
    report.doubt('left-out', { line: labelled.line, text: labelled.labels?.at(-1) ?? '' });
  // The first week does not name the term.
  const title = tidyTitle(titles[0]?.text ?? '');
  const isSection = found.some(({ section }) => section !== undefined && title.startsWith(section));
  const name = oneLine(
    sheet.title || nameOfFile(source.name) || (isSection ? '' : title),
    LONGEST_NAME,
  );
  const choices = { ...others, columns };
  if (!weeks) return { found, name, header, choices };
  const isUnread = ({ section }: Sheet): boolean =>
    source.section === '' && section !== sheet.section;
  const all = await readWeeks(
    weeks,
    source,
    (week) => (isUnread(week) ? report : newReport()),
    pace,
  );
  return { found: all, name, header, choices, usual: sheet.section };
}

function addTyped(found: Found[], { added = [] }: ListSource, report: Report): void {
  for (const { text, section } of added) {
    const add = (line: number, word: string, clue: string): void =>
      void found.push({ line, word, clue, section, isAdded: true });
    readCell((found.at(-1)?.line ?? 0) + 1, text, '', add, report);
  }
}

function nothingUsable({ skipped: [first], doubts }: ReturnType<Report['read']>): Unreadable {
  if (!first) return new Unreadable('empty');
  // A wrong guess at the encoding spoils every word, and is then the reason to give.
  const reason = doubts.find(({ id }) => id === 'lists.doubt.encoding') ?? first.reason;
  return new Unreadable('no-words', { line: first.line, text: first.text, reason });
}

async function schemeNamed(id: string): Promise<WholeList> {
  const found = await scheme(id);
  if (found) return found;
  const others = (await schemeNames()).map((one) => one.id);
  throw new Unreadable('no-scheme', { scheme: oneLine(id), others });
}

/** A scheme's tips and credit outlast any edit to its words. */
function withNotesOf({ credit, sections = [] }: WholeList, read: WholeList): WholeList {
  const tips = new Map(sections.map(({ name, tip }) => [name, tip]));
  return {
    ...read,
    credit,
    sections: read.sections?.map((it) => ({ ...it, tip: tips.get(it.name) })),
  };
}

async function read(source: ListSource, lang: string, pace: Pace): Promise<ListReading> {
  const report = newReport();
  const kept = source.scheme === undefined ? source.kept : await schemeNamed(source.scheme);
  const { found, name, header, usual, choices }: Contents = kept
    ? { found: foundIn(kept), name: kept.name }
    : await readFile(source, report, pace);
  addTyped(found, source, report);
  if (found.length === 0) throw nothingUsable(report.read());
  const names = new Set<string>();
  for (const { section } of found) if (section !== undefined) names.add(section);
  const wanted = source.section ?? usual;
  const section = wanted ? findSection([...names], wanted) : undefined;

  pace.stage(1);
  const home = kept?.alphabet ?? alphabetOf(lang);
  const { rows, moreRows, sections, ...made } = await makeList(
    found,
    { ...source, section },
    home,
    report,
    pace,
  );
  const isThere = section === undefined || sections.some((it) => it.name === section);
  if (made.words.length === 0 || !isThere) throw nothingUsable(report.read());
  if (sections.length > 1 && wanted === undefined)
    report.doubt('sections', {
      count: sections.length,
      names: someOf(sections.map((it) => it.name)),
    });

  const title = tidyTitle(report.titles()[0]?.text ?? '') || undefined;
  const told = source.lang === undefined ? kept : { lang: source.lang };
  const language = told?.lang
    ? { lang: told.lang, isLangGuess: kept?.isLangGuess }
    : await guessLanguage(made, { menus: lang, header, title: [name, title].join(' ') });
  const plain = { name, ...made, ...language, ...(sections.length > 0 && { sections, section }) };
  const whole = kept?.credit ? withNotesOf(kept, plain) : plain;
  const given = { file: nameOfFile(source.name) || undefined, title, givenLang: source.lang };
  return { ...sectionOf(whole), whole, ...given, rows, moreRows, ...report.read(), ...choices };
}

/**
 * Reads a word list as people save them: file to rows, rows to entries, entries to playable words.
 * Whatever is not a word is accounted for, as a heading, a skipped line or a doubt.
 */
export async function readList(
  source: ListSource,
  lang: string,
  onProgress?: OnProgress,
): Promise<ListReading | Refusal> {
  try {
    const reading = await read(source, lang, paceFor(onProgress));
    onProgress?.(1);
    return reading;
  } catch (error) {
    if (error instanceof Unreadable) return error.refusal;
    throw error;
  }
}

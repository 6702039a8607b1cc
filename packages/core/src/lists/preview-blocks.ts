import { languageName } from '../base/language-name.ts';
import { msg, verbatim, type Message } from '../base/message.ts';
import { languageOf, type ListReading, type WholeList, type WordList } from '../base/words/list.ts';
import type { Block } from '../shell/blocks.ts';

/** Skipped lines matter more than words that were read well, so many more of them show. */
const SKIPPED_PER_WORD = 20;

function table(head: readonly string[], rows: readonly Message[][], total: number): Block[] {
  if (total === 0) return [];
  const more = msg('preview.more', { count: total - rows.length });
  return [
    {
      kind: 'table',
      head: head.map((column) => msg(`preview.${column}`)),
      rows,
      isNumbered: head[0] === 'line',
    },
    ...(total > rows.length ? [{ kind: 'text', text: more, style: 'note' } as const] : []),
  ];
}

/** The list's language, in the reader's. A list from before they had one has only its letters to go by. */
export function languageValue(list: WholeList, lang: string): Message {
  const name = languageName(languageOf(list), lang);
  return (list.isLangGuess ?? !list.lang) ? msg('list.guess', { name }) : verbatim(name);
}

export const languageLine = (list: WholeList, lang: string): Message =>
  msg('list.language', { language: languageValue(list, lang) });

export function wordTable({ words }: WordList, limit: number): Block[] {
  const shown = words.slice(0, limit);
  const hasClues = shown.some(({ hint }) => hint);
  const rows = shown.map(({ word, also, hint = '' }) => [
    also ? msg('list.also', { word, also }) : verbatim(word),
    ...(hasClues ? [verbatim(hint)] : []),
  ]);
  return table(hasClues ? ['word', 'clue'] : ['word'], rows, words.length);
}

export const tipOf = ({ sections, section }: WholeList): string | undefined =>
  sections?.find(({ name }) => name === section)?.tip;

/** Puts a scheme's tip above its words, and its credit below. */
export function withNotes(list: WholeList, words: readonly Block[]): Block[] {
  const [tip, { credit }] = [tipOf(list), list];
  return [
    ...(tip ? [{ kind: 'text', text: msg('schemes.tip', { tip }) } as const] : []),
    ...words,
    ...(credit
      ? [{ kind: 'text', text: msg('schemes.credit', { credit }), style: 'note' } as const]
      : []),
  ];
}

/** Says so if some rows cannot be changed. */
export function rowLimit({ rows = [], moreRows: count = 0 }: ListReading): Block[] {
  const text = msg('preview.first-rows', { rows: rows.length, count });
  return count > 0 ? [{ kind: 'text', text, style: 'note' }] : [];
}

/** What was read from a file: doubts first, then whatever was left out and why, then the words and titles. */
export function previewList(reading: ListReading, limit = 50, isEditable = false): Block[] {
  const { words, skipped, headings, doubts } = reading;
  const skippedRows = skipped
    .slice(0, limit * SKIPPED_PER_WORD)
    .map(({ line, text, reason }) => [verbatim(`${line}`), verbatim(text), reason]);
  const isDoubted = (line: number): boolean =>
    doubts.some(({ id, values }) => id === 'lists.doubt.title' && values?.line === line);
  const titles = headings.slice(0, 20).flatMap(({ line, text }) => (isDoubted(line) ? [] : text));
  const note = msg('preview.headings', { headings: titles });
  return [
    {
      kind: 'text',
      text: msg('preview.summary', { words: words.length, skipped: skipped.length }),
    },
    ...doubts.map((text) => ({ kind: 'text', text, style: 'warning' }) as const),
    ...table(['line', 'skipped', 'reason'], skippedRows, skipped.length),
    ...(isEditable && reading.rows
      ? [...rowLimit(reading), { kind: 'list-editor', rows: reading.rows } as const]
      : wordTable(reading, limit)),
    ...(titles.length > 0 ? [{ kind: 'text', text: note, style: 'note' } as const] : []),
  ];
}

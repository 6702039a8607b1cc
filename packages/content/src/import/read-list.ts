import {
  MAX_LIST_BYTES,
  msg,
  printable,
  refuse,
  type Entry,
  type ListReading,
  type ListSource,
  type OnProgress,
  type Refusal,
} from '@parlour/core';
import { alphabetFor } from './alphabet-for.ts';
import { LETTER } from './letters.ts';

/** Reads one word a line, with its clue after a tab or a dash. */
export function readList(
  { name, data }: ListSource,
  lang: string,
  onProgress?: OnProgress,
): ListReading | Refusal {
  if (data.length > MAX_LIST_BYTES) return refuse('lists', 'too-big', { limit: 32 });
  const text = typeof data === 'string' ? data : new TextDecoder().decode(data);
  const words: Entry[] = [];
  const skipped: ListReading['skipped'][number][] = [];
  text.split(/\r\n?|\n/).forEach((line, at) => {
    const [word = '', hint] = line.split(/\t| - /).map((it) => printable(it).trim().normalize());
    if (LETTER.test(word)) words.push(hint ? { word, hint } : { word });
    else if (word) {
      const reason = msg('lists.skipped.no-letters');
      skipped.push({ line: at + 1, text: word, code: 'no-letters', reason });
    }
  });
  onProgress?.(1);
  if (words.length === 0) return refuse('lists', 'empty');
  const alphabet = alphabetFor(
    words.map(({ word }) => word),
    lang,
  );
  return { name: printable(name), words, alphabet, skipped, headings: [], doubts: [] };
}

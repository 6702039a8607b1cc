import { letterOf, type Entry, type WordList } from '@parlour/core';
import { alphabetOfList } from './alphabet-for.ts';
import { hasLetters } from './letters.ts';
import { MAX_CLUE, MAX_KEYS, MAX_ROWS, MAX_WORDS, tooMany, Unreadable } from './limits.ts';
import type { Pace } from './pace.ts';
import { oneLine, type Report } from './report.ts';
import { faultOf, isPlainWord, LONGEST_ENTRY, tidyWord } from './word.ts';

export type AddEntry = (line: number, word: string, clue: string) => void;

interface GrowingList {
  readonly add: AddEntry;
  finish(lang: string, pace: Pace): Promise<Omit<WordList, 'name'>>;
}

/** "otter (noun)", "otter [ˈɒtə]" and "otter 🦦" are a word and something about it. */
const ASIDE =
  /^(.*?\S)(?: +\(([^()]+)\)| *\[([^[\]]+)\]| *(\p{Extended_Pictographic}[^\p{L}\p{N}]*))$/u;

/** Case and the shape of an apostrophe make no new word. An accent does. */
function keyOf(word: string, hasTwoIs: boolean): string {
  const lower = (hasTwoIs ? word.replaceAll('I', 'ı').replaceAll('İ', 'i') : word).toLowerCase();
  return lower.includes('’') ? lower.replaceAll('’', "'") : lower;
}

export function newWordList(report: Report): GrowingList {
  const entries: Entry[] = [];
  const lines: number[] = [];
  const used = new Set<string>();
  let offered = 0;

  function tidyClue(line: number, clue: string): string {
    if (clue.length <= MAX_CLUE && /^[!-~]+(?: [!-~]+)*$/.test(clue)) return clue;
    const hint = oneLine(clue.replace(/[\u00ad\u200b\ufeff]/g, ''), MAX_CLUE);
    if (hint.endsWith('…') && clue.length > MAX_CLUE)
      report.doubt('long-clue', { line, limit: MAX_CLUE });
    if (hint.includes('\ufffd')) report.doubt('unreadable-clue', { line });
    return hint;
  }

  function keep(line: number, word: string, clue: string): void {
    const hint = clue && tidyClue(line, clue);
    entries.push(hint ? { word, hint } : { word });
    lines.push(line);
    for (const character of word) used.add(character);
  }

  function add(line: number, text: string, clue: string): void {
    if (++offered > MAX_ROWS) throw tooMany();
    if (isPlainWord(text)) {
      keep(line, text, clue);
      return;
    }
    if (text.length > LONGEST_ENTRY) {
      report.skip(line, text, 'too-long');
      return;
    }
    const [, bare = text, note, sound, picture] = ASIDE.exec(text) ?? [];
    const aside = note ?? sound ?? picture;
    const word = tidyWord(bare);
    const fault = faultOf(word);
    if (fault) report.skip(line, text, fault);
    else keep(line, word, aside && clue ? `(${aside}) ${clue}` : (aside ?? clue));
  }

  // Only the whole list tells its alphabet, and only the alphabet tells whether I and i are a pair.
  async function finish(lang: string, pace: Pace): Promise<Omit<WordList, 'name'>> {
    const alphabet = alphabetOfList(
      entries.map(({ word }) => word),
      used,
      lang,
    );
    if (alphabet.letters.length > MAX_KEYS) throw new Unreadable('too-many-letters');
    const keyless = new Set([...used].filter((it) => hasLetters(it) && !letterOf(it, alphabet)));
    const hasTwoIs = letterOf('I', alphabet) === 'ı';
    const firstLines = new Map<string, number>();
    const words: Entry[] = [];
    for (const [at, entry] of entries.entries()) {
      if (pace.due()) await pace.rest(at / entries.length);
      const line = lines[at] ?? 0;
      const key = keyOf(entry.word, hasTwoIs);
      const first = firstLines.get(key);
      if (keyless.size > 0 && Array.from(entry.word).some((it) => keyless.has(it))) {
        report.skip(line, entry.word, 'no-alphabet');
      } else if (first !== undefined) {
        report.skip(line, entry.word, 'duplicate', { line: first });
      } else {
        firstLines.set(key, line);
        if (words.push(entry) > MAX_WORDS) throw tooMany();
      }
    }
    return { words, alphabet };
  }

  return { add, finish };
}

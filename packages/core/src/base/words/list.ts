import type { Message } from '../message.ts';
import type { Alphabet } from './alphabet.ts';

export const CATEGORIES = ['countries', 'animals', 'foods', 'objects'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Entry {
  readonly word: string;
  /** Other spellings that are just as right, such as “donut” beside “doughnut”. */
  readonly also?: readonly string[];
  readonly hint?: string;
}

/** A built-in word. Its `key` is the same in every language, which is how it is translated. */
export interface CategoryEntry {
  readonly key: string;
  readonly word: string;
  /** A written clue. Languages whose words are named by their pictures have none. */
  readonly hint?: string;
  /** Level 1 is short in this language, and known to a small child. */
  readonly level: 1 | 2 | 3;
  /** An emoji that shows the word. A country's is its flag. */
  readonly picture?: string;
}

/** Someone's own words, with an alphabet that covers them all. */
export interface WordList {
  readonly name: string;
  readonly words: readonly Entry[];
  readonly alphabet: Alphabet;
  /** The language that its words are said in, such as `fr` or `pt-BR`. Early lists name none. */
  readonly lang?: string;
}

export const languageOf = ({ lang, alphabet }: WordList): string => lang ?? alphabet.lang;

/** Only what is stored and shared of a list, without what the importer noted about its file. */
export function plainList({ name, words, alphabet, lang }: WordList): WordList {
  return { name, words, alphabet, ...(lang && { lang }) };
}

/** One week, lesson or group of a list. A word may be in several. */
export interface Section {
  readonly name: string;
  /** What a scheme's section teaches, in one line. */
  readonly tip?: string;
  readonly words: readonly Entry[];
}

/** A list as its teacher keeps it. Games, links and rooms get a `sectionOf` it. */
export interface WholeList extends WordList {
  readonly sections?: readonly Section[];
  /** The name of the one that is in use. Without it, all the words are. */
  readonly section?: string;
  /** Nobody has chosen the language, and the words leave room for doubt. */
  readonly isLangGuess?: boolean;
  /** Where a scheme's words come from. */
  readonly credit?: string;
}

export const MAX_LIST_NAME = 200;

/** The section in use as a list of its own, or all the words if there is none. */
export function sectionOf(whole: WholeList): WordList {
  const section = whole.sections?.find(({ name }) => name === whole.section);
  if (!section) return plainList(whole);
  const name = [whole.name, section.name].filter(Boolean).join(' – ').slice(-MAX_LIST_NAME);
  return plainList({ ...whole, name, words: section.words });
}

/** What the importer made of a file: the section that was asked for. Lines count from 1. */
export interface ListReading extends WordList {
  readonly whole?: WholeList;
  /** The name of the file, its first title and the language, if the source gave them. */
  readonly file?: string;
  readonly title?: string;
  readonly givenLang?: string;
  readonly skipped: readonly { line: number; text: string; code: string; reason: Message }[];
  /** Titles and headers, which are neither words nor mistakes. */
  readonly headings: readonly { line: number; text: string }[];
  /** Guesses that the reader should check, such as which column holds the words. */
  readonly doubts: readonly Message[];
  /** One of those might be settled by reading other columns. */
  readonly isLayoutGuess?: boolean;
  /** How the bytes were read, if that was not as Unicode, or was by choice. */
  readonly encoding?: string;
  /** With `encoding`: those to choose from, each labelled by a word of the file as it reads it. */
  readonly encodings?: readonly { name: string; label: string }[];
  /** In a workbook with several sheets: all of them, and the one that was read. */
  readonly sheets?: { readonly offered: readonly string[]; readonly chosen: string };
  /** In a file with several columns: each with its first cells, and those that were read. */
  readonly columns?: {
    readonly offered: readonly { number: number; label: string }[];
    readonly chosen: ColumnChoice;
  };
  /** The first entries as they stand after any edits, whether or not they became words. */
  readonly rows?: readonly ShownRow[];
  /** How many come after those. */
  readonly moreRows?: number;
}

/** Columns count from 1. With `all`, every cell is a word. */
export type ColumnChoice = { readonly word: number; readonly clue?: number } | 'all';

/** “grey/gray” is two `spellings` of a word, “goose/geese” two `words`, and “yes, please” a `phrase`. */
export const PAIR_READINGS = ['words', 'spellings', 'phrase'] as const;
export type PairReading = (typeof PAIR_READINGS)[number];

export interface ListRow {
  readonly word: string;
  readonly clue: string;
  readonly isIncluded: boolean;
  /** How the word is read, if it is written as a pair. */
  readonly pair?: PairReading;
}

export interface ShownRow extends ListRow {
  readonly id: string;
  readonly problem?: Message;
  /** With `pair`: the ways to read it, in the same order for every row. */
  readonly readings?: readonly PairReading[];
  readonly isPairGuess?: boolean;
}

/** A file, or pasted text. */
export interface ListSource {
  readonly name: string;
  readonly data: Uint8Array | string;
  /** What the person chose. Whatever they did not is worked out from the file. */
  readonly encoding?: string;
  readonly sheet?: string;
  readonly columns?: ColumnChoice;
  /** An empty name asks for all of them. */
  readonly section?: string;
  readonly lang?: string;
  /** How to read every pair that could be read in several ways. */
  readonly pairs?: PairReading;
  /** A list to start from, in place of `data`. */
  readonly kept?: WholeList;
  /** The id of a scheme to start from, in the same way. */
  readonly scheme?: string;
  /** Words that were typed in afterwards. */
  readonly added?: readonly { readonly text: string; readonly section?: string }[];
  /** By the `id` of a row of an earlier reading. */
  readonly edits?: Readonly<Record<string, Partial<ListRow>>>;
}

/** The largest word-list file. Apps check it before they read one. */
export const MAX_LIST_BYTES: number = 32 * 1024 * 1024;

import type { Translate } from '../base/message.ts';
import type { Refusal } from '../base/refusal.ts';
import type { Register } from '../base/register.ts';
import type { Alphabet } from '../base/words/alphabet.ts';
import type { Category, CategoryEntry, ListReading, ListSource } from '../base/words/list.ts';
import type { Scheme, SchemeName } from '../base/words/scheme.ts';
import type { SoundAlikes } from '../base/words/slips.ts';

/** Reports the share of some long work that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

interface Language {
  readonly tag: string;
  /** What the language calls itself. */
  readonly name: string;
  readonly direction?: 'rtl';
}

/** What the engine asks of `@parlour/content`. Everything loads on demand. */
export interface Content {
  /** The languages of the interface. */
  readonly languages: readonly Language[];
  /** Every language that has an alphabet, words, a pool and dailies, in the order of their names. */
  wordLanguages(): Promise<readonly Language[]>;
  /**
   * Translates the shared messages and those of the given areas (a game's id is an area). With
   * `isolates`, a value that runs the other way from its sentence is marked to keep its own order.
   */
  translator(lang: string, areas: readonly string[], isolates?: boolean): Promise<Translate>;
  alphabet(lang: string): Promise<Alphabet>;
  /** A whole alphabet that covers these words: that of `lang` if it can. */
  alphabetFor(words: readonly string[], lang: string): Promise<Alphabet>;
  words(lang: string, category: Category): Promise<readonly CategoryEntry[]>;
  /** Everyday single words. */
  pool(lang: string): Promise<readonly string[]>;
  /** The word of a date (YYYY-MM-DD), from a schedule that edits to the lists do not move. */
  dailyWord(lang: string, date: string): Promise<CategoryEntry & { readonly category: Category }>;
  /** The lists that ship. */
  schemes(): Promise<readonly SchemeName[]>;
  scheme(id: string): Promise<Scheme | undefined>;
  soundAlikes(lang: string): Promise<SoundAlikes>;
  readList(
    source: ListSource,
    lang: string,
    onProgress?: OnProgress,
  ): Promise<ListReading | Refusal>;
  readRegister(source: ListSource): Promise<Register | Refusal>;
  /** The text of a file, whichever way an editor saved it. Offline, an old encoding may give none. */
  decodeText(bytes: Uint8Array): Promise<string | undefined>;
}

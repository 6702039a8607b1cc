import type { Message } from '../base/message.ts';
import type { GridOrder } from './progress/order.ts';

/** One pupil's first try at one word. */
export interface GridCell {
  readonly mark: 'right' | 'wrong' | 'not-reached';
  /** What was typed for a wrong word. */
  readonly typed?: string;
  /** The word was on the pupil's screen, where it was meant to be only heard. */
  readonly isSeen: boolean;
}

export interface GridRow {
  readonly name: string;
  /** Tells namesakes apart. */
  readonly tag?: string;
  /** How many words were right, reached and seen. */
  readonly right: number;
  readonly tried: number;
  readonly seen: number;
  readonly cells: readonly GridCell[];
}

export interface BookMark {
  readonly status: 'done' | 'started' | 'missing' | 'not-started';
  readonly isTest: boolean;
  readonly right: number;
  readonly total: number;
}

interface BookPupil {
  readonly name: string;
  readonly picture: string;
  readonly group?: string;
  /** The share of the year's words that were right. */
  readonly percent?: number;
}

/** One pupil's year. */
export interface Report extends BookPupil {
  readonly heading: Message;
  readonly figures: readonly { readonly label: Message; readonly value: string }[];
  /** The commonest first, each with some of what was typed. */
  readonly slips: readonly { name: Message; count: number; examples: readonly Message[] }[];
  /** Those that were wrong when they were last tried. */
  readonly words: readonly string[];
  readonly work: readonly { date: string; name: string; kind: Message; mark: BookMark }[];
}

export type SchoolBlock =
  /** Some weeks of a class's book, the latest first. A row's `choice` opens that pupil's year. */
  | {
      readonly kind: 'book';
      readonly weeks: readonly string[];
      readonly rows: readonly (BookPupil & {
        readonly choice: string;
        readonly weeks: readonly (readonly BookMark[])[];
      })[];
    }
  /** Each prints on a page of its own. One that is alone is named by the page's title. */
  | { readonly kind: 'reports'; readonly reports: readonly Report[]; readonly areNamed?: true }
  /** A class's key, to be kept on paper. */
  | { readonly kind: 'class-key'; readonly key: string; readonly site?: string }
  /** A class's marks: a row for each pupil, with a cell for each word. */
  | {
      readonly kind: 'grid';
      readonly words: readonly string[];
      readonly rows: readonly GridRow[];
      /** Where the rows can be sorted, by setting the page's `sort` to a column. */
      readonly order?: GridOrder;
    }
  /** Words to look at, cover, write and check, on paper. */
  | { readonly kind: 'worksheet'; readonly words: readonly string[] }
  /** Words to be read from the back of a classroom. */
  | { readonly kind: 'word-wall'; readonly words: readonly string[] };

// What a page shows.
import type { Message } from '../base/message.ts';
import type { Sticker } from './progress/stickers.ts';

export interface CalendarDay {
  readonly date: string;
  /** `won` extends a streak. `late` was won, but not at the first attempt on the day. */
  readonly mark: 'won' | 'late' | 'lost' | 'open' | 'future';
  readonly today: boolean;
}

/** Something that a player has found or may earn. Its picture is decoration. */
export interface Card {
  readonly name: Message;
  readonly detail: Message;
  /** The id of one of the game's drawings, or else an emoji. */
  readonly picture: { readonly drawing: string } | { readonly emoji: string };
  readonly isLocked?: boolean;
}

/** The blocks of pages, by whose they are. A feature adds its own in its manifest. */
export interface Blocks {
  shell: ShellBlock;
}

export type Block = Blocks[keyof Blocks];
export type BlockOf<Kind extends Block['kind']> = Extract<Block, { readonly kind: Kind }>;

type ShellBlock =
  /** Paragraphs are separated by line breaks in the text. */
  | {
      readonly kind: 'text';
      readonly text: Message;
      readonly style?: 'story' | 'note' | 'warning' | 'success';
      /** Read-aloud passes over it, as the whole room would hear. */
      readonly isSecret?: true;
    }
  | { readonly kind: 'heading'; readonly text: Message }
  /** A message that has one item on each line. */
  | { readonly kind: 'bullets'; readonly text: Message }
  | { readonly kind: 'figures'; readonly figures: readonly { label: Message; value: string }[] }
  | {
      readonly kind: 'bars';
      readonly title: Message;
      readonly bars: readonly { label: string; count: number }[];
    }
  /** Whole weeks, Monday first. */
  | { readonly kind: 'calendar'; readonly title: Message; readonly days: readonly CalendarDay[] }
  | {
      readonly kind: 'table';
      readonly head: readonly Message[];
      readonly rows: readonly (readonly Message[])[];
      /** Its rows begin with a number, which means nothing without its heading, and not a name. */
      readonly isNumbered?: boolean;
    }
  /** `head` is what their names and details are called. */
  | { readonly kind: 'cards'; readonly head: readonly Message[]; readonly cards: readonly Card[] }
  | {
      readonly kind: 'stickers';
      readonly title: Message;
      readonly stickers: readonly Sticker[];
      readonly missing: number;
    }
  /** Lines to copy, such as a result in emoji. */
  | { readonly kind: 'copy'; readonly lines: readonly Message[] }
  /** A share code. Where the site's address is known, also its link, to be shown as a QR code too. */
  | { readonly kind: 'code'; readonly code: string; readonly link?: string }
  | { readonly kind: 'progress'; readonly label: Message; readonly done: number }
  /** A file to hand over: a download on the web; in the terminal, written to the working folder. */
  | {
      readonly kind: 'download';
      /** For a file that is only one of the things on its page. */
      readonly label?: Message;
      readonly name: string;
      readonly type: 'text/csv' | 'application/json';
      readonly text: string;
    };

// What a player can do on a screen: pick a choice, set a row of a form, or answer a field.
import type { Message } from '../base/message.ts';

/** What a row of a form holds. It is changed with `Flow.set`. */
export type Control =
  | { readonly kind: 'switch'; readonly value: boolean }
  | {
      readonly kind: 'select';
      readonly value: string;
      readonly options: readonly { value: string; label: Message; detail?: Message }[];
      /** The options are told apart by their details, so all of those must show at once. */
      readonly needsDetails?: true;
      /** Neighbours that have the same detail may be listed under it. */
      readonly isGrouped?: true;
    }
  | { readonly kind: 'number'; readonly value: number; readonly min: number; readonly max: number }
  | {
      readonly kind: 'text';
      readonly value: string;
      readonly maxLength?: number;
      /** It is written YYYY-MM-DD, and a front end may offer a calendar. */
      readonly isDate?: true;
    }
  /** The value is changed on a page of its own, which choosing the row opens. */
  | { readonly kind: 'link' }
  /** While it is open, the page's folded choices show. */
  | { readonly kind: 'fold'; readonly value: boolean };

export type ControlValue = string | number | boolean;

/** Something to pick. Front ends draw it and hand its `id` to `Flow.choose`. */
export interface Choice {
  readonly id: string;
  /** What it is one of, such as `player`, where its id is made from a name. It picks its icon. */
  readonly kind?: string;
  readonly label: Message;
  readonly detail?: Message;
  /** An emoji. It is decoration: the label says it all. */
  readonly icon?: string;
  /** A setting's present value, in words. */
  readonly value?: Message;
  /** Makes it a row of the page's form. Choosing it flips a switch or a fold, and asks for any other value. */
  readonly control?: Control;
  /** What was typed into the row and not taken. The page's `error` says why. */
  readonly refused?: string;
  /** It is rarely wanted, and shows only while the page's fold is open. */
  readonly isFolded?: true;
  /** The game that it leads to, for its colours and picture. */
  readonly game?: string;
  /** The language of the label, where it is not the page's. */
  readonly lang?: string;
  /** It answers the page's field in one press, so a front end may put it before the field. */
  readonly isAnswer?: true;
  /** It is a way onward from a finished game or a setter's board, and is shown beside it. */
  readonly isOnward?: true;
  /** It comes and goes, so it has no number, and the other choices keep theirs. */
  readonly isUnnumbered?: true;
  /** It leads the menu's games: a voice names it before them, and a front end may show it there. */
  readonly isFeatured?: true;
  /** One of the page's blocks draws it. */
  readonly isInBlock?: true;
  /** `primary` has the cursor at first. `current` is the selected one of a set. */
  readonly role?: 'primary' | 'current' | 'minor' | 'danger' | 'back';
}

export type Field =
  /** Answered with `Flow.answer`. `long` is for pasting, and `secret` is typed unseen. */
  | {
      readonly kind: 'text' | 'number' | 'secret' | 'long';
      readonly label: Message;
      readonly initial?: string;
      /** Answers that a front end may offer to press, for a player who cannot type. */
      readonly offered?: readonly string[];
      /** Set if the answer is a date, which a front end may offer a calendar for. */
      readonly latestDate?: string;
      /** Set if QR codes may be scanned into it, one after another. */
      readonly canScan?: boolean;
    }
  /** Answered with `Flow.give`, after checking the size. With `paste`, pasted text will do too. */
  | {
      readonly kind: 'file';
      readonly label: Message;
      readonly maxBytes: number;
      readonly paste: boolean;
      /** For text that is not a word list: what to call it, and what it looks like. */
      readonly pasting?: { readonly label: Message; readonly example: Message };
      /** What was pasted last time. */
      readonly initial?: string;
    };

import type { Entry } from '../../base/words/list.ts';
import type { SlipKind } from '../../base/words/slips.ts';
import type { WordResult } from '../../engine/game.ts';
import type { Mark } from './marking.ts';

export const LEVELS = ['look', 'jumble', 'type'] as const;
export type Level = (typeof LEVELS)[number];

/** A picture is an emoji, and is there only if it is to be shown as a clue. */
export type Word = Entry & {
  readonly picture?: string;
  /** The other words that sound like it. */
  readonly alike?: readonly string[];
  /** Its own level, in a game whose words differ. */
  readonly level?: Level;
  /** The player has had it in an earlier game, so its sentence or picture can stand for it. */
  readonly isMet?: true;
};

/** Every right way to write an entry, its own first. */
export const spellingsOf = ({ word, also = [] }: Entry): string[] => [word, ...also];

export interface Setup {
  readonly level: Level;
  /** The language that the words are spoken in, and whose case rules apply. */
  readonly lang: string;
  /** Rows of keys that reach every letter. Empty for a script that needs the device's own keyboard. */
  readonly keys: readonly string[];
  /** In the order that they are asked. */
  readonly words: readonly Word[];
  /** Words from the easiest to the hardest. With these, each answer chooses the next: see `ladder.ts`. */
  readonly ladder?: readonly Word[];
  /** Each word has one try, and none is marked or corrected before the end. */
  readonly isTest?: true;
}

/** A word that was `clued` was neither said nor shown: see `riddle.ts`. */
interface Result extends Omit<WordResult, 'cue'> {
  readonly cue?: WordResult['cue'] | 'clued';
}

/** One go at a word, which is known by its place in the setup. Nothing is typed in a pass. */
export interface Try {
  readonly index: number;
  readonly typed: string;
  readonly right: boolean;
  readonly cue?: Result['cue'];
}

export interface State extends Setup {
  /** The words still to be asked, the next one first. */
  readonly queue: readonly number[];
  readonly tries: readonly Try[];
  /** The words that have been on show, to be looked at or as a correction. */
  readonly shown: readonly number[];
  readonly resigned: boolean;
}

/**
 * `dictated` is the promise of a front end that speaks: it shows no word without a `look` first.
 * `clued` is the same promise for this word alone, from one that has set its riddle instead.
 */
export type Answer = (
  { readonly type: 'spell'; readonly word: string } | { readonly type: 'pass' }
) & { readonly dictated?: true; readonly clued?: true };

export type Move = Answer | { readonly type: 'look' } | { readonly type: 'resign' };

/**
 * `star` was right first time and `mended` on a later try. `again` comes back, and `missed` does not.
 * `written` waits for the end of a test.
 */
export type Standing = 'waiting' | 'written' | 'star' | 'again' | 'mended' | 'missed';

/** The word that is being asked. A screen speaks or flashes it, and then keeps it out of sight. */
export interface Cue {
  readonly word: string;
  /** Its place in `standings`. */
  readonly index: number;
  /** Counts from 1. */
  readonly attempt: number;
  /** Whether it is to be looked at first, even where it can be heard. */
  readonly look: boolean;
  /** Whether it already counts as seen. The first version of the rules keeps no count. */
  readonly seen?: boolean;
  /** To be spoken. It may hold the word. */
  readonly sentence?: string;
  /** The sentence with a gap for the word, to be shown. */
  readonly clue?: string;
  readonly picture?: string;
  /** At the jumble level, its characters out of order. */
  readonly tiles?: readonly string[];
  /** Its first letter and a blank for each of the others, if it can be asked with no voice. */
  readonly outline?: string;
}

/** How the latest try came out. */
export interface Verdict extends Result {
  readonly standing: Standing;
  readonly marks: readonly Mark[];
  /** Why it was missed. A right try and a pass have none. */
  readonly kinds: readonly SlipKind[];
}

export interface View extends Pick<Setup, 'level' | 'lang' | 'keys' | 'isTest'> {
  readonly status: 'playing' | 'won' | 'lost';
  /** How many words will not be asked again. */
  readonly done: number;
  readonly total: number;
  /** How many tries there have been, at all the words together. */
  readonly turn: number;
  readonly standings: readonly Standing[];
  /** The first try at each word so far, in the order of `standings`. */
  readonly results: readonly (Result & Word)[];
  /** Until the end of a test, these stand in for the results. */
  readonly written?: readonly (Omit<Result, 'right'> & Word)[];
  /** Missing once the game is over. */
  readonly cue?: Cue;
  /** Missing until the end of a test. */
  readonly last?: Verdict;
  /** After giving up, the words that were seen but never tried. */
  readonly glimpsed?: readonly string[];
}

export interface Event {
  readonly type: 'right' | 'slip' | 'passed' | 'written' | 'looked' | 'resigned';
}

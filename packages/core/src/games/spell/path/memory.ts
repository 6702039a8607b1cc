// What a player's first tries say about each word: how far it has grown, and when it is due again.
import { addDays } from '../../../base/date.ts';
import { spellingKey } from '../../../base/words/spelling.ts';
import type { FirstTry } from '../../../engine/game.ts';
import type { Level } from '../types.ts';

/** A word is learnt once it has been right, unseen, on this many different days. */
export const DAYS_TO_LEARN = 3;
/** The days until a word is due again, by the number of days in a row that it has been right. */
const WAITS = [0, 1, 2, 10, 30, 90];
/** A word that has been missed fades sooner. */
const SHORTER_WAITS = [0, 1, 1, 4, 10, 30, 90];

export interface Memory {
  readonly word: string;
  /** The day that it was met. */
  readonly met: string;
  /** The days on which it was right, and those on which it was right without being shown. */
  readonly rightDays: readonly string[];
  readonly unseenDays: readonly string[];
  /** The days that it has been right since it was last missed. */
  readonly run: number;
  /** The misses since it was last right, and in all. */
  readonly stumbles: number;
  readonly misses: number;
  /** How it is asked next. Help comes with each miss, and goes step by step with each success. */
  readonly level: Level;
  /** The day of its latest try. */
  readonly last: string;
}

export type Memories = ReadonlyMap<string, Memory>;

/** The day that it was learnt. No later slip takes that away. */
export const learntOn = ({ unseenDays }: Memory): string | undefined =>
  unseenDays[DAYS_TO_LEARN - 1];

export function dueOn({ last, run, misses }: Memory): string {
  const waits = misses > 0 ? SHORTER_WAITS : WAITS;
  return addDays(last, waits[Math.min(run, waits.length - 1)] ?? 0);
}

const withDay = (days: readonly string[], day: string, counts: boolean): readonly string[] =>
  counts && !days.includes(day) ? [...days, day] : days;

export function afterTry(before: Memory | undefined, one: FirstTry): Memory {
  const { word, day, right, cue, level } = one;
  const { met = day, rightDays = [], unseenDays = [] } = before ?? {};
  const { run = 0, stumbles = 0, misses = 0 } = before ?? {};
  // With no voice a new word is shown, which says nothing of whether it will be remembered.
  const isCopied = !before && cue === 'seen';
  return {
    word: before?.word ?? word,
    met,
    rightDays: withDay(rightDays, day, right),
    unseenDays: withDay(unseenDays, day, right && (cue === 'heard' || cue === 'clued')),
    // Right again on the same day does not show that it has been remembered any longer.
    run: right && !isCopied ? Math.max(1, run + Number(day !== before?.last)) : 0,
    stumbles: right ? 0 : stumbles + 1,
    misses: misses + Number(!right),
    level: right ? (level === 'look' ? 'jumble' : 'type') : stumbles > 0 ? 'look' : 'jumble',
    last: day,
  };
}

/** Every word that was tried, by its key, in the order that they were met. */
export function memoriesOf(tries: readonly FirstTry[]): Memories {
  const memories = new Map<string, Memory>();
  for (const one of tries) {
    const key = spellingKey(one.word, one.lang);
    memories.set(key, afterTry(memories.get(key), one));
  }
  return memories;
}

/** A list's `en-GB` is on the English path. */
export const triesIn = (tries: readonly FirstTry[], lang: string): FirstTry[] =>
  tries.filter((one) => one.lang.split('-')[0] === lang);

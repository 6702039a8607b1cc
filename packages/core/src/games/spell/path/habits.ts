// The kinds of slip that a player makes.
import { slipKinds, type SlipKind, type SoundAlikes } from '../../../base/words/slips.ts';
import type { FirstTry } from '../../../engine/game.ts';

/** Older slips say little about a child who is learning. */
const RECENT_SLIPS = 40;
/** One slip of a kind may be chance. */
const HABIT = 2;

export interface Habit {
  readonly kind: SlipKind;
  /** The latest first. */
  readonly slips: readonly FirstTry[];
}

/** The kinds of a player's latest slips, the commonest first. */
export function habitsOf(tries: readonly FirstTry[], alike: SoundAlikes): Habit[] {
  const latest = tries.filter(({ right, typed }) => !right && typed).slice(-RECENT_SLIPS);
  const byKind = new Map<SlipKind, FirstTry[]>();
  for (const slip of latest.reverse()) {
    for (const kind of new Set(slipKinds(slip.word, slip.typed, slip.lang, alike(slip.word)))) {
      byKind.set(kind, [...(byKind.get(kind) ?? []), slip]);
    }
  }
  return [...byKind]
    .map(([kind, slips]) => ({ kind, slips }))
    .sort((a, b) => b.slips.length - a.slips.length);
}

/** Those that the path gives more words for. */
export const worthPractice = (habits: readonly Habit[]): Habit[] =>
  habits.filter(({ kind, slips }) => kind !== 'other' && slips.length >= HABIT).slice(0, 2);

// The kinds of slip that a player makes, and the words that give practice at each.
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

const ANY_LANGUAGE: Partial<Record<SlipKind, RegExp>> = {
  double: /(\p{L})\1/u,
  apostrophe: /['’]/,
  accent: /\p{M}/u,
};

const ENGLISH: Partial<Record<SlipKind, RegExp>> = {
  ...ANY_LANGUAGE,
  silent:
    /^(kn|gn|wr|wh|rh|ps|hour|hon|isl)|m[bn]$|gn$|[iu]gh|st(le|en)|al[kfm]|ould|sc[ei]|gu[aei]/,
  vowel: /[aeiou]{2}|[aeo][wy]|[eiu]r[^aeiouy]/,
  swap: /ie|ei|[iu]r|ua|le$/,
  ending:
    /..(ed|ing|ies|est|ly|ful|less|ness|ment|[tsc]i(on|an|al)|ous|[ai]ble|[ae]n(t|ce)|[ts]ure)$/,
};

export function invites(kind: SlipKind, word: string, lang: string, alike: SoundAlikes): boolean {
  if (kind === 'sound-alike') return alike(word).length > 0;
  const trap = (lang === 'en' ? ENGLISH : ANY_LANGUAGE)[kind];
  return !!trap?.test(word.toLowerCase().normalize('NFD'));
}

// The words that give practice at each kind of slip.
import type { SlipKind, SoundAlikes } from '../../../base/words/slips.ts';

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

// The slips that can be seen in any language.

/** A word and a try, in small letters, with a place in each. */
export interface Place {
  readonly word: string;
  readonly typed: string;
  readonly i: number;
  readonly j: number;
}

/** So many letters of the word, for which so many were typed. */
type Span = readonly [wanted: number, typed: number];

export interface Slip {
  readonly kind:
    'double' | 'silent' | 'vowel' | 'swap' | 'ending' | 'apostrophe' | 'accent' | 'other';
  /** The ways in which it may have happened at a place. */
  readonly spans: (place: Place) => Span[];
}

function lengthAt(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0].length;
}

/** What one sticky pattern finds in the word was typed as what the other finds in the try. */
export const slip = (kind: Slip['kind'], wanted: RegExp, given: RegExp = /(?:)/y): Slip => ({
  kind,
  spans({ word, typed, i, j }: Place): Span[] {
    const [a, b] = [lengthAt(wanted, word, i), lengthAt(given, typed, j)];
    return a === undefined || b === undefined ? [] : [[a, b]];
  },
});

/** Letters that Unicode does not take apart, and й, which is no и with an accent. */
const BARE: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', й: 'й' };
const bare = (letter: string): string =>
  BARE[letter] ?? letter.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

function accentAt({ word, typed, i, j }: Place): Span[] {
  const [a, b] = [word.charAt(i), typed.charAt(j)];
  if (a === b || bare(a) !== bare(b) || !a || !b) return [];
  // An umlaut may have been typed as an e.
  const lengths = /[äöü]/.test(a) && typed[j + 1] === 'e' ? [1, 2] : [1];
  return lengths.map((length) => [1, length]);
}

export const MARK_SLIPS: readonly Slip[] = [
  { kind: 'accent', spans: accentAt },
  slip('apostrophe', /'/y, / ?/y),
  slip('apostrophe', /(?:)/y, /'/y),
];

export const SWAP: Slip = {
  kind: 'swap',
  spans: ({ word, typed, i, j }) =>
    /^\p{L}{2}$/u.test(word.slice(i, i + 2)) && word[i] === typed[j + 1] && word[i + 1] === typed[j]
      ? [[2, 2]]
      : [],
};

export const UNDOUBLED: Slip = slip('double', /(?<=(\p{L}))\1/uy);

const VOWELS = /[aeiouyà-æè-ïò-öø-ýāăąēėęěīįıōőūůűųəаеёиоуыэюяієїαάεέηήιίοόυύωώ]/y;
const VOWEL_RUN = new RegExp(`(?<!${VOWELS.source})${VOWELS.source}{1,3}(?!${VOWELS.source})`, 'y');

export const COMMON_SLIPS: readonly Slip[] = [
  ...MARK_SLIPS,
  UNDOUBLED,
  slip('double', /(?:)/y, /(?<=(\p{L}))\1/uy),
  SWAP,
  slip('vowel', VOWEL_RUN, VOWEL_RUN),
];

/** Any one letter changed, left out or put in. */
export const UNKNOWN_SLIPS: readonly Slip[] = [
  slip('other', /./y, /./y),
  slip('other', /./y),
  slip('other', /(?:)/y, /./y),
];

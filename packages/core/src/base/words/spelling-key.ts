import { once } from '../once.ts';

/** What to replace and with what, and the languages where that holds if it is not all of them. */
export type Rewrite = readonly [from: RegExp, to: string, languages?: RegExp];

export function rewrite(text: string, rewrites: readonly Rewrite[], lang: string): string {
  return rewrites.reduce(
    (now, [from, to, languages]) => (languages?.test(lang) === false ? now : now.replace(from, to)),
    text,
  );
}

/** The languages in which I is the capital of ı, and İ of i. */
export const TWO_IS = /^(tr|az)\b/;

/** Small letters, by the rules of a language. */
export function lowerCase(text: string, lang: string): string {
  const dotted = text.normalize('NFC').replaceAll('İ', 'i');
  return (TWO_IS.test(lang) ? dotted.replaceAll('I', 'ı') : dotted).toLowerCase();
}

/** Joiners, soft hyphens, marks of direction and the stroke that stretches Arabic letters. */
export const UNSEEN = /[\p{Cf}\p{Variation_Selector}\u0640]/gu;

/** Nobody can hear these, so they are never marked. */
export const UNHEARD = /[.,!?¿¡…;:،؛؟۔।॥։՛՜՞。、]/g;

const APOSTROPHES = /[’‘‛ʼʻʹ′´`׳]/g;
const TONE = '[\\u0300\\u0301\\u0303\\u0309\\u0323]';
const SYLLABLE_END = '(?![\\p{L}\\p{M}])';

// These work on small letters whose marks are taken apart (NFKD), and in this order.
const sameText = once((): readonly Rewrite[] => [
  // Letters that were once typed with a joiner: Bengali khanda ta, Marathi eyelash ra, the chillus.
  [/\u09a4\u09cd\u200d/g, 'ৎ'],
  [/\u0930\u094d\u200d/g, '\u0930\u093c\u094d', /^(mr|ne)\b/],
  ...Object.entries({ ണ: 'ൺ', ന: 'ൻ', ര: 'ർ', ല: 'ൽ', ള: 'ൾ', ക: 'ൿ' }).map(
    ([letter, chillu]): Rewrite => [new RegExp(`${letter}\\u0d4d\\u200d`, 'g'), chillu],
  ),
  [UNSEEN, ''],

  [/l[.•∙‧]l/g, 'l·l', /^ca\b/],
  [UNHEARD, ''],
  [/''|[״“”„]/g, '"'],
  [/\s+/g, ' '],
  [/ ?[\p{Pd}−] ?/gu, '-'],

  // Latin. Unicode lowers İ to an i with a second dot, and a comma below stands in for a cedilla.
  [/i\u0307/g, 'i'],
  [/\u0326/g, '\u0327'],
  [/œ/g, 'oe'],
  [/æ/g, 'ae', /^(en|fr|la)\b/],
  [/ð/g, 'đ', /^(vi|hr|bs|sr|sl)\b/],
  [/[ǝә]/g, 'ə', /^az\b/],
  // Vietnamese has two schools on where the tone of oa, oe and uy goes, and on i or y in kỳ and mì.
  [new RegExp(`(o)(${TONE})([ae])${SYLLABLE_END}`, 'gu'), '$1$3$2', /^vi\b/],
  [new RegExp(`(?<!q)(u)(${TONE})(y)${SYLLABLE_END}`, 'gu'), '$1$3$2', /^vi\b/],
  [new RegExp(`(?<=(?:^|[ -])(?:[hklmstv]|qu))y(?=${TONE}?${SYLLABLE_END})`, 'gu'), 'i', /^vi\b/],

  // Cyrillic. A Russian keyboard lacks і and ә, and the Latin ones look the same.
  [/(?<=\p{sc=Cyrillic}[\p{M}' ]{0,3})i|i(?=[\p{M} ]{0,3}\p{sc=Cyrillic})/gu, 'і'],
  [/ə/g, 'ә', /^(kk|tt)\b/],
  // Armenian և is եւ by now. With a capital, it is written Եվ.
  [/(?<!\p{L})եվ/gu, 'եւ'],

  // Arabic, Persian and Urdu keyboards each have their own yeh, kaf and heh.
  [/\u06cc/g, '\u064a', /^(?!ps\b)/],
  [/\u0649/g, '\u064a', /^(fa|ur)\b/],
  [/\u06a9/g, '\u0643'],
  [/\u06c1|\u06d5(?=\u0654)/g, '\u0647'],
  [/\u06c3/g, '\u0629'],
  [/\u0671/g, '\u0627'],
  // Hebrew's ligatures, and the second code for a holam.
  [/\u05f0/g, 'וו'],
  [/\u05f1/g, 'וי'],
  [/\u05f2/g, 'יי'],
  [/\u05ba/g, '\u05b9'],

  // Indian vowels that are typed in two parts and look like one, and a nukta typed after its vowel.
  [/\u093e\u0947/g, '\u094b'],
  [/\u093e\u0948/g, '\u094c'],
  [/\u093e\u0945/g, '\u0949'],
  [/अ\u093e/g, 'आ'],
  [/अ\u094b|आ\u0947/g, 'ओ'],
  [/अ\u094c|आ\u0948/g, 'औ'],
  [/अ\u0949|आ\u0945/g, 'ऑ'],
  [/[अए]\u0945|ऍ/g, 'ॲ'],
  [/অ\u09be/g, 'আ'],
  [/([\u093e-\u094c]|[\u09be-\u09cc]+)(\u093c|\u09bc)/g, '$2$1'],
  [/ஶ(?=\u0bcdர\u0bc0)/g, 'ஸ'],
  // A nasal before a consonant of its own row may be a dot: हिन्दी is हिंदी.
  [
    /ङ\u094d(?=[क-घ])|ञ\u094d(?=[च-झ])|ण\u094d(?=[ट-ढ])|न\u094d(?=[त-ध])|म\u094d(?=[प-भ])/g,
    '\u0902',
  ],
]);

/** Whether a text is letters from A to Z, in a language where each of them is written in just one way. */
export const isPlain = (text: string, lang: string): boolean =>
  /^[a-zA-Z]*$/.test(text) && !TWO_IS.test(lang) && !/^vi\b/.test(lang);

/**
 * One text for all the ways to type the very same word, whatever the case or the keyboard. It keeps
 * whatever can tell two words apart (все and всё, Masse and Maße), so it finds true duplicates.
 * It is for comparing, never for showing. To mark an answer, use `sameSpelling`.
 */
export function spellingKey(text: string, lang: string): string {
  if (isPlain(text, lang)) return text.toLowerCase();
  // Apostrophes come first, as Unicode would take ´ apart into a space and an accent.
  const small = lowerCase(text.replace(APOSTROPHES, "'").normalize('NFKC'), lang);
  return rewrite(small.normalize('NFD'), sameText(), lang).trim().normalize('NFC');
}

// General detectors count runs of letters and need a page of text. A spelling list may have one
// accent. So each encoding is tried, and judged by how well its words would be spelt in a language
// that uses it.
import type { Decoder } from './decoder.ts';

// Each language's letters beyond ASCII, commonest first.
// prettier-ignore
const LETTERS = {
  en: 'éèüöäñçïêôáíóâëû', fr: 'éèêàçâîôûœïùëü', de: 'üäößé', es: 'óíáéñúü', pt: 'ãçáéíóêõúâôà',
  it: 'àèòùìé', nb: 'åøæé', sv: 'äöåé', is: 'ðáíóöæþúéý', tr: 'ıüşçğöâîû',
  pl: 'łęąóżśćńź', cs: 'íáěéřýčžšůúňťďó', sk: 'áíčýžšéúľťňôóäďĺŕ', hu: 'éáöóőíüúű', ro: 'ăşţâî',
  hr: 'čšžćđ', lt: 'ėšųįžūąčę', lv: 'āēīšūņļžķčģ', et: 'äõüöšž',
  ru: 'оаеинтрслвкмдпуяыьгзбчйхжшюцщэфёъ', uk: 'оаніивертсклудмпязьбгчхцйжшюїєщфґ',
  el: 'αοιετνρσκμπλςυηάίόέγήδωύχθφβώξζψϊΐϋ', he: 'יוהלרמתבאשנםעקדחכפסןגטצזךףץ',
  ar: 'اليمونرتبةعدسفهكقأحجشطصىخإزثضذغئءظآؤ',
};
type Language = keyof typeof LETTERS;

const WEST: Language[] = ['en', 'fr', 'de', 'es', 'pt', 'it', 'nb', 'sv'];
// With how unusual each is, as a handicap.
const ENCODINGS: readonly (readonly [string, number, readonly Language[]])[] = [
  ['windows-1252', 0, WEST],
  ['windows-1251', 0.5, ['ru', 'uk']],
  ['windows-1254', 1, ['tr']],
  ['windows-1250', 2, ['pl', 'cs', 'sk', 'hu', 'ro', 'hr']],
  ['windows-1253', 2, ['el']],
  ['macintosh', 2, WEST],
  ['koi8-u', 2.5, ['ru', 'uk']],
  ['iso-8859-2', 3.5, ['pl', 'cs', 'sk', 'hr']],
  ['iso-8859-15', 3, ['fr']],
  ['ibm850', 3, WEST],
  ['ibm866', 3, ['ru']],
  ['x-mac-cyrillic', 5, ['ru']],
  ['windows-1255', 3, ['he']],
  ['windows-1256', 3, ['ar']],
  ['windows-1252', 4.5, ['is']],
  ['windows-1257', 4, ['lt', 'lv', 'et']],
];

/** Excel's "CSV (MS-DOS)" in Western Europe, which the platform cannot decode. */
const IBM850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** Always decode as a stream: otherwise some versions of Node take Windows-1252 for Latin-1. */
export function decoderOf(encoding: string): Decoder {
  if (encoding !== 'ibm850') return new TextDecoder(encoding);
  const character = (byte: number): string => IBM850[byte - 0x80] ?? String.fromCharCode(byte);
  return { decode: (bytes = new Uint8Array()) => Array.from(bytes, character).join('') };
}

// What the languages hardly ever do, in lower case, each with its cost.
// prettier-ignore
const ODDITIES: readonly (readonly [RegExp, number])[] = [
  // Two scripts in one word, or a sign in the middle of it.
  [/[a-z][\u0370-\u06ff]|[\u0370-\u06ff][a-z]/g, 9],
  [/\p{L}[^\p{L}\p{M}’–—\u00a0´](?=\p{L})|[¿¡°·«„•]$(?<=\p{L}.)/gu, 6],
  [/\p{L}[–—]\p{L}|’[aon]$|[^sn]’$|^[^\p{L}«„“¿¡•\u00a0]\p{L}/gu, 4],
  // Nothing but marked letters.
  [/[à-ž](?=[à-ž]{2})|^[à-ž]{2,}$|^(?![àèéåí])[à-ž]$/gu, 3],
  // A letter out of its place.
  [/[ςךםןףץة]\p{L}|[כמנצ]$|^[ьыъğ]|[аеиоуыэюя][ьыъ]|[бвгджзклмнпрстфхцчшщ]й|[άέήίόύώ].*[άέήίόύώ]/gu, 6],
  [/[бвгджзйклмнпрстфхцчшщ]{4}|[βγδζθκλμνξπρστφχψ]{4}|[βγδζθκλμξπτφχψ]$|[^\d]ъ[^еёюя]/gu, 4],
  [/[^aeiouáéíóú]ñ|ñ(?![aeiouáéíóú])|[ìò]\p{L}|ù[^]|[^oir]ù|[^aeiouäöü]ß|^ß|[iïê]ê|ê$|æ[aiou]?$|œ[^uidln]|[^aeiouäöü]á[aeio]/gu, 4],
  [/[bcdfghlmnptvx][čřš][bcdfglmnprstvxz]|ič[cmrdv]|rš[gn]|[fghjlmnr]ř|^ř[^aeiáéíě]|ń[aeiou]|[^aeiou]ð|[^ ]þ/gu, 4],
];
/** Capitals in the middle of a word, and small Greek with no accent or with the wrong s. */
const ODD_CASE = /\p{Ll}\p{Lu}|\p{Lu}{2}(?!ß)\p{Ll}|^[α-ω]{4,}$|σ$/gu;
const PUNCTUATION = '’‘“”„«»–—•…\u00a0¿¡°€£№·´';

const count = (words: readonly string[], pattern: RegExp): number =>
  words.reduce((sum, word) => sum + (word.match(pattern)?.length ?? 0), 0);

/** Common letters of the language earn most, and letters or signs that it lacks are fined. */
function spelling(characters: readonly string[], letters: string): number {
  return characters.reduce((score, character) => {
    const rank = letters.indexOf(character);
    if (rank >= 0) return score + 3 - Math.min(rank / 8, 3);
    if (PUNCTUATION.includes(character)) return score + 2;
    return score - (/\p{L}/u.test(character) ? 2 : 5);
  }, 0);
}

function isEncoding(label: string): boolean {
  try {
    return !new TextDecoder(label).encoding.startsWith('utf');
  } catch {
    return false;
  }
}

interface Reading {
  readonly encoding: string;
  readonly words: readonly string[];
  readonly score: number;
}

interface Signs {
  /** The language of the interface. */
  readonly lang: string;
  /** What an XML file says that it is in, which then has no rival. */
  readonly declared?: string;
  /** Only old Macs end a line with a lone carriage return. */
  readonly isMac: boolean;
}

/** The readings of some words, likeliest first. */
export function rankEncodings(
  sample: readonly Uint8Array[],
  { lang, declared, isMac }: Signs,
): Reading[] {
  if (declared && isEncoding(declared)) return [{ encoding: declared, words: [], score: 0 }];
  return ENCODINGS.map(([encoding, handicap, languages]) => {
    const decoder = decoderOf(encoding);
    const words = sample.map((word) => decoder.decode(word, { stream: true }));
    const lower = words.map((word) => word.replaceAll('İ', 'ı').toLowerCase());
    const characters = Array.from(lower.join('')).filter((character) => character > '\x7f');
    const atHome = (it: string): number => (it === lang && it !== 'en' ? 1.5 : 0);
    const spelt = Math.max(
      ...languages.map((it) => spelling(characters, LETTERS[it]) + atHome(it)),
    );
    const fines = ODDITIES.reduce((sum, [pattern, cost]) => sum + count(lower, pattern) * cost, 0);
    const cased = count(words, ODD_CASE) * 6 + count(words, /[^\P{Lu}A-Z]/gu) * 0.1;
    const prior = isMac && encoding.includes('mac') ? 1 : -handicap;
    return { encoding, words, score: spelt + prior - fines - cased };
  }).sort((a, b) => b.score - a.score);
}

// General detectors count runs of letters and need a page of text. A spelling list may have one
// accent. So each encoding is tried, and judged by how well its words would be spelt in a language
// that uses it.
import type { Decoder } from './decode.ts';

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

const WEST: Language[] = ['en', 'fr', 'de', 'es', 'pt', 'it', 'nb', 'sv', 'is'];
// With how unusual each is, as a handicap.
const ENCODINGS: readonly (readonly [string, number, readonly Language[]])[] = [
  ['windows-1252', 0, WEST],
  ['windows-1251', 0.5, ['ru', 'uk']],
  ['windows-1254', 1, ['tr']],
  ['windows-1250', 2.5, ['pl', 'cs', 'sk', 'hu', 'ro', 'hr']],
  ['windows-1253', 2, ['el']],
  ['macintosh', 2, WEST],
  ['koi8-u', 2.5, ['ru', 'uk']],
  ['iso-8859-2', 3.5, ['pl', 'cs', 'sk', 'hr']],
  ['iso-8859-15', 3, ['fr']],
  ['ibm850', 3, WEST],
  ['ibm866', 3, ['ru']],
  ['x-mac-cyrillic', 3.5, ['ru']],
  ['windows-1255', 3, ['he']],
  ['windows-1256', 3, ['ar']],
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

// What no language does, each with its cost.
// prettier-ignore
const ODDITIES: readonly (readonly [RegExp, number])[] = [
  [/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/gu, 6],
  [/[a-z][\u0370-\u06ff]|[\u0370-\u06ff][a-z]/gi, 9],
  [/[À-ž](?=[À-ž]{2})|\p{L}[–—]\p{Ll}/gu, 3],
  [/\p{L}[^\p{L}\p{M}’–—\u00a0´](?=\p{L})/gu, 6],
  [/[ςךםןףץة]\p{L}|\p{Ll}σ$|[כמנצ]$|^[ьыъğ]|[аеиоуыэюя][ьыъ]|[^аеиоуыэюяёіїє]й|[άέήίόύώ].*[άέήίόύώ]/gu, 6],
  [/^[α-ω]{4,}$|^[бвгджзйклмнпрстфхцчшщ]{3,}$/g, 4],
  [/^[À-ž]{2,}$|^[^\p{L}]?(?![àèéÀÈÉåí])[À-ž]$/gu, 3],
  [/[^aeiouáéíóú]ñ|ñ(?![aeiouáéíóú])|[ìò]\p{L}|ù[^]|[^aeiouäöü]ß|^ß/gu, 2],
];

function spelling(words: readonly string[], letters: string): number {
  let score = 0;
  for (const character of words.join('')) {
    if (character < '\x80') continue;
    const rank = letters.indexOf(character === 'İ' ? 'ı' : character.toLowerCase());
    if (rank >= 0)
      score +=
        3 - (2.5 * rank) / Math.max(letters.length, 12) - (/\p{Lu}/u.test(character) ? 0.4 : 0);
    else if (/[’‘“”„«»–—•…\u00a0¿¡°€£№·´]/.test(character)) score += 2;
    else score -= /\p{L}/u.test(character) ? 2 : 5;
  }
  return score;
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

/** The readings of some words, likeliest first. An encoding that the file declares has no rival. */
export function rankEncodings(
  sample: readonly Uint8Array[],
  lang: string,
  declared?: string,
): Reading[] {
  if (declared && isEncoding(declared)) return [{ encoding: declared, words: [], score: 0 }];
  return ENCODINGS.map(([encoding, handicap, languages]) => {
    const decoder = decoderOf(encoding);
    const words = sample.map((word) => decoder.decode(word, { stream: true }));
    const spelt = languages.map(
      (it) => spelling(words, LETTERS[it]) + (it === lang && it !== 'en' ? 1.5 : 0),
    );
    const odd = ODDITIES.flatMap(([pattern, cost]) =>
      words.map((word) => (word.match(pattern)?.length ?? 0) * cost),
    );
    return {
      encoding,
      words,
      score: Math.max(...spelt) - handicap - odd.reduce((a, b) => a + b, 0),
    };
  }).sort((a, b) => b.score - a.score);
}

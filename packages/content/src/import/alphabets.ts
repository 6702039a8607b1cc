import type { Alphabet } from '@parlour/core';
import { alphabets } from '../../generated/alphabets.js';

// Alphabets of languages that Parlour has no words in. The others come from their language.json.
// Those written in Latin letters hold all of a to z, since loan words and names need them.
// prettier-ignore
const WORDLESS: Readonly<Record<string, string>> = {
  fo: 'aábcdðefghiíjklmnoópqrstuúvwxyýzæø',
  mt: 'abcċdefġghħijklmnopqrstuvwxyżz',
  se: 'aábcčdđefghijklmnŋopqrsštŧuvwxyzž',
  eo: 'abcĉdefgĝhĥijĵklmnopqrsŝtuŭvwxyz',
  ha: 'abɓcdɗefghijkƙlmnopqrstuvwxyƴz',
  ee: 'abcdɖeɛfƒgɣhijklmnŋoɔpqrstuvʋwxyz',
  tt: 'аәбвгдеёжҗзийклмнңоөпрстуүфхһцчшщъыьэюя',
  tg: 'абвгғдеёжзиӣйкқлмнопрстуӯфхҳчҷшъэюя',
  ja: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんぁぃぅぇぉっゃゅょ',
  'ja-Kana': 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンァィゥェォッャュョ',
  // The first sounds of Hangul syllables.
  ko: 'ᄀᄁᄂᄃᄄᄅᄆᄇᄈᄉᄊᄋᄌᄍᄎᄏᄐᄑᄒ',
};

/** Where several alphabets would do for a list, these are taken first, and in this order. */
const PREFERRED = 'en de es fr ru tr pl nb sv cs hr sk hu ro is uk be sr ar fa hi'.split(' ');
const KEYS_IN_A_ROW = 11;

/** An alphabet whose keys are in alphabetical order. */
export function withKeyboard(lang: string, letters: string): Alphabet {
  const keys = Array.from(letters);
  const rows = Math.ceil(keys.length / KEYS_IN_A_ROW);
  const width = Math.ceil(keys.length / rows);
  const keyboard = Array.from({ length: rows }, (_, row) =>
    keys.slice(row * width, (row + 1) * width).join(''),
  );
  return { lang, letters, keyboard };
}

export function alphabetOf(lang: string): Alphabet {
  const alphabet = alphabets.find((it) => it.lang === lang);
  if (!alphabet) throw new RangeError(`There is no language called ${lang}.`);
  return alphabet;
}

export const ALPHABETS: readonly Alphabet[] = [
  ...PREFERRED.map(alphabetOf),
  ...alphabets.filter(({ lang }) => !PREFERRED.includes(lang)),
  ...Object.entries(WORDLESS).map(([lang, letters]) => withKeyboard(lang, letters)),
];

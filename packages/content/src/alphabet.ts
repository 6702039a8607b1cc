import type { Alphabet } from '@parlour/core';
import { languages } from '../generated/index.js';

export function alphabetOf(lang: string): Alphabet {
  const language = languages.find(({ tag }) => tag === lang);
  if (!language) throw new RangeError(`There is no language called ${lang}.`);
  return { lang, letters: language.letters, keyboard: language.keyboard };
}

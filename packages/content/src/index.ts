import type { Content } from '@parlour/core';
import { languages } from '../generated/index.js';
import { alphabetOf } from './alphabet.ts';
import { translator } from './translator.ts';

export const content: Content = {
  languages: languages.map(({ tag, name }) => ({ tag, name })),
  translator,
  alphabet: (lang) => Promise.resolve(alphabetOf(lang)),
  alphabetFor: async (words, lang) =>
    (await import('./import/alphabet-for.ts')).alphabetFor(words, lang),
  words: async (lang, category) => (await import('./words.ts')).words(lang, category),
  pool: async (lang) => (await import('./words.ts')).pool(lang),
  dailyWord: async (lang, date) => (await import('./daily.ts')).dailyWord(lang, date),
  readList: async (source, lang, onProgress) =>
    (await import('./import/read-list.ts')).readList(source, lang, onProgress),
  async decodeText(bytes) {
    const { decode, detectEncoding } = await import('./import/files/decode.ts');
    const { paceFor } = await import('./import/pace.ts');
    return decode(bytes, detectEncoding(bytes), paceFor());
  },
};

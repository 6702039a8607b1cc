import type { Content } from '@parlour/core';
import { languages } from '../generated/index.js';
import { entryOf, type Row } from './entry.ts';
import { loadFile } from './files.ts';
import { soundAlikes } from './sound-alikes.ts';
import { translator } from './translator.ts';

export const content: Content = {
  languages,
  wordLanguages: () => loadFile('languages'),
  translator,
  alphabet: (lang) => loadFile(`${lang}/alphabet`),
  alphabetFor: async (words, lang) =>
    (await import('./import/alphabet-for.ts')).alphabetFor(words, lang),
  words: async (lang, category) =>
    (await loadFile<Row[]>(`${lang}/words/${category}`)).map(entryOf),
  pool: async (lang) => (await loadFile<string>(`${lang}/pool`)).split(' '),
  dailyWord: async (lang, date) => (await import('./daily.ts')).dailyWord(lang, date),
  schemes: async () => (await import('./schemes.ts')).schemeNames(),
  scheme: async (id) => (await import('./schemes.ts')).scheme(id),
  soundAlikes,
  readList: async (source, lang, onProgress) =>
    (await import('./import/read-list.ts')).readList(source, lang, onProgress),
  readRegister: async (source) =>
    (await import('./import/register/read-register.ts')).readRegister(source),
  decodeText: async (bytes) => (await import('./import/files/encodings.ts')).decodeText(bytes),
};

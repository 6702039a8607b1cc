import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { concepts, levelOf } from '../../scripts/concepts.js';
import { content } from '../../src/index.ts';
import { repeated } from './faults.ts';
import { everyLanguage, languages } from './languages.ts';

const [english] = languages;
const pictured = (entries, name) =>
  entries.filter(({ category, picture }) => category === name && picture);

test('every word has a concept, and every concept a word', () => {
  const keysOf = (items) => items.map(({ category, key }) => `${category} ${key}`).sort();
  expect(keysOf([...concepts.values()])).toEqual(keysOf(english.entries));
});

test.each([
  ['animals', 60],
  ['foods', 40],
  ['objects', 60],
  ['countries', 193],
])('of the %s, at least %i are pictured', (category, least) => {
  expect(pictured(english.entries, category).length).toBeGreaterThanOrEqual(least);
});

test('a picture is one emoji in colour, and shows one word only', () => {
  const pictures = english.entries.flatMap(({ picture }) => picture ?? []);
  expect(pictures.filter((it) => !new RegExp('^\\p{RGI_Emoji}$', 'v').test(it))).toEqual([]);
  expect(repeated(pictures)).toEqual([]);
});

test('a country is pictured by its flag', () => {
  expect(english.entries.find(({ key }) => key === 'UA').picture).toBe('🇺🇦');
});

test('every other picture is drawn in a file named after its code points', () => {
  const files = readdirSync(new URL('../../generated/pictures', import.meta.url));
  const drawn = english.entries.filter((it) => it.picture && it.category !== 'countries');
  expect(files).toHaveLength(drawn.length);
  expect(files).toEqual(expect.arrayContaining(['1f41c.svg', '2702.svg', '1f43b-200d-2744.svg']));
});

test.each([
  ['cat', 'cat', 1],
  ['butterfly', 'butterfly', 2],
  ['butterfly', 'Schmetterling', 3],
  ['lynx', 'lynx', 3],
  ['SL', 'Sierra Leone', 3],
])('the %s called “%s” is of level %i', (key, word, level) => {
  expect(levelOf(key, word)).toBe(level);
});

test('a daily word comes with its level and picture', async () => {
  expect(await content.dailyWord('en', '2026-12-25')).toMatchObject({ level: 1, picture: '🥔' });
});

describe.each(everyLanguage)('$name', ({ entries }) => {
  test.each(['animals', 'foods', 'objects'])('has pictured %s for a beginner', (category) => {
    const easy = pictured(entries, category).filter(({ level }) => level === 1);
    expect(easy.length).toBeGreaterThanOrEqual(10);
  });
});

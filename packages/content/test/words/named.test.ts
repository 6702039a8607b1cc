import { describe, expect, test } from 'vitest';
import { screen } from '../../scripts/blocklist.js';
import { concepts } from '../../scripts/concepts.js';
import { readJson } from '../../scripts/data.js';
import { content } from '../../src/index.ts';
import { repeated } from './faults.ts';
import { everyLanguage, namedLanguages } from './languages.ts';

const wordFor = (tag, key) =>
  everyLanguage.find((it) => it.tag === tag).entries.find((it) => it.key === key)?.word;

test('there are words in at least 40 languages, and the interface lists only its own', async () => {
  const tags = (await content.wordLanguages()).map(({ tag }) => tag);
  expect(tags.length).toBeGreaterThanOrEqual(40);
  expect(tags).toEqual(expect.arrayContaining(content.languages.map(({ tag }) => tag)));
  expect(content.languages.map(({ tag }) => tag)).not.toContain('sw');
});

test('a language says when it runs from right to left', async () => {
  const leftward = (list) => list.filter((it) => it.direction === 'rtl').map(({ tag }) => tag);
  expect(leftward(content.languages)).toEqual(['ar']);
  expect(leftward(await content.wordLanguages()).sort()).toEqual(['ar', 'fa', 'he', 'ur']);
});

test.each(['xx', '../en', ''])('there are no words in “%s”', async (tag) => {
  await expect(content.words(tag, 'animals')).rejects.toThrow('There is no content');
});

test.each([
  ['by its name', 'uk', 'cat', 'кіт'],
  ['without “face”', 'da', 'bear', 'bjørn'],
  ['without “face”', 'ar', 'lion', 'أسد'],
  ['by the keyword that it shares', 'pl', 'milk', 'mleko'],
  ['not by a heading, such as “food”', 'cs', 'corn', undefined],
  ['not where the language leaves it out', 'kk', 'fly', undefined],
  ['without its classifier', 'vi', 'apple', 'táo'],
  ['without a country’s other name', 'it', 'MM', 'Myanmar'],
  ['not by an abbreviation', 'sv', 'US', undefined],
])('a picture is named %s: in %s, %s is %s', (_, tag, key, word) => {
  expect(wordFor(tag, key)).toBe(word);
});

describe.each(namedLanguages)('$name', ({ tag, entries }) => {
  const nouns = entries.filter(({ category }) => category !== 'countries');

  test('has at least 120 nouns and 180 countries, each pictured and none twice', () => {
    expect(nouns.length).toBeGreaterThanOrEqual(120);
    expect(entries.length - nouns.length).toBeGreaterThanOrEqual(180);
    expect(entries.filter(({ picture, hint }) => !picture || hint !== undefined)).toEqual([]);
    expect(repeated(entries.map(({ word }) => word))).toEqual([]);
  });

  test('has no word on a blocklist', () => {
    expect(entries.map(({ word }) => word).flatMap(screen(tag))).toEqual([]);
  });

  test('leaves out only concepts that there are', () => {
    const leftOut = readJson(tag, 'language.json').leaveOut?.split(' ') ?? [];
    expect(leftOut.filter((key) => !concepts.has(key))).toEqual([]);
  });
});

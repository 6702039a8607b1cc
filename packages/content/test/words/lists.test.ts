import { CATEGORIES, letterOf } from '@parlour/core';
import { describe, expect, test } from 'vitest';
import { screen } from '../../scripts/blocklist.js';
import { alphabetOf } from '../../src/import/alphabets.ts';
import { givesAway, lettersOf, repeated } from './faults.ts';
import { excused, languages } from './languages.ts';

const LONGEST_CLUE = 70;
const keysOf = (entries) => entries.map(({ category, key }) => `${category} ${key}`).sort();

describe.each(languages)('$name', ({ tag, entries, alphabet }) => {
  const wordsThat = (fail) => entries.filter(fail).map(({ word }) => word);

  test.each(CATEGORIES)('has at least 150 %s', (name) => {
    expect(wordsThat(({ category }) => category === name).length).toBeGreaterThanOrEqual(150);
  });

  test('has the same keys as English, so that every word has a translation', () => {
    expect(keysOf(entries)).toEqual(keysOf(languages[0].entries));
  });

  test('has no key, word or clue twice, though a food may share the name of a country', () => {
    const guessed = ({ word, category }) =>
      `${category === 'countries' ? 'country' : 'thing'} ${lettersOf(word, alphabet)}`;
    expect(repeated(entries.map(({ key }) => key))).toEqual([]);
    expect(repeated(entries.map(guessed))).toEqual([]);
    expect(repeated(entries.map(({ hint }) => hint))).toEqual([]);
  });

  test('has no clue that gives its word away', () => {
    expect(wordsThat((entry) => givesAway(entry, alphabet)).sort()).toEqual(excused(tag, 'clue'));
  });

  test('has clues that fit on a line', () => {
    expect(wordsThat(({ hint }) => hint.length > LONGEST_CLUE)).toEqual([]);
  });

  test('has composed accents, curly apostrophes and no stray spaces', () => {
    const untidy = (text) => text !== text.normalize('NFC') || /^\s|\s$|\s\s|['"]/.test(text);
    expect(wordsThat(({ word, hint }) => untidy(word) || untidy(hint))).toEqual([]);
  });

  test('has no word or clue on its blocklist', () => {
    const unfitIn = screen(tag);
    const found = entries.flatMap(({ key, word, hint }) =>
      [word, hint].flatMap(unfitIn).map((unfit) => `${key}: ${unfit}`),
    );
    expect(found).toEqual([]);
  });
});

test.each([
  ['es', 'ÑÁÜ', 'ñau'],
  ['de', 'ßÄöü', 'ßaou'],
  ['fr', 'Éçî', 'eci'],
  ['tr', 'IİÇĞÖŞÜâ', 'ıiçğöşüa'],
  ['ru', 'ЙЁИЕ', 'йёие'],
  ['vi', 'ẤậáĐỡ', 'ââađơ'],
  ['ar', 'أإآةئ', 'اااةي'],
  ['el', 'Άςΐ', 'ασι'],
])('in %s, %s count as %s', (tag, typed, letters) => {
  expect([...typed].map((it) => letterOf(it, alphabetOf(tag))).join('')).toBe(letters);
});

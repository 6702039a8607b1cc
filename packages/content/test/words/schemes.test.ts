import { maskWord } from '@parlour/core/lists';
import { describe, expect, test } from 'vitest';
import { screen } from '../../scripts/blocklist.js';
import { content } from '../../src/index.ts';
import { speller } from './dictionaries.ts';

const names = await content.schemes();
const unfitIn = screen('en');
const isSpelt = speller('en');

test('the schemes have as many words as their sources', () => {
  expect(Object.fromEntries(names.map(({ id, words }) => [id, words]))).toEqual({
    'england-1': 265,
    'england-2': 226,
    'england-3-4': 295,
    'england-5-6': 251,
    dolch: 220,
  });
});

describe.each(await Promise.all(names.map(({ id }) => content.scheme(id))))('$id', (scheme) => {
  const { id, words, sections } = scheme;

  test('a week has about ten words, a name of its own and a tip of one line', () => {
    const odd = sections.filter(
      ({ name, tip, words: { length } }) =>
        length < 7 || length > 12 || name.length > 60 || tip.length > 110,
    );
    expect(odd).toEqual([]);
    expect(new Set(sections.map(({ name }) => name.split(': ')[1])).size).toBe(sections.length);
    expect(new Set(words.map(({ word }) => word)).size).toBe(words.length);
  });

  test('a sentence holds its word, and shows a gap for that and for no other word of its week', () => {
    const faulty = sections.flatMap((week) =>
      week.words.flatMap(({ word, hint }) => {
        const others = week.words.flatMap((other) => (other.word === word ? [] : other.word));
        const clue = maskWord(hint, word, [], others);
        return clue.replaceAll('____', word) === hint && clue !== hint ? [] : `${word}: ${clue}`;
      }),
    );
    expect(faulty).toEqual([]);
  });

  test('the dictionary knows every word of every sentence', () => {
    const used = words.flatMap(({ hint }) => hint.match(/[a-z]+(?:['-][a-z]+)*/gi));
    expect(used.filter((word) => !word.split('-').every(isSpelt))).toEqual([]);
  });

  // The curriculum chose the words themselves, such as “war” and “poisonous”.
  test('nothing that was written for it is unfit for a child', () => {
    const texts = [
      ...words.map(({ word, hint }) => hint.replace(word, '')),
      ...sections.map(({ name, tip }) => `${name} ${tip}`),
    ];
    expect(texts.filter((text) => unfitIn(text).length > 0)).toEqual([]);
    expect(words.flatMap(({ word }) => screen('en', ['everywhere'])(word))).toEqual([]);
  });

  test('it is read as a list, whole and with nothing guessed', async () => {
    const reading = await content.readList({ name: '', data: '', scheme: id, section: '2' }, 'de');
    expect(reading).toMatchObject({ words: sections[1].words, skipped: [], doubts: [] });
    expect(reading.whole).toMatchObject({
      words,
      sections,
      lang: scheme.lang,
      credit: scheme.credit,
    });
  });
});

test('a scheme that does not exist is refused with the names of those that do', async () => {
  const reading = await content.readList({ name: '', data: '', scheme: '../en/pool' }, 'en');
  expect(reading.message.values.others).toContain('dolch');
});

test.each([
  ['their', 'there'],
  ['Whose', "who's"],
  ['saw', 'sore'],
  ['practise', 'practice'],
])('“%s” sounds like “%s”, in English only', async (word, other) => {
  expect((await content.soundAlikes('en-GB'))(word)).toContain(other);
  expect((await content.soundAlikes('de'))(word)).toEqual([]);
});

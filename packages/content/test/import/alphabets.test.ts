import { letterOf } from '@parlour/core';
import { expect, test } from 'vitest';
import { ALPHABETS } from '../../src/import/alphabets.ts';
import { content } from '../../src/index.ts';

const alphabetFor = (words: string, lang = 'en') => content.alphabetFor(words.split(' '), lang);

test.each([
  'otter café Zürich',
  'Fußball',
  'Tür König Löwe',
  'garçon leçon français',
  'Côte d’Ivoire',
  'piñata jalapeño taco',
  'naïve crème brûlée',
])('loan words keep the English keyboard: %s', async (words) => {
  expect(await alphabetFor(words)).toEqual(await content.alphabet('en'));
});

test('one foreign name does not change the keyboard of a whole list', async () => {
  const words = 'Paris Rome Oslo Bern Riga Lima Doha Baku Kyiv Cairo Tunis Quito Accra Łódź';
  expect((await alphabetFor(words)).lang).toBe('en');
});

const LISTS = [
  ['el', 'γάτα σκύλος'],
  ['pl', 'żółw kot pies'],
  ['nb', 'blåbær hund katt'],
  ['sv', 'båt björn häst'],
  ['cs', 'kůň řeka pes'],
  ['hu', 'szőlő kutya'],
  ['uk', 'їжак кіт'],
  ['tr', 'kuş ağaç kedi'],
  ['tr', 'İNEK KEDİ'],
  ['ru', 'кот мышь'],
  ['he', 'שָׁלוֹם כלב'],
  ['ar', 'قطة أسد'],
  ['ko', '고양이'],
  ['hi', 'बिल्ली'],
];

test.each(LISTS)(
  'a list in %s gets that alphabet, whatever the interface: %s',
  async (lang, words) => {
    for (const { tag } of content.languages)
      expect((await alphabetFor(words, tag)).lang, tag).toBe(lang);
  },
);

test('a list full of ß gets the German keyboard', async () => {
  expect(await alphabetFor('Spaß Straße Fußball Hund')).toEqual(await content.alphabet('de'));
});

test('the keys do not depend on which letters the words use', async () => {
  expect(await alphabetFor('γάτα')).toEqual(await alphabetFor('ψωμί'));
  expect(await alphabetFor('แมว')).toEqual(await alphabetFor('ปลา'));
  expect((await alphabetFor('γάτα')).letters).toHaveLength(24);
});

test('a list in two alphabets gets all of both', async () => {
  expect((await alphabetFor('cat γάτα')).letters).toHaveLength(26 + 24);
});

test.each(ALPHABETS)('every letter of $lang has one key of its own', (alphabet) => {
  const letters = [...alphabet.letters];
  expect([...alphabet.keyboard.join('')].sort()).toEqual([...new Set(letters)].sort());
  expect(letters.map((letter) => letterOf(letter, alphabet))).toEqual(letters);
});

test('a list gets the keyboard that the built-in words of its language have', async () => {
  expect(await alphabetFor('γάτα σκύλος')).toEqual(await content.alphabet('el'));
  expect(await alphabetFor('gatto città', 'it')).toEqual(await content.alphabet('it'));
});
